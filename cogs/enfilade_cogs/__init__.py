"""Enfilade on Discord. In your own bot: `await bot.load_extension("enfilade_cogs")`."""

from discord.ext import commands

from enfilade.app.settings import HostSettings
from enfilade_cogs.client import add_cogs


async def setup(bot: commands.Bot) -> None:
    await add_cogs(bot, HostSettings().database)
