"""Events: what an entry changed in the state, as paths with their values before and after.

Applying one reads no rule and decides nothing, and undoing one is the same with the ends swapped.
"""

from collections.abc import Iterable
from typing import Any, NotRequired

from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

Path = list[str | int]


class Change(TypedDict):
    """A key that did not exist has no `was`, and one that was deleted has no `now`."""

    at: Path
    was: NotRequired[Any]
    now: NotRequired[Any]


def between(old: Any, new: Any) -> list[Change]:
    found: list[Change] = []
    _compare(old, new, [], found)
    return found


def undoing(changes: Iterable[Change]) -> list[Change]:
    undone = []
    for change in changes:
        opposite: Change = {"at": change["at"]}
        if "now" in change:
            opposite["was"] = change["now"]
        if "was" in change:
            opposite["now"] = change["was"]
        undone.append(opposite)
    return undone[::-1]


def apply(document: Any, change: Change) -> Any:
    """Change the state's JSON form in place, and give it back."""
    if not change["at"]:
        return _copy(change["now"])
    *path, last = change["at"]
    holder = document
    for step in path:
        holder = holder[step]
    if "now" in change:
        holder[last] = _copy(change["now"])
    else:
        del holder[last]
    return document


def _copy(value: Any) -> Any:
    """`deepcopy` is several times as slow."""
    if isinstance(value, dict):
        return {key: _copy(each) for key, each in value.items()}
    return [_copy(each) for each in value] if isinstance(value, list) else value


def _compare(old: Any, new: Any, at: Path, found: list[Change]) -> None:
    # States are frozen and share what did not change, so most of the tree is passed over here.
    if old is new:
        return
    if type(old) is type(new) and (names := getattr(old, "__dataclass_fields__", None)):
        for name in names:
            if (was := getattr(old, name)) is not (now := getattr(new, name)):
                _compare(was, now, [*at, name], found)
    elif isinstance(old, dict) and isinstance(new, dict):
        _compare_keyed(old, new, at, found)
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            _compare(was, now, [*at, index], found)
    elif old != new:
        found.append({"at": at, "was": _as_json(old), "now": _as_json(new)})


def _compare_keyed(old: dict[Any, Any], new: dict[Any, Any], at: Path, found: list[Change]) -> None:
    for key in old | new:
        if key not in new:
            found.append({"at": [*at, str(key)], "was": _as_json(old[key])})
        elif key not in old:
            found.append({"at": [*at, str(key)], "now": _as_json(new[key])})
        elif old[key] is not new[key]:
            _compare(old[key], new[key], [*at, str(key)], found)


def _as_json(value: Any) -> Any:
    return value if value is None or type(value) in (int, str) else to_jsonable_python(value)
