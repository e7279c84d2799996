"""Answering a roll that waits: for the players' own dice, or for a choice."""

from collections.abc import Sequence
from dataclasses import replace

from enfilade.app.acting import carry_out
from enfilade.app.call import Call, Command, Option, fixed
from enfilade.app.journal.entries import Attempt, Waiting
from enfilade.app.replies import Reply
from enfilade.app.rolling import Hand, read_hand
from enfilade.app.slip_rolls import finish_slip, latest_slip
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Ask
from enfilade.kit.wording import Choice, count, dice


async def give_dice(call: Call) -> Reply:
    tap = call.request.tap
    slip = None if tap and tap.game else await latest_slip(call)
    if slip and slip.record.waiting:
        return await finish_slip(call, slip, faces_for(call, slip.record.waiting))
    if call.game is None or (tap and not tap.game):
        raise Refusal("No roll of yours is waiting. Add dice:ask to a command to roll your own.")
    attempt, waiting = await _waiting(call, "Add dice:ask to an action to roll your own.")
    if waiting.dice is None:
        raise Refusal("This roll waits for a choice, not for dice. Answer with /allocate.")
    return await carry_out(call, attempt, faces_for(call, waiting))


async def allocate(call: Call) -> Reply:
    attempt, waiting = await _waiting(call, "I will say when there are hits to place.")
    if waiting.hits is None:
        raise Refusal("This roll waits for dice, not for a choice. Give them with /dice.")
    if "teams" not in call.options:
        raise Ask("teams", f"Which teams take the {count(waiting.hits, 'hit')}?")
    answered = replace(attempt, answers=(*attempt.answers, call.options["teams"]))
    return await carry_out(call, answered, Hand(answering=True))


def faces_for(call: Call, waiting: Waiting) -> Hand:
    if "faces" not in call.options:
        raise Ask("faces", f"What did the {dice(waiting.dice or 0)} show?")
    return read_hand(call.options["faces"])


async def _waiting(call: Call, advice: str) -> tuple[Attempt, Waiting]:
    game = call.playing()
    record = (await call.tables.entry(game, game.waiting)).record if game.waiting else None
    if record is None or record.attempt is None or record.waiting is None:
        raise Refusal(f"No roll is waiting. {advice}")
    return record.attempt, record.waiting


async def _answers(call: Call) -> Sequence[Choice]:
    _, waiting = await _waiting(call, "")
    return [Choice(value, label, label) for value, label in waiting.answers]


COMMANDS = [
    Command(
        "dice",
        "Give the faces of your own dice to a roll that waits",
        give_dice,
        [
            Option(
                "faces",
                "Such as 6 5 5 3, or roll",
                fixed(Choice("roll", "the bot finishes", "Bot rolls")),
            )
        ],
        writes=True,
        anywhere=True,
    ),
    Command(
        "allocate",
        "Place the hits of a roll that waits for the defender",
        allocate,
        [Option("teams", "A team for each hit, or even", _answers)],
        writes=True,
    ),
]
