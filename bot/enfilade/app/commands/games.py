"""Starting and ending a game."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from enfilade.app.arsenal.shelf import systems
from enfilade.app.call import Call, Command, Option
from enfilade.app.journal.entries import Events, Record
from enfilade.app.replies import Reply
from enfilade.app.results import BOARD, overview_of, result
from enfilade.app.starting import begin
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Ask, Instead
from enfilade.kit.forces import ForceList
from enfilade.kit.names import did_you_mean, fold, matches
from enfilade.kit.pieces import side_choices
from enfilade.kit.wording import Choice, Line, Offer, quoted, series

_EMPTY = ("empty", "none")


async def start(call: Call) -> Reply:
    replaces = _game_to_replace(call)
    system = await call.system()
    known = await call.forces(system)
    forces = [_force(call, known, number) for number in (1, 2)]
    return await begin(call, system, forces, replaces)


async def end(call: Call) -> Reply:
    game = call.umpiring("end the game")
    call.check_fresh()
    winner = _winner(call)
    verdict = {None: "", 0: " in a draw"}.get(winner)
    if winner:
        verdict = f": the {game.sides[winner - 1].name} side wins"
    lines = (
        Line("Dice seed", "note", figures=game.row.seed),
        Line("To check every die, export the log as JSON and run enfilade verify on it.", "note"),
    )
    offers = (
        Offer("Log", "log"),
        Offer("Luck", "luck"),
        Offer("Export", "log", {"export": "both"}),
    )
    record = Record(f"{game.row.name} ends{verdict}.", lines=lines, offers=offers)
    events = Events(winner=winner, voids=(game.waiting,) * bool(game.waiting))
    reply = result(call, await call.append("end", record, events))
    return replace(reply, data={**reply.data, "seed": game.row.seed, "winner": winner})


def find_force(typed: str, known: dict[str, ForceList], option: str) -> str:
    found = matches(typed, list(known), lambda key: (key, known[key].name))
    if len(found) > 1:
        choices = [Choice(key, known[key].name, known[key].name) for key in found]
        raise Ask(
            option, f"{quoted(typed)} could be {series(found, 'or', most=8)}. Which one?", choices
        )
    if not found:
        raise Refusal(
            f"No force is called {quoted(typed)}.{did_you_mean(typed, known)} "
            f"Use {series(known, 'or', most=20)}."
        )
    return found[0]


async def suggest_systems(_: Call) -> Sequence[Choice]:
    return [Choice(system.id, system.name, system.name) for system in systems().values()]


def _game_to_replace(call: Call) -> int | None:
    """A game with no units gives way to the forces that its umpire picks by button."""
    game = call.game
    if game is None:
        return None
    if call.request.tap and not game.pieces and not game.top and call.who.id == game.umpire.id:
        return game.id
    raise Instead(
        f"A game is already being played here: {game.row.name}. Finish it with /game end, or start "
        "yours in another channel or a thread.",
        BOARD,
    )


def _force(call: Call, known: dict[str, ForceList], number: int) -> ForceList:
    option = f"side{number}"
    typed = call.options.get(option)
    if typed is None and call.request.tap:
        raise Ask(option, f"Which force is side {number}?")
    if typed is None or fold(typed) in _EMPTY:
        return ForceList(name=f"Side {number}", letter=ascii_uppercase[number - 1])
    return known[find_force(typed, known, option)]


def _winner(call: Call) -> int | None:
    typed = call.options.get("winner")
    if typed is None:
        return overview_of(call.live).winner
    return 0 if fold(typed) in ("draw", "none", "0", "tie") else call.order().side(option="winner")


async def _forces(call: Call) -> Sequence[Choice]:
    known = await call.forces(await call.system())
    choices = [Choice(key, force.name, force.name) for key, force in known.items()]
    return [*choices, Choice("empty", "add your own units", "Empty")]


async def _winners(call: Call) -> Sequence[Choice]:
    return [*side_choices(call.live.sides), Choice("draw")]


SYSTEM = Option("system", "The rules to play by", suggest_systems)

COMMANDS = [
    Command(
        "game start",
        "Start a game in this channel, and umpire it",
        start,
        [
            Option("side1", "The first side's force", _forces),
            Option("side2", "The second side's force", _forces),
            SYSTEM,
            Option("name", "A name for the battle"),
        ],
        writes=True,
    ),
    Command(
        "game end",
        "End the game, and reveal its dice seed",
        end,
        [Option("winner", "A side, or draw", _winners)],
        writes=True,
    ),
]
