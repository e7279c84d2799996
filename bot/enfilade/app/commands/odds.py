"""`/odds`: what a shot is worth. It is given no dice, so it cannot touch a game's."""

import asyncio
from collections.abc import Sequence
from typing import Any

from enfilade.app import chances
from enfilade.app.acting import action_for, check_options
from enfilade.app.call import Call, Command, Option
from enfilade.app.commands import actions, quick
from enfilade.app.commands.games import SYSTEM
from enfilade.app.replies import Reply, in_rows
from enfilade.core.refusal import Refusal
from enfilade.kit.names import fold
from enfilade.kit.order import Order
from enfilade.kit.system import Action, Plan
from enfilade.kit.wording import Choice, Line, Offer

_OF_A_GAME = ("firer", "target", "weapon")


async def odds(call: Call) -> Reply:
    options = {k: v for k, v in call.options.items() if k not in ("system", "share")}
    if _about_the_game(call):
        plan, offers, secret = await _in_the_game(call, options)
    else:
        system = await call.system()
        check_options(system, system.quick, list(options))
        rules = (await call.ruleset(system)).rules
        plan = system.quick.plan(rules, system.state(), Order(options, supposing=True))
        call = call.apart().with_options({**options, "system": system.id, **_shared(call)})
        offers, secret = [Offer("Roll it", "quick", {**options, "system": system.id})], False
    worked = await asyncio.to_thread(chances.work_out, plan)
    shared = "share" in call.options and not secret
    offers += [Offer("Share", "", {"share": "1"})] * (not shared and not secret)
    data: dict[str, Any] = {"totals": worked.means, "odds": worked.spreads}
    if worked.forecast:
        data["chances"] = {fold(state).replace(" ", "_"): p for state, p in worked.forecast.items()}
    return Reply(
        f"Odds, {plan.title}: {chances.summary(worked)}.",
        [*(Line(text, "note") for text in plan.setting), *chances.odds_lines(worked)],
        in_rows(call.buttons(offers)),
        private=not shared,
        chart=chances.chart(worked),
        data=data,
    )


def _about_the_game(call: Call) -> bool:
    if any(name in call.options for name in _OF_A_GAME):
        return True
    return call.game is not None and not call.options.keys() & {"weapons", "system"}


def _shared(call: Call) -> dict[str, str]:
    return {"share": "1"} if "share" in call.options else {}


def _shot(call: Call) -> Action[Any, Any]:
    system = call.live.system
    return system.odds or action_for(system, "fire")


async def _in_the_game(call: Call, options: dict[str, str]) -> tuple[Plan[Any], list[Offer], bool]:
    game = call.live
    if await call.system() is not game.system:
        raise Refusal(f"The game here is {game.system.name}. Leave system out, or give weapons.")
    if "weapons" in options:
        options = {("weapon" if name == "weapons" else name): v for name, v in options.items()}
    check_options(game.system, _shot(call), list(options))
    order = call.with_options(options).order()
    order.supposing = True
    plan = _shot(call).plan(game.rules, game.state, order)
    fire = [Offer("Fire", "fire", options, urgent=True)] * game.may_act(call.who)
    return plan, fire, any(piece.hidden for piece in order.named)


def _option(name: str) -> Option:
    async def suggest(call: Call) -> Sequence[Choice]:
        if name not in _OF_A_GAME and (name == "weapons" or not _about_the_game(call)):
            return await quick.suggested(call, name)
        game, source = call.live, _shot(call).options.get(name)
        return source(game.rules, game.state, call.order()) if source else ()

    return actions.option(name, suggest)


COMMANDS = [
    Command(
        "odds",
        "The chances of a shot, with or without a game",
        odds,
        [*map(_option, quick.SHOT), SYSTEM, *map(_option, (*_OF_A_GAME, "sight"))],
        private=True,
        anywhere=True,
        extras=["share"],
    )
]
