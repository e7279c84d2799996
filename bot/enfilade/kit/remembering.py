"""Keeping what was worked out from a frozen value, for just as long as the value lives."""

import operator
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Self, TypeVar, cast
from weakref import ref

T = TypeVar("T")
Work = TypeVar("Work", bound=Callable[..., Any])

ANSWERS_KEPT = 1024

_NOTHING = ((), None)


class Remembers:
    """A base for a frozen dataclass. What it keeps is no field, so it is never stored or copied."""

    __slots__ = ("_remembered",)

    def remembered(self, work: Callable[..., T], *given: object) -> T:
        """`work(self, *given)`, which is done again only if it is given other objects."""
        asked = (work, *given)
        last, answer = getattr(self, "_remembered", _NOTHING)
        if len(last) != len(asked) or not all(map(operator.is_, last, asked)):
            answer = work(self, *given)
            object.__setattr__(self, "_remembered", (asked, answer))
        return cast("T", answer)

    def remembering(self, earlier: Self) -> Self:
        """Take over what `earlier` kept. It may differ only in what that work never reads."""
        object.__setattr__(self, "_remembered", getattr(earlier, "_remembered", _NOTHING))
        return self


def by_tables(leading: int) -> Callable[[Work], Work]:
    """`lru_cache` for a rule whose first arguments are tables, which cannot be hashed.

    They are known by identity, and an answer goes when they do. It must be frozen, being shared.
    """

    def decorate(work: Work) -> Work:
        kept: dict[Hashable, tuple[object, object]] = {}

        @wraps(work)
        def recall(*given: object) -> object:
            key = (*map(id, given[:leading]), *given[leading:])
            if (found := kept.get(key)) is None:
                if len(kept) >= ANSWERS_KEPT:
                    kept.clear()
                watching = [ref(table, lambda _: kept.pop(key, None)) for table in given[:leading]]
                found = kept[key] = work(*given), watching
            return found[0]

        return cast("Work", recall)

    return decorate
