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
    """Hits by kind, and once dealt, each team's shares that are still to be rolled for."""
    losses: tuple[Loss, ...] = ()
    struck: str = ""
    """The unit whose leader was hit, until his wound is rolled."""
    wounds: tuple[tuple[str, Wound], ...] = ()


def casualties(kills: int, shock: int) -> str:
    parts = [f"{kills} killed"] * bool(kills) + [f"{shock} shock"] * bool(shock)
    return ", ".join(parts) or "no effect"
