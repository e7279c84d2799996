"""Getting messages to Discord within its three seconds, and to the right eyes."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from enfilade_cogs.messages import Message


async def defer(interaction: discord.Interaction, *, private: bool) -> None:
    await interaction.response.defer(ephemeral=private, thinking=True)


async def deliver(
    interaction: discord.Interaction,
    messages: Sequence[Message],
    *,
    private: bool,
    deferred_privately: bool | None = None,
    from_picker: bool = False,
) -> None:
    first, *rest = messages
    source = interaction.message
    picker = source if from_picker and source and source.flags.ephemeral else None
    if deferred_privately is None and picker and private and "files" not in first:
        await interaction.response.edit_message(**_as_edit(first))
        picker = None
    elif deferred_privately is None:
        await interaction.response.send_message(**first, ephemeral=private)
    elif deferred_privately == private:
        await interaction.edit_original_response(**_as_edit(first))
    else:
        # A deferral has already fixed who sees its message, and this reply is for others.
        await interaction.edit_original_response(
            content="Answered privately." if private else "Done."
        )
        rest = [first, *rest]
    for message in rest:
        await interaction.followup.send(**message, ephemeral=private)
    if picker and not private:
        with suppress(discord.HTTPException):
            await interaction.followup.delete_message(picker.id)


def _as_edit(message: Message) -> Message:
    edit = {"view": None, **message}
    edit.pop("tts", None)
    if files := edit.pop("files", None):
        edit["attachments"] = files
    return edit
