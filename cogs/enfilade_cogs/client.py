"""The bot itself."""

import logging
from pathlib import Path
from typing import Any

import discord
from discord.ext import commands

from enfilade.app.referee import Referee
from enfilade_cogs.caretaker import Caretaker
from enfilade_cogs.desk import Desk
from enfilade_cogs.topics import TOPICS

log = logging.getLogger(__name__)


async def add_cogs(bot: commands.Bot, database: Path, seed: str | None = None) -> None:
    desk = Desk(await Referee.open(database, seed))
    await bot.add_cog(desk)
    await bot.add_cog(Caretaker(bot, desk))
    for topic in TOPICS:
        cog: commands.Cog = topic(desk)
        for command in cog.get_app_commands():
            if bot.tree.get_command(command.name):
                log.warning("This bot has its own /%s, so Enfilade's is left out", command.name)
                cog.__cog_app_commands__.remove(command)
        await bot.add_cog(cog)


class Enfilade(commands.Bot):
    def __init__(self, database: Path, seed: str | None = None, **options: Any) -> None:
        super().__init__(
            # With no prefix to listen for, discord.py asks for no message intent.
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self._database, self._seed = database, seed

    async def setup_hook(self) -> None:
        await add_cogs(self, self._database, self._seed)
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.warning("Discord kept the old list of commands: %s", error)
