import pytest

from enfilade.core.odds import TooManyOutcomes, distribution
from enfilade.core.pool import Pool, at_least
from enfilade.core.procedure import Measure, Procedure, Roll


def test_a_stage_too_large_to_follow_is_never_begun():
    folded = []

    def fold(so_far, tally):
        folded.append(so_far)
        return so_far + tally["hits"]

    roll = Roll(lambda _: Pool("hit", "To hit", 4, {"hits": at_least(4)}, str), fold)
    procedure, hits = Procedure(0, [roll, roll], str), Measure(read=int, needs={"hits": None})
    with pytest.raises(TooManyOutcomes):
        distribution(procedure, hits, most_steps=29)
    assert folded == [0] * 5
    assert distribution(procedure, hits, most_steps=30)[8] == pytest.approx(1 / 256)
