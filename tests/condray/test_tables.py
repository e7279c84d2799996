"""Every row of the tables, with the figures written out again."""

import pytest

from tests.condray.drill import chance, dice, expected


@pytest.mark.parametrize(
    ("base", "edge", "halted", "advancing"),
    [
        ("command", 6, [2, 2], [2, 0]),
        ("rifle", 6, [6, 4], [2, 2]),
        ("smg", 3, [8, 2], [6, 0]),
        ("lmg", 6, [8, 8], [2, 2]),
        ("mmg", 6, [12, 12], [0, 0]),
        ("tank-mg", 6, [8, 8], [6, 4]),
    ],
)
def test_factors_go_by_base_range_and_movement(base, edge, halted, advancing):
    assert [dice(base, at) for at in (edge, edge + 0.5)] == halted
    assert [dice(base, at, "advancing") for at in (edge, edge + 0.5)] == advancing


@pytest.mark.parametrize(
    ("base", "mods", "ends"),
    [
        ("command", "", (6, 9, 12)),
        ("rifle", "", (6, 12, 18)),
        ("lmg", "", (9, 18, 27)),
        ("mmg", "", (12, 24, 36)),
        ("tank-mg", "", (9, 18, 27)),
        ("tank-mg", "advancing", (6, 12, 18)),
    ],
)
def test_small_arms_hit_on_4_then_5_then_6(base, mods, ends):
    assert [chance(base, end, mods) for end in ends] == [3, 2, 1]
    assert [chance(base, end + 0.5, mods) for end in ends] == [2, 1, 0]
    assert [chance(base, band, mods) for band in ("short", "medium", "long")] == [3, 2, 1]


def test_an_smg_has_no_medium_range():
    assert [chance("smg", at) for at in (3, 3.5, 6, 6.5)] == [3, 1, 1, 0]


async def test_cover_sets_the_faces_that_confirm(table):
    rows = {"prone": [2, 4, 6], "going-to-ground": [2, 4, 6], "light": [5, 6], "heavy": [6]}
    for cover, faces in (rows | {"open": [1, 2, 3, 4, 5, 6]}).items():
        shot = f"/quick system:condray weapons:rifle range:5 cover:{cover} mods:hits=1"
        kills = {face: (await table.totals(shot, confirm=face))["kills"] for face in range(1, 7)}
        assert [face for face in kills if kills[face]] == faces


@pytest.mark.parametrize(
    ("mods", "left"),
    [
        ("incoming=3", 12),
        ("incoming=7", 11),
        ("incoming=8", 10),
        ("incoming=15 own-cover=light", 11),
        ("incoming=16 own-cover=light", 10),
        ("incoming=23 own-cover=heavy", 11),
        ("incoming=24 own-cover=heavy", 10),
        ("shelled=2", 6),
        ("shelled=3 own-cover=light", 9),
        ("shelled=2 own-cover=heavy", 12),
        ("shelled=3 own-cover=heavy", 9),
        ("medium-guns=2 shelled=1 own-cover=light", 6),
        ("medium-guns=2 own-cover=heavy", 12),
        ("medium-guns=2 shelled=1 own-cover=heavy", 9),
        ("screened=1", 9),
        ("screened=1 own-cover=light", 12),
        ("screened=2 own-cover=light", 9),
        ("screened=3 own-cover=heavy", 9),
        ("screened=1 shelled=1 incoming=4", 5),
    ],
)
def test_suppression_takes_from_twelve_factors(mods, left):
    assert dice("3 rifle", 10, mods) == left


def test_five_batteries_silence_the_rifles_and_leave_the_mmg_seven():
    assert [dice("rifle", at, "shelled=5") for at in (6, 7)] == [1, 0]
    assert dice("3 rifle + mmg", 7, "shelled=5") == 7


def test_the_least_accurate_dice_are_lost_first():
    assert expected("rifle + mmg", 10, "incoming=16") == {"dice": 12, "hits": 6, "kills": 6}


@pytest.mark.parametrize(
    ("gun", "number", "light", "medium", "heavy"),
    [
        ("light-at", 4, 24, 12, None),
        ("medium-at", 3, 60, 30, 15),
        ("heavy-at", 2, 72, 72, 36),
        ("very-heavy-at", 2, 72, 72, 36),
        ("rocket", 1, 6, 6, 6),
    ],
)
def test_a_gun_kills_each_armour_out_to_its_own_range(gun, number, light, medium, heavy):
    for armour, end in {"soft": light, "light": light, "medium": medium, "heavy": heavy}.items():
        assert expected(gun, (end or 0) + 0.5, f"armour={armour}") is None
        if end:
            totals = expected(gun, end, f"armour={armour}")
            assert (totals["dice"], totals["kills"]) == (number, totals["hits"])


def test_every_gun_hits_by_one_table():
    ranges = (12, 12.5, 24, 24.5, 48, 72)
    assert [chance("heavy-at", at, "armour=light") for at in ranges] == [3, 2, 2, 1, 1, 1]
    assert chance("rocket", 6, "armour=heavy") == 3


@pytest.mark.parametrize(
    ("mods", "left"),
    [
        ("incoming=4", 2),
        ("shelled=3", 0),
        ("incoming=99 own-cover=light", 1),
        ("shelled=12 own-cover=heavy", 1),
        ("tank incoming=99 shelled=9 screened=9", 3),
        ("tank advancing", 2),
    ],
)
def test_towed_guns_are_suppressed_and_tanks_are_not(mods, left):
    assert dice("medium-at", 10, f"armour=light {mods}") == left


@pytest.mark.parametrize(
    ("weapon", "mods", "arc"),
    [
        ("tank-mg", "", 30),
        ("medium-at", "tank armour=light", 45),
        ("medium-at", "assault-gun armour=light", 30),
    ],
)
def test_a_vehicle_fires_only_within_its_arc(weapon, mods, arc):
    assert expected(weapon, 5, f"{mods} angle={arc}")
    assert not expected(weapon, 5, f"{mods} angle={arc + 1}")
    assert expected(weapon, 5, f"{mods} angle={arc + 1} anyway")


def test_a_vehicle_cannot_fire_on_infantry_that_have_not_shown_themselves():
    assert not expected("tank-mg", 5, "unseen")


def test_small_arms_hurt_only_soft_vehicles():
    assert expected("mmg", 5, "armour=soft")
    assert not expected("mmg", 5, "armour=light anyway")


def test_a_battery_needs_a_score_that_goes_by_its_target():
    troops = {"exposed": 4, "going-to-ground": 3, "prone": 2, "light": 2, "heavy": 1}
    assert {cover: chance("light-gun", cover=cover, of="kills") for cover in troops} == troops
    for armour, total, faces in [
        ("soft", "kills", 4),
        ("light", "kills", 2),
        ("medium", "immobilised", 2),
        ("heavy", "immobilised", 1),
    ]:
        assert chance("light-gun", mods=f"armour={armour}", of=total) == faces
    assert expected("medium-gun", mods="armour=heavy")["kills"] == 0
    assert dice("2 medium-mortar + light-gun", mods="bases=4") == 12


async def test_a_ranging_shot_scatters_and_names_its_zone(table):
    for battery, mods, faces, fall, zone, splash in [
        ("light-mortar", "", [3, 3], "on target", 3, 1),
        ("medium-mortar", "", [1, 6], "2″ short and 3″ right", 6, 1),
        ("light-gun", "", [4, 2], "1″ long and 1″ left", 6, 1),
        ("medium-gun", "far", [3, 5], "4″ right", 6, 2),
    ]:
        shot = f"/quick system:condray weapons:{battery} mods:ranging {mods}"
        reply = await table.roll(shot, ranging=faces)
        assert reply.headline.endswith(f": {fall}.")
        assert f"zone is {zone}″" in reply.text
        assert f"within {splash}″" in reply.text


def test_the_players_may_adjust_the_dice_or_give_their_hits():
    assert dice("rifle + mmg", 10, "adjust=-6") == 10
    assert dice("light-gun", mods="bases=2 adjust=1") == 3
    assert expected("rifle", 5, "hits=4", "prone") == {"dice": 0, "hits": 4, "kills": 2}
    assert expected("rifle", 5, "adjust=-6") is None


def test_the_largest_shot_has_exact_odds_and_a_larger_one_is_refused():
    assert expected("20 rifle + 6 lmg + 6 mmg", 15, cover="light")["dice"] == 200
    assert expected("17 mmg", 15) is None


async def test_vehicles_move_by_their_row(condray):
    for row, speeds in {
        "heavy": (15, 10, 5),
        "italian-medium": (20, 15, 10),
        "medium": (25, 18, 15),
        "cruiser": (30, 20, 15),
        "m3-light": (35, 25, 15),
        "armoured-car": (40, 15, 10),
        "half-track": (40, 15, 10),
        "unarmoured": (45, 10, 5),
    }.items():
        for pace, inches in zip(("road", "field", "rough"), speeds, strict=True):
            reply = await condray.do(f"/move unit:A2 pace:{pace} mods:speed={row}")
            assert f"up to {inches} inches" in reply.headline


async def test_hatches_and_cannon_each_take_a_third_and_infantry_have_two_paces(condray):
    for order, inches in [
        ("unit:A2 pace:road mods:firing", 17),
        ("unit:A2 pace:road mods:buttoned", 17),
        ("unit:A2 pace:road mods:firing", 12),
        ("unit:A2 pace:rough mods:speed=heavy firing", 3),
        ("unit:A2 pace:rough mods:no-buttoned", 5),
        ("unit:A1 pace:march", 3),
        ("unit:A1 pace:rush", 5),
    ]:
        assert f"up to {inches} inches" in (await condray.do(f"/move {order}")).headline
