"""What the bot asks of a table's channel, each request kept to the global pace."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from io import BytesIO

import discord

from bot.app import RamsBot
from cogs.delivery.faults import is_refusal
from cogs.delivery.pace import Pace
from cogs.delivery.pictures import Pictures
from cogs.delivery.reply import NO_MENTIONS
from cogs.screens.parts import Screen

Attachment = tuple[str, bytes]


class Outlet:
    """Screens are drawn after the wait for a slot, so that they show the newest state."""

    def __init__(self, bot: RamsBot, pictures: Pictures, pace: Pace, channel_id: int) -> None:
        self.sends_refused = False
        self._bot = bot
        self._channel = bot.get_partial_messageable(channel_id)
        self._pictures = pictures
        self._pace = pace

    async def send(
        self,
        draw: Callable[[], Screen],
        purpose: object,
        *,
        attachments: Sequence[Attachment] = (),
        mention: int | None = None,
    ) -> int | None:
        """The message's id, or None after a refusal, which `sends_refused` remembers.

        Sent again for the same `purpose`, even after a restart, it makes no second message.
        """
        nonce = blake2b(f"{self._channel.id} {purpose}".encode(), digest_size=12).hexdigest()
        mentions = NO_MENTIONS
        if mention:
            mentions = mentions.merge(discord.AllowedMentions(users=[discord.Object(mention)]))
        await self._pace.wait()
        try:
            sent = await self._pictures.show(
                draw,
                lambda view: self._channel.send(
                    view=view, nonce=nonce, allowed_mentions=mentions, files=_files(attachments)
                ),
            )
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            self.sends_refused = True
            return None
        return sent.id

    async def edit(
        self, message_id: int, draw: Callable[[], Screen], attachments: Sequence[Attachment] = ()
    ) -> None:
        target = self._channel.get_partial_message(message_id)
        await self._pace.wait()
        await self._pictures.show(
            draw,
            lambda view: target.edit(
                view=view,
                allowed_mentions=NO_MENTIONS,
                attachments=_files(attachments) or discord.utils.MISSING,
            ),
        )

    async def delete(self, message_id: int) -> None:
        await self._pace.wait()
        await self._channel.get_partial_message(message_id).delete()

    async def check_server(self, guild_id: int) -> None:
        """Raises if the bot was removed, which a channel reports as a mere lack of access."""
        await self._pace.wait()
        await self._bot.fetch_guild(guild_id, with_counts=False)


def _files(attachments: Sequence[Attachment]) -> list[discord.File]:
    return [discord.File(BytesIO(content), filename) for filename, content in attachments]
