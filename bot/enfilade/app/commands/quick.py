"""`/quick`: a shot with no game."""

from collections.abc import Sequence

from enfilade.app.acting import check_options
from enfilade.app.call import Call, Command, Option
from enfilade.app.commands import actions
from enfilade.app.commands.games import SYSTEM
from enfilade.app.commands.why import explanation
from enfilade.app.journal.entries import Attempt
from enfilade.app.replies import Reply
from enfilade.app.rolling import read_hand
from enfilade.app.slip_rolls import roll_on_a_slip, slip_named
from enfilade.kit.order import Order
from enfilade.kit.wording import Choice

SHOT = ("weapons", "range", "cover", "mods")


async def quick(call: Call) -> Reply:
    if slip_id := call.options.get("why"):
        record = (await slip_named(call, slip_id)).record
        return explanation(record.headline, record.reasons)
    system = await call.system()
    options = {name: value for name, value in call.options.items() if name in (*SHOT, "sight")}
    check_options(system, system.quick, list(options))
    hand = read_hand(call.options.get("dice"))
    return await roll_on_a_slip(call, system, Attempt("quick", options, 0), hand)


async def suggested(call: Call, name: str) -> Sequence[Choice]:
    system = await call.system()
    suggest = system.quick.options.get(name)
    rules = (await call.ruleset(system)).rules
    return suggest(rules, system.state(), Order(call.options)) if suggest else ()


def _option(name: str) -> Option:
    about = "The target's cover; the open if left out" if name == "cover" else ""
    return actions.option(name, lambda call: suggested(call, name), about)


COMMANDS = [
    Command(
        "quick",
        "Resolve a shot with no game",
        quick,
        [*map(_option, SHOT), SYSTEM, actions.DICE, _option("sight")],
        anywhere=True,
        free_roll=True,
        extras=["why"],
    )
]
