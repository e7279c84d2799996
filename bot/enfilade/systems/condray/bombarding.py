"""`/bombard`: a ranging shot is rolled at once, and fire for effect is declared."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from enfilade.core.refusal import Refusal
from enfilade.kit import shots
from enfilade.kit.asking import Ask
from enfilade.kit.mods import Mods
from enfilade.kit.order import Order
from enfilade.kit.pieces import Piece, enemy_of
from enfilade.kit.system import Outcome, Plan
from enfilade.kit.wording import Choice, Line, Offer, series
from enfilade.systems.condray import artillery, declaring, words
from enfilade.systems.condray.rules import Cover, Rules
from enfilade.systems.condray.state import Base, Field, Mark, Shot, Unit

_OTHER_ORDERS = {"continue": "fire", "effect": "fire", "range": "ranging", "hold": "lift"}
_LONGEST_COVER = 3


def plan_bombard(rules: Rules, field: Field, order: Order) -> Plan[Field]:
    mods = order.mods(words.BOMBARDING, words.IN_A_GAME)
    action = order.word("action", words.BATTERY_ORDERS, _OTHER_ORDERS)
    named = [
        _target(order, item) for item in (order.get("targets") or "").split(",") if item.strip()
    ]
    firer, bases = _battery(rules, field, order, [piece for piece, _ in named])
    keys = tuple(base.key for base in bases)
    if action == "lift":
        return declaring.plan_withdraw(field, firer, keys)
    if action == "ranging":
        return _plan_ranging(rules, field, mods, firer, bases)
    if not named and not action:
        raise Ask("action", f"What does {firer.called(keys)} do?")
    if not named:
        zone = artillery.zone_of(rules.weapons[bases[0].weapon])
        raise Ask("targets", f"Who is in the zone? {zone}", many=True)
    after = declare(rules, field, order, mods, firer, bases, _marks(field, order, named))
    lift = Offer("Withdraw", "bombard", {"firer": _id_of(firer, bases), "action": "lift"})
    return declaring.plan_declared(rules, field, after, [lift])


def declare(
    rules: Rules,
    field: Field,
    order: Order,
    mods: Mods,
    firer: Unit,
    bases: Sequence[Base],
    marks: Sequence[Mark],
) -> Field:
    keys, battery = tuple(base.key for base in bases), _id_of(firer, bases)
    if not all(base.registered for base in bases) and not order.supposing:
        order.forbid(
            f"{firer.called(keys)} has not ranged in.",
            "Use /bombard action:ranging, and then say who is in the zone.",
            Offer("Ranging shot", "bombard", {"firer": battery, "action": "ranging"}, urgent=True),
        )
    targets = [
        f"{mark.unit}{f'.{key}' * bool(key)} {mark.cover}"
        for mark in marks
        for key in mark.bases or [""]
    ]
    again = {"firer": battery, "targets": ", ".join(targets)}
    again |= {"mods": "dispersed"} if "dispersed" in mods else {}
    shot = Shot("barrage", firer.id, keys, tuple(marks), dict(mods.given), again=again)
    attacks = artillery.barrage_attacks(rules, field, shot, firer.call)
    if len(attacks) > 1 and ("hits" in mods or "adjust" in mods):
        raise Refusal("With hits= or adjust=, name one target, so that I know whose dice change.")
    declaring.check_fires(attacks)
    return declaring.with_shot(field, order, shot)


def battery_choices(rules: Rules, field: Field, order: Order) -> list[Choice]:
    """Those of the player's own side first."""
    pieces = sorted(_batteries(rules, field, order), key=lambda piece: piece.side != order.seat)
    return [replace(piece.choice, minor=False) for piece in pieces]


def batteries_in(rules: Rules, field: Field, piece: Piece) -> list[Base]:
    unit, keys = field.locate(piece)
    return [base for base in unit.manned(keys) if rules.weapons[base.weapon].is_battery]


def _batteries(rules: Rules, field: Field, order: Order) -> list[Piece]:
    single = (p for p in order.pieces if p.parent or not field.units[p.id].has_parts)
    return [piece for piece in single if batteries_in(rules, field, piece)]


def _battery(
    rules: Rules, field: Field, order: Order, targets: Sequence[Piece]
) -> tuple[Unit, list[Base]]:
    sides = {order.side()} if order.get("side") else {enemy_of(piece.side) for piece in targets}
    side = sides.pop() if len(sides) == 1 else None
    if order.get("firer"):
        piece = shots.standing(order, "firer", "Which battery?", side or order.seat)
    else:
        found = [piece for piece in _batteries(rules, field, order) if side in (None, piece.side)]
        if not found:
            raise Refusal("No battery can fire. Add one, such as /unit add weapons:medium-mortar.")
        if len(found) > 1 or (targets and side is None):
            usual = battery_choices(rules, field, order)
            ids = {piece.id for piece in found}
            raise Ask("firer", "Which battery?", [c for c in usual if c.value in ids])
        piece = order.find(found[0].id, "firer")
    if not (bases := batteries_in(rules, field, piece)):
        raise Refusal(f"{piece.call} has no mortar or battery. Name one, or use /fire.")
    return field.locate(piece)[0], bases


def _target(order: Order, item: str) -> tuple[Piece, Cover | None]:
    """A name, with or without a cover after it."""
    firer, parts = order.peek("firer"), item.split()
    side = enemy_of(firer.side) if firer else None
    name, cover = item.strip(), None
    if not any(name.casefold() == piece.name.casefold() for piece in order.pieces):
        for size in range(1, min(_LONGEST_COVER + 1, len(parts))):
            with suppress(Refusal):
                cover, name = words.read_cover(" ".join(parts[-size:])), " ".join(parts[:-size])
    piece = order.find(name, "targets", side)
    if piece.status == "gone":
        raise Refusal(f"{piece.call} is no longer on the table. Leave it out.")
    return piece, cover


def _marks(field: Field, order: Order, named: Sequence[tuple[Piece, Cover | None]]) -> list[Mark]:
    """One for each unit and cover. A base that is named twice is rolled for once."""
    covers: dict[tuple[str, str], Cover] = {}
    for piece, cover in named:
        unit, keys = field.locate(piece)
        known = declaring.cover_of(unit, cover or order.get("cover"))
        for base in unit.manned(keys):
            # A base's own cover beats its unit's.
            if keys or (unit.id, base.key) not in covers:
                covers[unit.id, base.key] = known
    marks = []
    for unit_id, cover in dict.fromkeys((unit_id, cover) for (unit_id, _), cover in covers.items()):
        keys = tuple(key for (u, key), c in covers.items() if (u, c) == (unit_id, cover))
        whole = len(keys) == len(field.units[unit_id].manned())
        marks.append(Mark(unit_id, () if whole else keys, cover))
    return marks


def _plan_ranging(
    rules: Rules, field: Field, mods: Mods, firer: Unit, bases: Sequence[Base]
) -> Plan[Field]:
    keys = tuple(base.key for base in bases)
    title = f"{firer.called(keys)} ranges in"
    ranged = replace(firer.with_each(bases, registered=True), hidden=False)
    after = declaring.withdrawn(field, firer, keys).with_units(ranged)
    rows = [rules.weapons[weapon] for weapon in dict.fromkeys(base.weapon for base in bases)]
    lines = [Line(artillery.zone_of(row)) for row in rows]
    lines += [Line("The fire that it had declared is withdrawn.")] * (
        after.declared != field.declared
    )
    lines.append(Line("Mark the spot, and say who is in the zone with /bombard.", "note"))
    effect = {"firer": _id_of(firer, bases), "action": "fire"}
    offers = [Offer("Fire for effect…", "bombard", effect, urgent=True)]
    stays = rules.artillery.stays_registered
    reasons = [
        *(row.zone.why(artillery.zone_of(row)) for row in rows),
        stays.why(
            f"It is registered on that spot {'until it moves' if stays.value else 'for now'}."
        ),
    ]

    def finish(falls: Sequence[str]) -> Outcome[Field]:
        if len(falls) > 1:
            falls = [f"{base.name} {fall}" for base, fall in zip(bases, falls, strict=True)]
        return Outcome(after, f"{title}: {series(falls)}.", lines, offers, reasons)

    return Plan(title, artillery.ranging(rules, len(bases), finish, far="far" in mods), firer.side)


def _id_of(firer: Unit, bases: Sequence[Base]) -> str:
    return f"{firer.id}.{bases[0].key}" if len(bases) == 1 and firer.has_parts else firer.id
