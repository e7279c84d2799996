"""Autocomplete knows the game."""


def values(suggested):
    return [choice["value"] for choice in suggested]


async def test_units_are_offered_with_their_men_and_shock(club):
    await club.seat()
    await club.arrange("/unit set B2.rifles men:4 shock:3")
    first, *_ = await club.suggest("fire", "firer", "section 2")
    assert (first["value"], first["name"]) == ("B2", "B2 · Section 2, 8 men, 3 shock")


async def test_targets_are_the_enemies_of_the_firer_or_else_of_the_player(club):
    await club.seat()
    for by, filled, letter in [(club.one, {}, "G"), (club.one, {"firer": "G1"}, "B")]:
        found = values(await club.suggest("fire", "target", by=by, **filled))
        assert {value[0] for value in found} == {letter}


async def test_only_ammunition_that_is_short_is_offered(club):
    await club.seat()
    await club.arrange("/unit set B1 ammo:grenade=1")
    assert values(await club.suggest("resupply", "unit")) == ["B1"]
    assert values(await club.suggest("resupply", "ammo", unit="B1")) == ["grenade"]


async def test_a_label_sent_in_place_of_its_value_is_understood(club):
    await club.seat()
    await club.arrange("/unit set G2 name:Left · flank")
    firer, *_ = await club.suggest("fire", "firer", "b1")
    target, *_ = await club.suggest("fire", "target", "flank", firer=firer["name"])
    shot = await club.slash(
        "fire", firer=firer["name"], target=target["name"], range="14”", cover="Light"
    )
    assert "B1 fires on Left · flank" in shot.content


async def test_what_is_typed_after_a_label_in_a_list_is_kept(club):
    await club.seat()
    first, *_ = await club.suggest("bombard", "targets", "g1")
    second, *_ = await club.suggest("bombard", "targets", f"{first['name']} light, g2")
    assert second["value"] == "G1 light, G2"
    await club.slash("bombard", targets=f"{second['name']} hard")
    board = (await club.slash("status")).content
    assert "falling on G1 and G2" in board
    assert "hard cover" in board


async def test_nothing_is_offered_without_a_game(club):
    assert await club.suggest("fire", "firer") == []
    assert "british-1944" in values(await club.suggest("game start", "side1", "brit"))
