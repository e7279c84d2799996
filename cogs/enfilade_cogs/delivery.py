"""Getting messages to Discord within its three seconds, and to the right eyes."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import aiohttp
import discord

from enfilade_cogs.messages import Message

LOST = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a send raises once discord.py has given up on it."""


async def defer(interaction: discord.Interaction, *, private: bool) -> None:
    await interaction.response.defer(ephemeral=private, thinking=True)


async def deliver(
    interaction: discord.Interaction,
    messages: Sequence[Message],
    *,
    private: bool,
    deferred_privately: bool | None = None,
    from_picker: bool = False,
) -> Callable[..., Awaitable[object]]:
    """Gives the means to edit the last message."""
    edit_last: Callable[..., Awaitable[object]] = interaction.edit_original_response
    first, *rest = messages
    source = interaction.message
    picker = from_picker and source is not None and source.flags.ephemeral
    spent = False
    # A refusal with no buttons of its own leaves the picker there for another try.
    if deferred_privately is None and picker and private and _can_replace_a_picker(first):
        await interaction.response.edit_message(**_as_edit(first))
    elif deferred_privately is None and picker and not private:
        # A token can delete only its own response, so make the picker that response.
        await interaction.response.defer()
        rest, spent = [first, *rest], True
    elif deferred_privately is None:
        await interaction.response.send_message(**first, ephemeral=private)
    elif deferred_privately == private and not first.get("tts"):
        await interaction.edit_original_response(**_as_edit(first))
    else:
        # A deferral has fixed who sees its message, and an edit is never spoken.
        await interaction.edit_original_response(
            content="Answered privately." if private else "Done."
        )
        rest, spent = [first, *rest], True
    for message in rest:
        edit_last = (await interaction.followup.send(**message, ephemeral=private, wait=True)).edit
    if spent:
        with suppress(discord.HTTPException):
            await interaction.delete_original_response()
    return edit_last


def _can_replace_a_picker(message: Message) -> bool:
    return "view" in message and "files" not in message


def _as_edit(message: Message) -> Message:
    edit = {"view": None, **message}
    edit.pop("tts", None)
    if files := edit.pop("files", None):
        edit["attachments"] = files
    return edit
