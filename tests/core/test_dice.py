import hashlib
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enfilade.core.dice import Cup, Die, Draw, Seeded, seed_hash

BOT = Seeded("seed", 1, "key")
TEXT = st.binary(max_size=80).map(lambda data: data.decode("latin-1"))


def hmac_sha256(key, message):
    """RFC 2104 written out, so that the check shares no code with the dice."""
    key = (hashlib.sha256(key).digest() if len(key) > 64 else key).ljust(64, b"\0")
    inner = hashlib.sha256(bytes(b ^ 0x36 for b in key) + message).digest()
    return hashlib.sha256(bytes(b ^ 0x5C for b in key) + inner).digest()


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def faces(dice):
    return tuple(die.face for die in dice)


def test_the_hash_is_plain_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


@given(TEXT, st.integers(0, 9999), TEXT, st.sampled_from(["hit", "hit+"]))
def test_faces_are_the_hmacs_bytes_below_252(seed, roll, key, stream):
    blocks = (hmac_sha256(seed.encode(), f"{roll}|{key}|{stream}|{n}".encode()) for n in range(5))
    expected = [1 + byte % 6 for byte in b"".join(blocks) if byte < 252]
    assert Seeded(seed, roll, key).faces(stream, 0, 100) == tuple(expected[:100])
    assert Seeded(seed, roll, key).faces(stream, 30, 9) == tuple(expected[30:39])


@pytest.mark.parametrize(
    "other", [Seeded("other", 1, "key"), Seeded("seed", 2, "key"), Seeded("seed", 1, "other")]
)
def test_seed_roll_and_key_each_change_the_faces(other):
    assert other.faces("hit", 0, 20) != BOT.faces("hit", 0, 20)


def test_faces_are_even_and_owe_nothing_to_the_one_before():
    """The bounds are the 99.9th percentiles, at 5 and 35 degrees of freedom."""
    stream = BOT.faces("hit", 0, 240_000)
    assert chi_squared(stream, 6) < 20.5
    assert chi_squared(zip(stream[::2], stream[1::2], strict=True), 36) < 66.6


def test_one_roll_foretells_neither_the_next_nor_another_stream():
    rolls = [Seeded("seed", number, "key") for number in range(7200)]
    hits, effects = ([roll.faces(name, 0, 1) for roll in rolls] for name in ("hit", "effect"))
    assert chi_squared(list(pairwise(hits))[::2], 36) < 66.6
    assert chi_squared(zip(hits, effects, strict=True), 36) < 66.6


def test_a_cup_deals_seen_faces_then_given_ones_then_the_bots():
    cup = Cup([Draw("hit", (6,), "old")], [1, 2], BOT)
    (last,) = BOT.faces("hit", 3, 1)
    assert cup.take("hit", 4) == [Die(6, False), Die(1, True), Die(2, True), Die(last, False)]
    assert cup.draws == [Draw("hit", (6,), "old"), Draw("hit", (1, 2)), Draw("hit", (last,), "key")]


def test_a_cup_with_no_bot_runs_short():
    assert faces(Cup(given=[4, 5]).take("hit", 3)) == (4, 5)


def test_faces_that_were_not_needed_stay_spare():
    cup = Cup(given=[4, 5, 6])
    cup.take("hit", 1)
    assert list(cup.spare) == [5, 6]


def test_two_pools_of_one_stage_get_different_dice():
    cup = Cup(bot=BOT)
    assert faces(cup.take("hit", 4) + cup.take("hit", 5)) == BOT.faces("hit", 0, 9)


@given(st.integers(0, 40), st.integers(0, 40))
def test_a_second_deal_keeps_every_face_that_was_seen(first, second):
    cup = Cup(bot=BOT)
    seen = faces(cup.take("hit", first))
    again = Cup(cup.draws, bot=Seeded("seed", 1, "later"))
    assert faces(again.take("hit", second))[:first] == seen[:second]
    assert again.draws[: len(cup.draws)] == cup.draws
