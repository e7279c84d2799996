"""`/house`: a server's own rules."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, get_args, get_origin

from enfilade.app.acting import check_nothing_waits
from enfilade.app.arsenal.labelling import rules_in
from enfilade.app.arsenal.rulesets import shipped
from enfilade.app.call import Call, Command, Option
from enfilade.app.commands.games import SYSTEM
from enfilade.app.exports import file_name
from enfilade.app.house import edits, files
from enfilade.app.house.rules import HouseRules, check, ruleset_with
from enfilade.app.house.values import write_value
from enfilade.app.journal.entries import Events, Record
from enfilade.app.replies import Attachment, Reply, in_rows
from enfilade.app.results import result
from enfilade.core.refusal import Refusal
from enfilade.kit.asking import Instead
from enfilade.kit.names import fold, yes_or_no
from enfilade.kit.system import AnySystem
from enfilade.kit.wording import Choice, Line, Offer, count, quoted, series

_WHAT = "change house rules"


async def set_value(call: Call) -> Reply:
    call.managing(_WHAT)
    system = await call.system()
    rules = edits.rules_by_path(system.id, await call.house(system))
    path = edits.find_path(
        call.need("rule", "Which rule changes? Type a word or two of it."), rules
    )
    was = rules[path]
    typed = call.need("value", f"{path} is {write_value(was.value)}. What should it be?")
    house = await _save(call, system, lambda house: edits.with_value(house, rules, path, typed))
    return _saved(
        call,
        system,
        f"House rule: {path} is now {write_value(house.values[path])}.",
        Line(f"It was {write_value(was.value)}.", figures=was.why("").source),
    )


async def add_weapon(call: Call) -> Reply:
    call.managing(_WHAT)
    system = await call.system()
    name = call.need("name", "What is the weapon called?")
    like = call.need("like", f"Which weapon is {quoted(name)} most like?")
    names = [each for each in call.options.get("names", "").split(",") if each.strip()]
    key = edits.weapon_id(name)

    def add(house: HouseRules) -> HouseRules:
        house, _ = edits.with_weapon(system.id, house, name, like, names)
        rules = edits.rules_by_path(system.id, house)
        before, *pairs = re.split(
            r"(?:^|[ ,])([\w.-]+) ?= ?", fold(call.options.get("changes", ""))
        )
        if before:
            raise Refusal(f"I can't read {quoted(before)} as a change. Try dice=4 lowers-cover=1.")
        for field, typed in zip(pairs[::2], pairs[1::2], strict=True):
            path = edits.find_path(f"weapons.{key}.{field}", rules, exact=True)
            house = edits.with_value(house, rules, path, typed.strip(" ,"))
        return house

    house = await _save(call, system, add)
    own = HouseRules(
        values={p: v for p, v in house.values.items() if p.startswith(f"weapons.{key}.")}
    )
    headline = f"House weapon: {house.weapons[key].name}, like {house.weapons[key].like}."
    more = Line(f"Change its figures with /house set rule:weapons.{key}.", "note")
    return _saved(call, system, headline, *files.house_lines(own), more)


async def add_ruling(call: Call) -> Reply:
    call.managing("save a club ruling")
    system = await call.system()
    topic = call.need("topic", "What is the ruling about?")
    text = call.need("text", f"What is the club's ruling on {quoted(topic)}?")
    house = await _save(call, system, lambda house: edits.with_ruling(house, topic, text))
    topic, text = list(house.rulings.items())[-1]
    note = Line("/rule now gives this first. It changes no dice: /house set does that.", "note")
    return Reply(f"Club ruling saved: {topic}", [Line(text), note])


async def list_rules(call: Call) -> Reply:
    system = await call.system()
    house = await call.house(system)
    lines = files.house_lines(house)
    headline = (
        f"{system.name} has {count(len(lines), 'house rule') if lines else 'no house rules'} here."
    )
    advice = [Line("A server manager adds them with /house set, weapon, ruling or import.")]
    behind = (
        call.game
        and call.game.system is system
        and call.game.ruleset != ruleset_with(system.id, house)
    )
    reply = _saved(call, system, headline, *lines) if behind else Reply(headline, lines or advice)
    return Reply(reply.headline, reply.lines, reply.rows, private=True, data=house.model_dump())


async def clear(call: Call) -> Reply:
    call.managing(_WHAT)
    system = await call.system()
    typed = call.need("rule", "Which house rule goes? Say all to clear every one.")
    old = await call.house(system)
    if fold(typed) != "all":
        await _save(call, system, lambda house: edits.without(house, typed)[0])
        return _saved(call, system, f"House rule cleared: {edits.without(old, typed)[1]}.")
    await _save(call, system, lambda _: HouseRules())
    return _saved(call, system, f"All {system.name} house rules are cleared.", replaced=old)


async def import_rules(call: Call) -> Reply:
    call.managing(_WHAT)
    if call.request.upload is None:
        raise Refusal(
            "Attach the file, with file:. /house export all:true gives one to start from."
        )
    usual = await call.system()
    system, house = files.read_house_file(call.request.upload, usual)
    if system is not usual and "system" in call.options:
        raise Refusal(f"That file is for {system.name}, not {usual.name}. Leave system out.")
    old = await call.house(system)
    await _save(call, system, lambda _: house)
    lines = files.house_lines(house)
    headline = f"{count(len(lines), 'house rule')} imported for {system.name}."
    return _saved(call, system, headline, *lines[:40], replaced=old if old != house else None)


async def export_rules(call: Call) -> Reply:
    system = await call.system()
    everything = yes_or_no(call.options.get("all", "no"), "all")
    file = _file(system, await call.house(system), everything=everything)
    return Reply(f"This server's house rules for {system.name}.", private=True, files=[file])


async def adopt(call: Call) -> Reply:
    game = call.umpiring("adopt new rules")
    check_nothing_waits(game)
    ruleset = ruleset_with(game.system.id, await call.house(game.system))
    if ruleset == game.ruleset:
        raise Refusal("This game already plays by the server's rules. /house list shows them.")
    # Its units may carry a weapon that is being dropped, and an undo may bring such a unit back.
    if dropped := sorted(game.rules.weapons.keys() - ruleset.rules.weapons.keys()):
        raise Instead(
            f"This game has {series(dropped)}, which the server's rules no longer do. Add it back "
            "with /house weapon, or finish the game on its own rules."
        )
    old, new = dict(rules_in(game.rules)), dict(rules_in(ruleset.rules))
    lines = [
        Line(f"{write_value(old[path].value)} → {write_value(rule.value)}", lead=path)
        for path, rule in new.items()
        if path in old and old[path].value != rule.value
    ]
    lines += [
        Line("added", lead=key) for key in ruleset.rules.weapons if key not in game.rules.weapons
    ]
    record = Record("This game now plays by the server's rules.", lines=tuple(lines))
    return result(
        call, await call.append("rules", record, Events(rules=ruleset.digest), ruleset=ruleset)
    )


async def set_system(call: Call) -> Reply:
    call.managing("set the server's game")
    call.need("system", "Which game does this server usually play?")
    system = await call.system()
    await call.services.clubs.set_system(call.request.server, system.id)
    return Reply(f"This server now plays {system.name}, unless a command names another system.")


async def _save(
    call: Call, system: AnySystem, edit: Callable[[HouseRules], HouseRules]
) -> HouseRules:
    server = call.request.server
    async with call.tables.lock(f"house rules of {server}"):
        house = edit(await call.house(system))
        check(system.id, house)
        await call.services.clubs.set_house_rules(server, system.id, house.model_dump_json())
    return house


def _saved(
    call: Call, system: AnySystem, headline: str, *lines: Line, replaced: HouseRules | None = None
) -> Reply:
    told, offers, attached = list(lines), [], []
    if call.game and call.game.system is system:
        told.append(Line("The game here keeps its rules until its umpire uses /house adopt."))
        offers.append(Offer("Adopt in this game", "house adopt", urgent=True))
    if replaced and replaced != HouseRules():
        told.append(
            Line("The old house rules are in this file, should you want them back.", "note")
        )
        attached.append(_file(system, replaced))
    return Reply(headline, told, in_rows(call.buttons(offers)), files=attached)


def _file(system: AnySystem, house: HouseRules, *, everything: bool = False) -> Attachment:
    text = files.write_house_file(system, house, everything=everything)
    return Attachment(file_name(f"{system.id} house rules", "yaml"), text.encode())


async def _paths(call: Call) -> Sequence[Choice]:
    """The values that are least sure come first, since those are what a club will change."""
    system = await call.system()
    rules = edits.rules_by_path(system.id, await call.house(system))
    paths = edits.paths_like(call.typed, list(rules))
    paths.sort(key=lambda path: (path.startswith("weapons."), rules[path].label == "stated"))
    return [
        Choice(
            p, f"{write_value(rules[p].value)} ({rules[p].why('').source})", minor=True, found=True
        )
        for p in paths
    ]


async def _values(call: Call) -> Sequence[Choice]:
    system = await call.system()
    rules = edits.rules_by_path(system.id, await call.house(system))
    rule = rules[edits.find_path(call.options.get("rule", ""), rules)]
    shape: Any = type(rule).model_fields["value"].annotation
    values = [rule.value, *((True, False) if shape is bool else ())]
    values += get_args(shape) if get_origin(shape) is Literal else ()
    now = write_value(rule.value)
    return [Choice(v, "as it is now" * (v == now)) for v in dict.fromkeys(map(write_value, values))]


async def _kept(call: Call) -> Sequence[Choice]:
    house = await call.house(await call.system())
    kept = [Choice(key, minor=True) for key in (*house.values, *house.weapons, *house.rulings)]
    return [*kept, Choice("all", "every house rule", minor=True)]


async def _weapons(call: Call) -> Sequence[Choice]:
    weapons = shipped((await call.system()).id).rules.weapons
    return [Choice(key, row.name, minor=True) for key, row in weapons.items()]


COMMANDS = [
    Command(
        "house set",
        "Change a number, table or reading",
        set_value,
        [
            Option("rule", "The rule; type a word or two of it", _paths),
            Option("value", "Its new value", _values),
            SYSTEM,
        ],
    ),
    Command(
        "house weapon",
        "Add a weapon, as a copy of another",
        add_weapon,
        [
            Option("name", "The new weapon's name"),
            Option("like", "The weapon that it is most like", _weapons),
            Option("changes", "How it differs, such as dice=4 lowers-cover=1"),
            Option("names", "Other names for it, with commas between"),
            SYSTEM,
        ],
    ),
    Command(
        "house ruling",
        "Save a written ruling, which /rule then finds first",
        add_ruling,
        [Option("topic", "The question that it settles"), Option("text", "The ruling"), SYSTEM],
    ),
    Command("house list", "Show this server's house rules", list_rules, [SYSTEM], private=True),
    Command(
        "house clear",
        "Drop a house rule",
        clear,
        [Option("rule", "Which one, or all", _kept), SYSTEM],
    ),
    Command(
        "house import",
        "Replace the house rules with those in a YAML file",
        import_rules,
        [Option("file", "A file like the one from /house export", kind="file"), SYSTEM],
    ),
    Command(
        "house export",
        "The house rules as a YAML file",
        export_rules,
        [Option("all", "List every other value too, ready to change", kind="flag"), SYSTEM],
        private=True,
    ),
    Command("house adopt", "Play this game by the server's current rules", adopt, writes=True),
    Command("house system", "Set the game that this server usually plays", set_system, [SYSTEM]),
]
