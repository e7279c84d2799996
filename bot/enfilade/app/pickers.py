"""Turning a missing option into a few buttons. Each sends the same command with one more answer."""

from collections.abc import Sequence
from dataclasses import replace

from enfilade.app.call import Call
from enfilade.app.replies import CHOICES_IN_A_MENU, ROWS, Button, Menu, Reply, Row, in_rows, refusal
from enfilade.app.requests import Tap
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Ask
from enfilade.kit.wording import Choice, Line, Offer, sentence, series

MOST_BUTTONS = 11
MOST_GUESSES = 4


async def picker(call: Call, ask: Ask) -> Reply:
    choices = await _choices(call, ask)
    if not call.request.has_buttons:
        values = series((choice.value for choice in choices if not choice.minor), "or", most=14)
        advice = f"Give {ask.option}: {values}." if values else f"Give {ask.option}: as well."
        return replace(refusal(f"{ask} {advice}"), data={"missing": ask.option})
    base = {name: value for name, value in call.options.items() if name != ask.option}
    fills = replace(call.tap(call.command.name, base, picking=True), fills=ask.option)
    major = [] if ask.many else [choice for choice in choices if not choice.minor][:MOST_BUTTONS]
    buttons = [
        call.button(
            Offer(c.label or sentence(c.value), "", {ask.option: c.value}, c.likely), picking=True
        )
        for c in major
    ]
    buttons.append(Button("Type it…", replace(fills, prompt=_form_title(call, ask)), not choices))
    guess = await _likely_order(call, ask, choices)
    mods = await _mods_menu(call, ask)
    menus = _menus(fills, [choice for choice in choices if choice not in major], many=ask.many)
    # Mods come first, since the answer below them may be the one that rolls.
    rows: list[Row] = [*([mods] if mods else ()), *([[guess]] if guess else ())]
    packed = in_rows(buttons, most=ROWS - len(rows) - len(menus))
    rows += [*packed, *menus] if major else [*menus, *packed]
    so_far = ", ".join(
        f"{name} {value}" for name, value in base.items() if call.command.option(name)
    )
    lines = [Line(f"/{call.command.name}{': ' * bool(so_far)}{so_far}"[:300], "note")]
    return Reply(str(ask), lines, rows, ok=False, private=True, data={"missing": ask.option})


async def suggestions(call: Call, name: str) -> Sequence[Choice]:
    option = call.command.option(name)
    try:
        return await option.suggest(call) if option and option.suggest else ()
    except Refusal:
        return ()


async def _choices(call: Call, ask: Ask) -> list[Choice]:
    choices = await suggestions(call, ask.option) if ask.choices is None else ask.choices
    return [choice for choice in choices if not choice.value.endswith("=")]


def _form_title(call: Call, ask: Ask) -> str:
    option = call.command.option(ask.option)
    return option.about if option and len(option.about) <= 45 else sentence(ask.option)


def _menus(fills: Tap, choices: Sequence[Choice], *, many: bool) -> list[Row]:
    """Two menus at most. Anything past them can still be typed."""
    size = CHOICES_IN_A_MENU
    prompt = "Pick all that apply…" if many else "More…"
    starts = range(0, min(len(choices), size if many else 2 * size), size)
    return [Menu(prompt, fills, choices[i : i + size], many) for i in starts]


async def _mods_menu(call: Call, ask: Ask) -> Menu | None:
    """Setting mods asks the same question again, so it never rolls by itself."""
    if ask.option == "mods" or not call.options or call.command.name == "correct":
        return None
    chosen = call.options.get("mods", "").split()
    offered = [
        c for c in await suggestions(call, "mods") if not c.minor and not c.value.endswith("=")
    ]
    known = {choice.value for choice in offered}
    offered = [*(Choice(word) for word in dict.fromkeys(chosen) if word not in known), *offered]
    if not offered:
        return None
    tap = replace(call.tap(call.command.name, call.options, picking=True), fills="mods")
    return Menu("Mods, if any…", tap, offered[:CHOICES_IN_A_MENU], many=True, chosen=chosen)


async def _likely_order(call: Call, ask: Ask, choices: Sequence[Choice]) -> Button | None:
    """One button for the whole order, when every answer that is left has a likely value."""
    guessed: list[Choice] = []
    while call.command.rehearse and len(guessed) < MOST_GUESSES:
        likely = next((choice for choice in choices if choice.likely), None)
        if likely is None:
            return None
        guessed.append(likely)
        rehearse = call.command.rehearse
        call = call.with_options({**call.options, ask.option: likely.value})
        try:
            title = await rehearse(call)
        except Ask as following:
            ask, choices = following, await _choices(call, following)
        except Refusal:
            return None
        else:
            return call.button(Offer(title, "", urgent=True), picking=True) if guessed[1:] else None
    return None
