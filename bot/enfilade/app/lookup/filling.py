"""Filling a template from the rules in force, and noting which rules it drew on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from enfilade.app.house.values import write_value
from enfilade.app.lookup.styles import STYLES, Phrases, plain
from enfilade.app.lookup.templates import Aside, Switch, Template, Value
from enfilade.core.trace import LABELS, Reason
from enfilade.kit.rulebook import Rule

MISSING: Any = object()


@dataclass(slots=True)
class Filled:
    text: str = ""
    cited: dict[str, Rule[Any]] = field(default_factory=dict)
    tags: list[Reason] = field(default_factory=list)
    aside: bool = False
    lacking: bool = False
    """It asks for a figure that this weapon does not have."""

    @property
    def reasons(self) -> list[Reason]:
        return [*(rule.why("") for rule in self.cited.values()), *self.tags]


@dataclass(frozen=True, slots=True)
class Filler:
    rules: Any
    phrases: Phrases
    weapon: str = ""
    """The row that paths with a leading dot are read from."""

    def fill(self, template: Template) -> Filled:
        filled = Filled()
        filled.text = " ".join(self._write(template, filled).split())
        return filled

    def whole_path(self, path: str) -> str:
        return f"weapons.{self.weapon}{path}" if path.startswith(".") else path

    def find(self, path: str) -> Any:
        found = self.rules
        for step in self.whole_path(path).split("."):
            found = _children(found).get(step, MISSING)
        return found

    def _write(self, template: Template, filled: Filled) -> str:
        text = ""
        for part in template:
            if isinstance(part, str):
                text += part
            elif isinstance(part, Reason):
                filled.tags.append(part)
            elif isinstance(part, Aside):
                filled.aside = True
            else:
                text += self._hole(part, filled)
        return text

    def _hole(self, hole: Value | Switch, filled: Filled) -> str:
        found = self.find(hole.path)
        value = None if found is MISSING else found.value if isinstance(found, Rule) else found
        if isinstance(hole, Switch):
            holds = write_value(value) in hole.equals if hole.equals else value
            branch = hole.yes if holds else hole.no
            # A switch that says nothing, or only picks a kind of weapon, lends no label.
            picks_kind = bool(self.weapon and hole.equals)
            if isinstance(found, Rule) and branch and not picks_kind:
                filled.cited[self.whole_path(hole.path)] = found
            return self._write(branch, filled)
        if isinstance(found, Rule):
            filled.cited[self.whole_path(hole.path)] = found
        filled.lacking |= value is None and hole.path.startswith(".")
        return self.styled(hole, value)

    def styled(self, hole: Value, value: Any) -> str:
        if hole.style and value is not None:
            return STYLES[hole.style](value, hole.argument, self.phrases)
        return plain(value, self.phrases)


def sources(reasons: Iterable[Reason]) -> str:
    """Such as "stated, 12.1; default", with each label once."""
    sections: dict[str, dict[str, None]] = {}
    for reason in reasons:
        sections.setdefault(reason.label, {})[reason.section] = None
    return "; ".join(
        Reason("", label, ", ".join(filter(None, sections[label]))).source
        for label in LABELS
        if label in sections
    )


def _children(table: Any) -> dict[str, Any]:
    if isinstance(table, dict):
        return {str(key): item for key, item in table.items()}
    if isinstance(table, BaseModel) and not isinstance(table, Rule):
        fields = type(table).model_fields
        return {each.alias or name: getattr(table, name) for name, each in fields.items()}
    return {}
