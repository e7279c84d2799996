"""The value that a shot at infantry carries from stage to stage."""

from typing import NamedTuple

from enfilade.systems.coc.rules import Wound


class Loss(NamedTuple):
    team: str
    kills: int
    shock: int


class Harm(NamedTuple):
    throw: int = 0
    """A grenade's throw."""
    hits: tuple[int, ...] = ()
    """The hits so far, and once dealt, the teams' shares that are still to be rolled for."""
    next_team: int = 0
    losses: tuple[Loss, ...] = ()
    struck: str = ""
    """The unit whose leader was hit, until his wound is rolled."""
    wounds: tuple[tuple[str, Wound], ...] = ()


def casualties(kills: int, shock: int) -> str:
    parts = [f"{kills} killed"] * bool(kills) + [f"{shock} shock"] * bool(shock)
    return ", ".join(parts) or "no effect"
