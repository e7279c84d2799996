"""The pieces that replies are made of. Text here is plain: each front adds its own marks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Style = Literal["plain", "strong", "heading", "note", "dice", "item"]

LABEL_BREAK = " · "
"""Ends the value in an autocomplete label, which phones send whole."""


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a reply. Only `dice` lines may be dropped to fit a message."""

    text: str
    style: Style = "plain"
    lead: str = ""
    """Goes first, and stands out."""
    figures: str = ""
    """Goes last, in a fixed-width face."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A command worth a button. With no `command`, it is the refused one with options changed."""

    label: str
    command: str
    options: Mapping[str, str] = field(default_factory=dict)
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    """A value for an option, in autocomplete or a picker."""

    value: str
    about: str = ""
    label: str = ""
    """For a button, where the value itself would not do."""
    likely: bool = False
    minor: bool = False
    """Seldom wanted, so a picker keeps it in a menu."""
    found: bool = False
    """A search found it, so autocomplete keeps it whatever its spelling."""


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def men(number: int) -> str:
    return count(number, "man", "men")


def dice(number: int) -> str:
    return count(number, "die", "dice")


def series(items: Iterable[str], last: str = "and", most: int | None = None) -> str:
    """ "A, B and C", or with `most=2`, "A, B and 1 more"."""
    words = list(items)
    if most is not None and len(words) > most:
        words = [*words[:most], f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def sentence(text: str) -> str:
    """Raise the first letter alone, since the rest may hold names."""
    return text[:1].upper() + text[1:]


def needing(score: int) -> str:
    return "6" if score == 6 else f"{score}+"


def faces(numbers: Iterable[int]) -> str:
    """ "3-4" for a run of faces, otherwise "2, 4 or 6"."""
    ordered = sorted(numbers)
    if len(ordered) > 1 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]}-{ordered[-1]}"
    return series(map(str, ordered), "or") or "no face"


def quoted(typed: str) -> str:
    """What a player typed, cut short enough to repeat in a refusal."""
    return f"“{typed if len(typed) <= 45 else typed[:44] + '…'}”"
