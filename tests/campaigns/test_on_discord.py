import json
import re

import discord


async def test_five_battles_are_fought_and_the_books_balance(club):
    boss, log = club.moderator, club.guild.create_text_channel("reports")
    await club.slash("campaign create", by=boss, name="Orchard Road", log=log)
    lists = {"Able": "british", "Bruno": "german", "Charlie": "us-1944", "Dmitri": "soviet"}
    for number, (name, force) in enumerate(lists.items()):
        player = (club.one, club.two)[number % 2]
        await club.slash("campaign enlist", by=boss, force=force, name=name, player=player)
    room = club.env.bot.get_channel(club.channel.id)
    for name in ("north", "south"):
        await room.create_thread(name=name, type=discord.ChannelType.public_thread)
    await club.env.settle()
    north, south = club.channel.threads

    async def start(thread, first, second):
        await club.slash(
            "game start", channel=thread, campaign="orchard", side1=first, side2=second
        )

    async def finish(thread, firer, target):
        shot = {"range": "10", "cover": "open", "mods": "hits=4", "dice": "66116"}
        assert (
            "2 killed"
            in (
                await club.slash("fire", channel=thread, firer=firer, target=target, **shot)
            ).content
        )
        return await club.slash("game end", channel=thread, winner="1")

    await start(north, "Able", "Bruno")
    await start(south, "Charlie", "Dmitri")
    await finish(south, "U1", "S1.rifles")
    ending = await finish(north, "B1", "G1.rifles")
    assert "31 fit, 1 resting, 1 lost" in ending.content
    result = {
        "side1": "Bruno",
        "side2": "Charlie",
        "winner": "draw",
        "losses1": "8",
        "losses2": "5",
    }
    await club.slash("campaign report", by=club.two, **result)
    await club.slash("campaign replacements", by=boss, force="Bruno", men="3")
    await club.restart()
    await start(north, "Dmitri", "Able")
    await finish(north, "S1", "B2.rifles")
    await start(north, "Bruno", "Able")
    await finish(north, "G1", "B3.rifles")
    await club.slash("campaign amend", by=boss, battle="3", losses1="12", winner="Charlie")

    expected = {
        "Able": (33, 1, 2),
        "Bruno": (29, 0, 7),
        "Charlie": (36, 2, 2),
        "Dmitri": (30, 0, 1),
    }
    for name, counts in expected.items():
        text = (await club.slash("campaign roster", force=name)).content
        numbers = re.search(
            r"(\d+) fit, (\d+) resting, (\d+) lost.*Began with (\d+), and has had (\d+)",
            text,
            re.DOTALL,
        )
        *now, starting, replacements = map(int, numbers.groups())
        assert (tuple(now), sum(now)) == (counts, starting + replacements)
    assert len(log.history()) == 6
    standings = await club.slash("campaign standings")
    assert "player-1**: won 3 of 5" in standings.content
    assert standings.attachments
    assert "amended" in (await club.tap(standings, "History")).content


async def test_a_game_still_ends_if_the_log_channel_is_closed_to_the_bot(club):
    boss, log = club.moderator, club.guild.create_text_channel("reports")
    await club.slash("campaign create", by=boss, name="Mill Lane", log=log)
    for force in ("british", "german"):
        await club.slash("campaign enlist", by=boss, force=force, player=club.one)
    await club.slash("game start", campaign="Mill Lane", side1="British", side2="German")
    club.env.inject_error("POST", f"/channels/{log.id}/messages", status=403, code=50013)
    assert "wins" in (await club.slash("game end", winner="2")).content
    assert "may not post there" in club.last.followups[-1].content
    assert await club.game() is None


async def test_a_report_by_buttons_counts_once_when_tapped_twice(club):
    await club.slash("campaign create", name="Mill Lane")
    for force in ("british", "german"):
        await club.slash("campaign enlist", force=force)
    picker = await club.slash("campaign report", losses1="1", losses2="2")
    for label in ("British", "German"):
        picker = await club.tap(picker, label)
    # The picker outlives its first tap, as it does when the second is already on its way.
    club.env.inject_error("DELETE", "/webhooks/*", status=404)
    await club.tap(picker, "Draw")
    assert "battle 1" in club.last.followups[0].content
    assert "has changed" in (await club.tap(picker, "Draw")).content


async def test_every_other_campaign_command_answers(club):
    await club.slash("campaign create", name="Mill Lane")
    await club.slash("campaign enlist", force="british", name="Able")
    for command, options, says in [
        ("players", {"force": "Able", "player": club.two}, "played by player-2"),
        ("promote", {"force": "Able", "post": "Sergeant", "name": "Leader One"}, "is Leader One"),
        ("merge", {"force": "Able", "unit": "PIAT", "into": "Section 1"}, "No men would move"),
        ("settings", {"lost": "1/3"}, "1/3 are lost"),
        ("list", {}, "1 force"),
        ("end", {}, "ends"),
    ]:
        assert says in (await club.slash(f"campaign {command}", **options)).content
    data = await (await club.slash("campaign export")).attachments[0].read()
    assert json.loads(data)["name"] == "Mill Lane"
    await club.slash("campaign delete", campaign="Mill Lane")
    assert "imported" in (await club.slash("campaign import", file=("c.json", data))).content
