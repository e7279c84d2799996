"""Starting and ending a game, and its settings."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from enfilade.app.arsenal.labelling import rules_in
from enfilade.app.arsenal.rulesets import Ruleset
from enfilade.app.arsenal.shelf import systems
from enfilade.app.call import Call, Command, Option, fixed
from enfilade.app.journal.entries import Attempt, Entry, Events, Record, Settings
from enfilade.app.journal.game import Game, to_document
from enfilade.app.replies import Reply, in_rows
from enfilade.app.results import BOARD, overview_of, result
from enfilade.app.rolling import Hand, advance
from enfilade.core.dice import seed_hash
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Ask, Instead
from enfilade.kit.forces import ForceList
from enfilade.kit.names import clean_name, did_you_mean, fold, matches, one_of, yes_or_no
from enfilade.kit.pieces import Side, side_choices
from enfilade.kit.system import AnySystem
from enfilade.kit.wording import Choice, Line, Offer, quoted, series
from enfilade.store.journal import Also, GameRow

_EMPTY = ("empty", "none")


async def start(call: Call) -> Reply:
    replaces = _game_to_replace(call)
    system = await call.system()
    known = await call.forces(system)
    forces = [_force(call, known, number) for number in (1, 2)]
    return await begin(call, system, forces, replaces)


async def begin(
    call: Call,
    system: AnySystem,
    forces: Sequence[ForceList],
    replaces: int | None = None,
    also: Also | None = None,
) -> Reply:
    call.game = None
    ruleset, sides = await call.ruleset(system), _sides(forces)
    typed = call.options.get("name")
    name = clean_name(typed) if typed else f"{sides[0].name} v {sides[1].name}"
    request, now = call.request, call.services.clock()
    seed = call.services.new_seed(request.key)
    plan = system.start(ruleset.rules, list(zip(sides, forces, strict=True)))
    progress = advance(plan, Attempt("game start", {}, 1), Hand(), seed, request.key or "entry 1")
    assert progress.outcome is not None
    state = progress.outcome.state
    record = replace(
        progress.record,
        headline=f"{system.name}: {name} begins.",
        lines=(*progress.record.lines, *_opening_lines(system, ruleset, seed)),
    )
    first = Events(
        ({"at": [], "now": to_document(system, state)},), sides=sides, rules=ruleset.digest
    )
    game = Game(
        GameRow(0, request.place, request.server, system.id, name, seed, now), system, ruleset
    )
    entry = Entry(0, 1, "start", now, call.who, first, record, request.key)
    call.game, entry = await call.tables.start(game, entry, state, replaces, also)
    reply = result(call, entry)
    return replace(reply, data={**reply.data, "seed_hash": seed_hash(seed)})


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


async def settings(call: Call) -> Reply:
    game = call.live
    if not call.options:
        return _show_settings(call, game.settings)
    now, given = call.playing().settings, call.options
    if "dice" in given:
        whose = one_of(given["dice"], ("own", "bot"), "dice setting", {"ask": "own", "roll": "bot"})
        now = replace(now, own_dice=whose == "own")
    if "speak" in given:
        now = replace(now, speak=yes_or_no(given["speak"], "speak"))
    if "units" in given:
        aliases = {"centimetre": "cm", "centimeter": "cm", "in": "inches", "inch": "inches"}
        now = replace(
            now, centimetres=one_of(given["units"], ("inches", "cm"), "unit", aliases) == "cm"
        )
    record = Record(_in_words(now))
    return result(call, await call.append("settings", record, Events(settings=now)))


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


def _sides(forces: Sequence[ForceList]) -> tuple[Side, ...]:
    sides: list[Side] = []
    for number, force in enumerate(forces, 1):
        initials = (c for c in fold(force.letter + force.name).upper() if c in ascii_uppercase)
        letter, name = next(initials, "A"), force.name
        if sides and letter == sides[0].letter:
            letter = ascii_uppercase[(ascii_uppercase.index(letter) + 1) % len(ascii_uppercase)]
        if sides and fold(name) == fold(sides[0].name):
            name = f"{name} {letter}"
        sides.append(Side(number, name, letter))
    return tuple(sides)


def _opening_lines(system: AnySystem, ruleset: Ruleset, seed: str) -> list[Line]:
    """Said once: which of this game's values are not the rulebook's."""
    topics: dict[str, dict[str, None]] = {"default": {}, "earlier": {}, "house": {}}
    for path, rule in rules_in(ruleset.rules):
        topics.get(rule.label, {})[path.partition(".")[0].replace("-", " ")] = None
    leads = {
        "default": "Our stand-ins: the ready-made forces, and some values for",
        "earlier": "From the previous edition: some values for",
        "house": "House rules change",
    }
    notes = [f"{leads[label]} {series(found)}." for label, found in topics.items() if found]
    notes.append(f"Why? labels every number. I am unofficial. {system.credit}")
    return [
        Line("Take a side with /game join. Whoever started the game umpires it."),
        Line(" ".join(notes), "note"),
        Line("Dice seed's hash", "note", figures=seed_hash(seed)),
    ]


def _winner(call: Call) -> int | None:
    typed = call.options.get("winner")
    if typed is None:
        return overview_of(call.live).winner
    return 0 if fold(typed) in ("draw", "none", "0", "tie") else call.order().side(option="winner")


def _in_words(now: Settings) -> str:
    return (
        f"Settings: {'your own dice' if now.own_dice else 'the bot rolls'}, results are "
        f"{'spoken' if now.speak else 'not spoken'}, and centimetres are "
        f"{'shown' if now.centimetres else 'not shown'}."
    )


def _show_settings(call: Call, now: Settings) -> Reply:
    switches = [
        ("Bot rolls", "dice", "bot") if now.own_dice else ("Use own dice", "dice", "own"),
        ("Stop speaking", "speak", "no") if now.speak else ("Speak results", "speak", "yes"),
        ("Hide cm", "units", "inches") if now.centimetres else ("Show cm", "units", "cm"),
    ]
    offers = [Offer(label, "game settings", {name: value}) for label, name, value in switches]
    buttons = [call.button(offer, picking=True) for offer in offers]
    return Reply(_in_words(now), rows=in_rows(buttons), private=True)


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
    Command(
        "game settings",
        "Own dice, spoken results and centimetres",
        settings,
        [
            Option("dice", "Who rolls unless an order says: own or bot", fixed("own", "bot")),
            Option("speak", "Have Discord read each result's first line aloud", kind="flag"),
            Option("units", "cm shows centimetres beside inches", fixed("inches", "cm")),
        ],
        writes=True,
    ),
]
