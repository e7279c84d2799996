"""Who plays, and who umpires."""

from enfilade.app.call import Call, Command, Option
from enfilade.app.commands.board import suggest_sides
from enfilade.app.journal.entries import Events, Record
from enfilade.app.replies import Reply
from enfilade.app.results import result
from enfilade.core.refusal import Refusal


async def join(call: Call) -> Reply:
    game, order = call.live, call.order()
    side = order.side("Which side do you join?")
    name = order.side_name(side)
    if game.seat_of(call.who) == side:
        raise Refusal(f"You are already on the {name} side. /status shows the board.")
    verb = "changes to" if game.seat_of(call.who) else "joins"
    record = Record(f"{verb} the {name} side.", personal=True)
    return result(call, await call.append("seat", record, Events(seat=side)))


async def leave(call: Call) -> Reply:
    if call.live.seat_of(call.who) is None:
        raise Refusal("You are on neither side. Take one with /game join.")
    record = Record("leaves their side.", personal=True)
    return result(call, await call.append("seat", record, Events(seat=0)))


async def umpire(call: Call) -> Reply:
    game = call.umpiring("hand the game over")
    successor = call.request.nominee or call.who
    if successor.id == game.umpire.id:
        raise Refusal(f"{successor.name} is the umpire already. Name someone else with user:.")
    record = Record("is now the umpire.", personal=True)
    return result(call, await call.append("umpire", record, Events(), who=successor))


COMMANDS = [
    Command(
        "game join",
        "Take a side",
        join,
        [Option("side", "The side to join", suggest_sides)],
        writes=True,
    ),
    Command("game leave", "Give up your side, and watch", leave, writes=True),
    Command(
        "game umpire",
        "Hand over the game, or as a moderator replace an absent umpire",
        umpire,
        [Option("user", "The new umpire; you if left out", kind="person")],
        writes=True,
    ),
]
