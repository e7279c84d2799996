"""`enfilade run`."""

import asyncio
import logging
import re
import signal
from contextlib import suppress

import aiohttp
import discord

from enfilade.app.settings import HostSettings
from enfilade.core.refusal import Refusal
from enfilade_cogs.client import Enfilade

log = logging.getLogger(__name__)

HOW_TO_GET_A_TOKEN = """\
1. Open https://discord.com/developers/applications and choose New Application.
2. Under Bot, choose Reset Token, and copy it.
3. Put DISCORD_TOKEN=<the token> in the environment, or in a file called .env here.
To try Enfilade with no account: enfilade play --demo"""

_BAD_TOKEN = f"Discord did not accept that token.\n{HOW_TO_GET_A_TOKEN}"
_AUTHENTICATION_FAILED = 4004


def run_bot(settings: HostSettings) -> None:
    if not settings.token:
        raise Refusal(f"Enfilade needs a Discord bot token.\n{HOW_TO_GET_A_TOKEN}")
    if not re.fullmatch("[!-~]+", settings.token):
        raise Refusal(f"That token has a space or a stray character in it.\n{HOW_TO_GET_A_TOKEN}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.INFO)
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise Refusal(_BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise Refusal(_BAD_TOKEN) from None
        raise Refusal(f"Discord closed the connection for good, with code {closed.code}.") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise Refusal(f"Discord cannot be reached ({error}). Check the network.") from None


async def _serve(settings: HostSettings) -> None:
    async with Enfilade(settings.database) as bot:
        serving = asyncio.create_task(bot.start(settings.token))

        def stop() -> None:
            log.info("Stopping once the orders in hand are answered")
            serving.cancel()

        # Windows has no such handlers. There, Ctrl-C cancels this task to the same end.
        with suppress(NotImplementedError):
            for asked_to_stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(asked_to_stop, stop)
        with suppress(asyncio.CancelledError):
            await serving
