"""The one cog that talks to the referee: interactions in, messages out."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from dataclasses import replace
from typing import Any, cast

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from enfilade.app.catalogue import COMMANDS
from enfilade.app.referee import Referee
from enfilade.app.replies import Reply, refusal
from enfilade.app.requests import Person, Request, Tap, Upload
from enfilade.app.text_files import check_size
from enfilade.core.refusal import Refusal
from enfilade.store.database import StoreError
from enfilade_cogs import components, delivery
from enfilade_cogs.log_channel import post_copy
from enfilade_cogs.markup import clip
from enfilade_cogs.messages import NOBODY, Message, as_files, messages_for, with_chart

log = logging.getLogger(__name__)

DEFER_AFTER_S = 1.5
"""Discord allows 3 seconds, and the journey there and back takes some of them."""

CHART_PATIENCE_S = 0.8
"""A chart that takes longer follows its text."""

Channel = app_commands.AppCommandChannel | app_commands.AppCommandThread

_CHOICE_LENGTH = 100
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Desk(commands.Cog, name="Enfilade"):
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._in_hand: set[asyncio.Task[Any]] = set()

    async def cog_unload(self) -> None:
        await self.finish_orders()
        await self.referee.close()

    async def finish_orders(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand)

    async def command(
        self, interaction: discord.Interaction, name: str, values: Mapping[str, object]
    ) -> None:
        request = request_of(interaction, name, values)
        file = next((v for v in values.values() if isinstance(v, discord.Attachment)), None)
        if not all(_may_post(v) for v in values.values() if isinstance(v, Channel)):
            why = refusal("You cannot post in that channel, so I will not. Pick one where you can.")
            await self._answer(interaction, request, _just(why))
            return
        await self._answer(interaction, request, self._decide(request, file))

    async def suggest(
        self, interaction: discord.Interaction, name: str, option: str, typed: str
    ) -> list[app_commands.Choice[str]]:
        request = request_of(interaction, name, dict(iter(interaction.namespace)))
        return [
            app_commands.Choice(name=clip(choice.label, _CHOICE_LENGTH), value=choice.value)
            for choice in await self.referee.complete(request, option, typed)
        ]

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data = cast("dict[str, Any]", interaction.data or {})
        custom_id = str(data.get("custom_id", ""))
        if interaction.type not in _TAPS or not custom_id.startswith(components.PREFIX):
            return
        try:
            tap = await self.referee.decode(components.code_in(custom_id))
        except (Refusal, StoreError) as why:
            text = (
                str(why) if isinstance(why, Refusal) else "I could not reach my records. Try again."
            )
            await self._answer(
                interaction, request_of(interaction, "help", {}), _just(refusal(text))
            )
            return
        if tap.prompt and interaction.type is discord.InteractionType.component:
            await interaction.response.send_modal(components.form_for(tap, custom_id))
            return
        request = replace(request_of(interaction, tap.command, _filled(tap, data)), tap=tap)
        await self._answer(interaction, request, self._decide(request, None))

    async def _decide(self, request: Request, file: discord.Attachment | None) -> Reply:
        if file:
            try:
                check_size(file.size)
                request = replace(request, upload=Upload(file.filename, await file.read()))
            except Refusal as why:
                return refusal(str(why))
            except (discord.HTTPException, aiohttp.ClientError):
                return refusal("Discord would not give me that file. Attach it again.")
        return await self.referee.handle(request)

    async def _answer(
        self, interaction: discord.Interaction, request: Request, deciding: Awaitable[Reply]
    ) -> None:
        task = asyncio.current_task()
        assert task is not None
        self._in_hand.add(task)
        work = asyncio.create_task(self._compose(interaction, request, deciding))
        try:
            deferred = None
            await asyncio.wait([work], timeout=DEFER_AFTER_S)
            if not work.done():
                command = COMMANDS.get(request.command)
                deferred = bool(command and command.private)
                await delivery.defer(interaction, private=deferred)
            reply, messages, late_chart = await work
            try:
                edit_last = await delivery.deliver(
                    interaction,
                    messages,
                    private=reply.private,
                    deferred_privately=deferred,
                    from_picker=bool(request.tap and request.tap.picking),
                )
                if late_chart and (files := as_files((await late_chart).files)):
                    await edit_last(attachments=files)
            finally:
                if trouble := await post_copy(interaction, reply):
                    await interaction.followup.send(
                        trouble, ephemeral=True, allowed_mentions=NOBODY
                    )
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # The order stands, and /last shows it. An error's own text could hold a token.
            status = getattr(error, "status", type(error).__name__)
            log.warning(
                "The reply to /%s at %s was lost (%s)", request.command, request.place, status
            )
        finally:
            self._in_hand.discard(task)

    async def _compose(
        self, interaction: discord.Interaction, request: Request, deciding: Awaitable[Reply]
    ) -> tuple[Reply, list[Message], asyncio.Task[Reply] | None]:
        reply = shown = await deciding
        view = await self._view(reply, request)
        allowed, limit, late = interaction.app_permissions, interaction.filesize_limit, None
        if reply.chart:
            drawing = asyncio.create_task(with_chart(reply, allowed))
            await asyncio.wait([drawing], timeout=CHART_PATIENCE_S)
            shown, late = (drawing.result(), None) if drawing.done() else (reply, drawing)
        return reply, messages_for(shown, view, allowed, limit), late

    async def _view(self, reply: Reply, request: Request) -> discord.ui.View | None:
        if not reply.rows:
            return None
        try:
            codes = await self.referee.encode(components.taps_in(reply.rows), request)
        except StoreError:
            log.exception("Sending a reply without its buttons")
            return None
        return components.view_of(reply.rows, codes)


def request_of(
    interaction: discord.Interaction, name: str, values: Mapping[str, object]
) -> Request:
    user, rights = interaction.user, interaction.permissions
    # A direct message is a server of one, whose owner manages it.
    alone = interaction.guild_id is None
    manager = alone or rights.administrator or rights.manage_guild
    moderator = manager or rights.manage_messages or rights.manage_channels or rights.manage_threads
    people = [v for v in values.values() if isinstance(v, discord.User | discord.Member)]
    return Request(
        name,
        {k: str(v) for k, v in values.items() if isinstance(v, str | int | float)}
        | {k: str(v.id) for k, v in values.items() if isinstance(v, Channel)},
        Person(str(user.id), user.display_name, moderator, manager),
        str(interaction.channel_id),
        f"user:{user.id}" if alone else str(interaction.guild_id),
        str(interaction.id),
        has_buttons=True,
        nominee=Person(str(people[0].id), people[0].display_name) if people else None,
    )


def _may_post(channel: Channel) -> bool:
    rights = channel.permissions
    in_thread = isinstance(channel, app_commands.AppCommandThread)
    return rights.send_messages_in_threads if in_thread else rights.send_messages


def _filled(tap: Tap, data: Mapping[str, Any]) -> dict[str, str]:
    if not tap.fills:
        return dict(tap.options)
    typed = components.typed_in(data.get("components", ()))
    separator = " " if tap.fills == "mods" else ", "
    return {**tap.options, tap.fills: typed or separator.join(data.get("values", ()))}


async def _just(reply: Reply) -> Reply:
    return reply
