"""`enfilade run`."""

import asyncio
import logging

import aiohttp
import discord

from enfilade.app.settings import HostSettings
from enfilade.core.refusal import Refusal
from enfilade_cogs.client import Enfilade

HOW_TO_GET_A_TOKEN = """\
1. Open https://discord.com/developers/applications and choose New Application.
2. Under Bot, choose Reset Token, and copy it.
3. Put DISCORD_TOKEN=<the token> in the environment, or in a file called .env here.
To try Enfilade with no account: enfilade play --demo"""


def run_bot(settings: HostSettings) -> None:
    if not settings.token:
        raise Refusal(f"Enfilade needs a Discord bot token.\n{HOW_TO_GET_A_TOKEN}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.INFO)
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise Refusal(f"Discord did not accept that token.\n{HOW_TO_GET_A_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise Refusal(f"Discord cannot be reached ({error}). Check the network.") from None


async def _serve(settings: HostSettings) -> None:
    async with Enfilade(settings.database) as bot:
        await bot.start(settings.token)
