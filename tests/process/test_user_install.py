A_SERVER_WITHOUT_THE_BOT = 999 << 22

RULINGS = {
    "quick": ({"weapons": "bren", "range": "10"}, "6 dice"),
    "odds": ({"weapons": "bren", "range": "10"}, "1 kill and 1 shock"),
    "rule": ({"question": "exploding sixes"}, "12.2"),
    "weapon": ({"name": "sten"}, "SMG"),
    "roll": ({"what": "2d6"}, "2d6"),
}


async def test_rulings_work_in_a_dm_and_on_a_server_that_has_not_added_the_bot(discord):
    await discord.launch()
    for guild in (None, A_SERVER_WITHOUT_THE_BOT):
        for command, (options, says) in RULINGS.items():
            assert says in (await discord.slash(command, guild=guild, **options)).text
