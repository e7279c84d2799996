"""Hidden units on Discord. The referee's tests cover each way of asking."""


async def test_a_hidden_unit_is_in_no_message_that_the_other_side_sees_until_it_acts(club):
    await club.seat()
    unit = {"side": "2", "name": "Ambush", "weapons": "mg42", "men": "3", "hidden": True}
    await club.slash("unit add", by=club.two, **unit)
    assert "Ambush" in (await club.slash("status", by=club.two)).content
    assert await club.suggest("fire", "firer", "amb", by=club.two)

    for command in ("status", "log", "last"):
        await club.slash(command)
    assert await club.suggest("fire", "target", "amb") == []
    for viewer in (club.one, club.watcher):
        assert not [m for m in club.channel.history(viewer=viewer) if "Ambush" in m.content]

    await club.slash("fire", by=club.two, firer="Ambush", target="B1", range="9", cover="open")
    assert "Ambush fires on B1" in club.newest.content
    assert "Ambush" in (await club.slash("status")).content
