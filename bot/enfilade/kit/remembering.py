"""Keeping what was worked out from a frozen value, for just as long as the value lives."""

import operator
from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


class Remembers:
    """A base for a frozen dataclass. What it keeps is no field, so it is never stored or copied."""

    __slots__ = ("_remembered",)

    def remembered(self, work: Callable[..., T], *given: object) -> T:
        """`work(self, *given)`, which is done again only if it is given other objects."""
        asked = (work, *given)
        last, answer = getattr(self, "_remembered", ((), None))
        if len(last) != len(asked) or not all(map(operator.is_, last, asked)):
            answer = work(self, *given)
            object.__setattr__(self, "_remembered", (asked, answer))
        return cast("T", answer)
