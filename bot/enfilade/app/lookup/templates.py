"""Wording with holes for the live rules. docs/rulings-format.md describes the marks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from enfilade.app.lookup.styles import STYLES
from enfilade.core.trace import LABELS, Reason

_PATH = r"\.?[\w-]+(?:\.[\w-]+)*"
_VALUE = re.compile(rf"\{{({_PATH})(?:\|([\w-]+)(?::([^{{}}|]+))?)?\}}")
_SWITCH = re.compile(rf"\{{({_PATH})(?:=([^?{{}}|]+))?\?")
_TAG = re.compile(r" ?\[(\w+)(?: ([^\]]+))?\]")
_WORDS = re.compile(r"(?:(?! \[)[^{}|\[\]])+")


@dataclass(frozen=True, slots=True)
class Value:
    path: str
    style: str
    argument: str


@dataclass(frozen=True, slots=True)
class Switch:
    path: str
    equals: tuple[str, ...]
    yes: "Template"
    no: "Template"


@dataclass(frozen=True, slots=True)
class Aside:
    """Marks a line as advice on using the bot, which no rule stands behind."""


Part = str | Value | Switch | Reason | Aside
Template = tuple[Part, ...]


def parse(text: str) -> Template:
    template, end = _parts(text, 0)
    if end < len(text):
        raise ValueError(f"cannot read the marks at “{text[end : end + 40]}”")
    return template


def source(label: str, section: str = "") -> Reason:
    if label not in list(LABELS)[:4]:
        raise ValueError(f"{label} is not a label; use stated, earlier, reading or default")
    return Reason("", label, section)


def holes(template: Template) -> Iterator[Value | Switch]:
    """Every placeholder, on both sides of every switch."""
    for part in template:
        if isinstance(part, Value | Switch):
            yield part
        if isinstance(part, Switch):
            yield from holes(part.yes + part.no)


def wording(template: Template) -> str:
    """The fixed words, on both sides of every switch."""
    return " ".join(
        part if isinstance(part, str) else wording(part.yes + part.no)
        for part in template
        if isinstance(part, str | Switch)
    )


def _parts(text: str, at: int) -> tuple[Template, int]:
    parts: list[Part] = []
    while True:
        if found := _SWITCH.match(text, at):
            switch, at = _switch(text, found)
            parts.append(switch)
            continue
        if found := _VALUE.match(text, at):
            if found[2] and found[2] not in STYLES:
                raise ValueError(f"{found[2]} is not a style; use one of {', '.join(STYLES)}")
            parts.append(Value(found[1], found[2] or "", found[3] or ""))
        elif found := _TAG.match(text, at):
            parts.append(Aside() if found[1] == "note" else source(found[1], found[2] or ""))
        elif found := _WORDS.match(text, at):
            parts.append(found[0])
        else:
            return tuple(parts), at
        at = found.end()


def _switch(text: str, head: re.Match[str]) -> tuple[Switch, int]:
    yes, at = _parts(text, head.end())
    no, at = _parts(text, at + 1) if text.startswith("|", at) else ((), at)
    if not text.startswith("}", at):
        raise ValueError(f"{head[0]} needs its closing brace at “{text[at : at + 40]}”")
    return Switch(head[1], tuple(head[2].split(",")) if head[2] else (), yes, no), at + 1
