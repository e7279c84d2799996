"""Counting heads, for battle reports and for forces that last from game to game."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Post:
    """The smallest body of men that a game keeps count of: a team, a base, a vehicle, a leader."""

    key: str
    """Its place in the force list, the same in every game. Empty for a unit added during play."""
    side: int
    unit: str
    """The name of the unit that it belongs to."""
    name: str
    """Such as "LMG" or "leader", or empty where it is the whole unit."""
    men: int
    """Those who are not casualties, whether they stood or ran."""
    routed: int = 0
    """How many of `men` ran."""
    leader: bool = False
    leader_name: str = ""
    wounded: bool = False


@dataclass(frozen=True, slots=True)
class Fielded:
    """What a lasting force brings to one post. With no men, the post starts the game empty."""

    men: int
    leader_name: str = ""


Turnout = Mapping[str, Fielded]
"""By `Post.key`."""


def post_key(unit: int, part: int | str = 0) -> str:
    """`unit` counts from 0 down the force list, and `part` tells that unit's posts apart."""
    return f"{unit}.{part}"
