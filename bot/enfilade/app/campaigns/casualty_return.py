"""What becomes of a side's casualties between games."""

import math
from collections.abc import Mapping
from fractions import Fraction


def split(casualties: int, lost: Fraction, resting: Fraction) -> tuple[int, int]:
    """Those lost for good, rounded down, and those who miss a game, rounded up."""
    gone = math.floor(casualties * lost)
    return gone, math.ceil((casualties - gone) * resting / (1 - lost)) if lost < 1 else 0


def share_out(total: int, among: Mapping[str, int]) -> dict[str, int]:
    """Divide in proportion, by largest remainder, never giving a slot more than it has."""
    whole = sum(among.values())
    if total >= whole:
        return dict(among)
    shares = {key: total * weight // whole for key, weight in among.items()}
    by_remainder = sorted(among, key=lambda key: -(total * among[key] % whole))
    for key in by_remainder[: total - sum(shares.values())]:
        shares[key] += 1
    return shares
