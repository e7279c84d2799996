"""Spoken results, the table's own dice and centimetres."""

from types import SimpleNamespace

from enfilade_cogs import delivery

SHOT = {"firer": "B1", "target": "G1", "range": "14", "cover": "light"}


async def test_only_a_public_results_first_line_is_spoken(club):
    await club.seat()
    await club.tap(await club.slash("game settings"), "Speak results")
    shot = await club.slash("fire", **SHOT)
    assert shot.message.tts
    assert "\n" not in shot.content
    assert "To hit" in shot.embeds[0].description
    assert not (await club.tap(shot, "Why?")).message.tts
    assert not (await club.slash("status")).message.tts


async def test_a_late_result_is_still_spoken_and_is_the_newest_message(club):
    await club.seat()

    async def answer_late(interaction):
        await delivery.defer(interaction, private=False)
        spoken = {"content": "Late.", "tts": True, "allowed_mentions": bot.allowed_mentions}
        await delivery.deliver(interaction, [spoken], private=False, deferred_privately=False)

    bot = club.env.bot
    bot.get_cog("Enfilade games").desk = SimpleNamespace(command=lambda i, *_: answer_late(i))
    await club.slash("status")
    assert [(m.content, m.tts) for m in club.channel.history()] == [("Late.", True)]


async def test_a_table_that_rolls_its_own_dice_gives_them_in_a_form(club):
    await club.seat()
    await club.slash("game settings", dice="own")
    waiting = await club.slash("move", unit="B1", pace="normal")
    assert "roll 2 dice" in waiting.content
    assert "no face 9" in (await club.fill(waiting, "Enter faces", "9 1")).content
    waiting = await club.fill(waiting, "Enter faces", "6")
    assert "roll 1 die" in waiting.content
    assert "11 inches" in (await club.fill(waiting, "Enter faces", "5", by=club.two)).content
    waiting = await club.slash("fire", **SHOT)
    assert "B1 fires on G1" in (await club.tap(waiting, "Bot rolls")).content
    assert not (await club.game()).waiting


async def test_centimetres_are_shown_beside_inches(club):
    await club.seat()
    await club.slash("game settings", units="cm")
    picker = await club.slash("fire", firer="B1", target="G1", cover="open")
    assert "Up to 18″ (46 cm, close)" in (await club.tap(picker, "Up to 18″ (46 cm)")).content
    assert (await club.slash("fire", **SHOT | {"range": "30cm"})).content.count("cm") == 1
    moved = await club.slash("move", unit="B2", pace="normal", dice="55")
    assert "10 inches (25 cm)" in moved.content
