"""`dataclasses.replace` at a third of the cost, for the code that runs on every shot."""

import dataclasses
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    # mypy checks the names and types of the changes only for the original.
    from dataclasses import replace
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        places, read = _layout(type(value))
        if read is None or not changes.keys() <= places.keys():
            return dataclasses.replace(value, **changes)
        values = list(read(value))
        for name, new in changes.items():
            values[places[name]] = new
        return type(value)(*values)


@cache
def _layout(kind: type) -> tuple[dict[str, int], Callable[[Any], tuple[Any, ...]] | None]:
    """Each field's place, and a reader for them all, if the class can be built from a row."""
    names = tuple(field.name for field in dataclasses.fields(kind))
    plain = len(names) > 1 and names == getattr(kind, "__match_args__", ())
    return {name: place for place, name in enumerate(names)}, attrgetter(*names) if plain else None
