"""The table. These names are stored in journals: add fields with defaults, and rename none."""

from dataclasses import dataclass, field, replace

from enfilade.core.trace import Label
from enfilade.systems.combat_hq.rules import Cover, Pace, Rules


@dataclass(frozen=True, slots=True)
class Figure:
    """A number of dice from a list, and whose word we have for it."""

    dice: int
    label: Label = "players"


@dataclass(frozen=True, slots=True)
class Reach:
    """The far end of short, effective and long range."""

    limits: tuple[float, ...]
    label: Label = "players"


@dataclass(frozen=True, slots=True)
class Arm:
    """One weapon in its mount."""

    weapon: str
    fp: Figure | None = None
    at: Figure | None = None
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unit:
    id: str = ""
    side: int = 1
    number: int = 0
    name: str = ""
    call: str = ""
    listed: str = ""
    men: int = 1
    """Only for reports: a unit is removed whole."""
    arms: tuple[Arm, ...] = ()
    reaction: Figure | None = None
    reach: Reach | None = None
    armoured: bool = False
    traits: tuple[str, ...] = ()
    """Those of the whole vehicle. The rest are on its weapons."""
    disruption: int = 0
    suppressed: bool = False
    cover: Cover | None = None
    moved: Pace | None = None
    fired: str | None = None
    """The first weapon that it fired this turn."""
    hidden: bool = False
    last_target: str | None = None
    last_range: str | None = None
    last_weapon: str | None = None

    def is_gone(self, rules: Rules) -> bool:
        return not self.men or self.disruption >= rules.effect.removed_at.value


@dataclass(frozen=True, slots=True)
class Field:
    units: dict[str, Unit] = field(default_factory=dict)
    numbered: tuple[int, int] = (0, 0)
    turn: int = 1

    def with_units(self, *changed: Unit) -> "Field":
        return replace(self, units=self.units | {unit.id: unit for unit in changed})

    def without(self, unit_id: str) -> "Field":
        return replace(self, units={k: unit for k, unit in self.units.items() if k != unit_id})

    def in_order(self) -> list[Unit]:
        return sorted(self.units.values(), key=lambda unit: (unit.side, unit.number))

    def after_moving(self, unit_id: str) -> "Field":
        """Its cover, and every range to or from it, are no longer known."""
        stale = (unit for unit in self.units.values() if unit_id in (unit.id, unit.last_target))
        after = self.with_units(*(replace(unit, last_range=None) for unit in stale))
        return after.with_units(replace(after.units[unit_id], cover=None))
