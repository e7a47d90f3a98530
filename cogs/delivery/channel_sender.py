"""The requests that a table makes of its channel, each within the global limit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from io import BytesIO

import discord
from discord.utils import MISSING

from cogs.delivery.failures import is_denial
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import NO_MENTIONS
from cogs.screens.components import Screen

Attachment = tuple[str, bytes]


@dataclass
class ChannelSender:
    """One channel's requests. A screen is drawn after its wait, so it shows the newest state."""

    _client: discord.Client
    _channel: discord.PartialMessageable
    _renderers: Renderers
    _limiter: RateLimiter
    sends_denied: bool = False

    async def send(
        self,
        draw: Callable[[], Screen],
        purpose: object,
        files: Sequence[Attachment] = (),
        mention: int | None = None,
    ) -> int | None:
        """Post a message. Returns its id, or None after a denial, which `sends_denied` notes.

        Sent again for the same `purpose`, even after a restart, it makes no second message.
        """
        nonce = blake2b(f"{self._channel.id} {purpose}".encode(), digest_size=12).hexdigest()
        pinged = discord.AllowedMentions(users=[discord.Object(mention)] if mention else False)
        send = partial(self._channel.send, nonce=nonce, allowed_mentions=NO_MENTIONS.merge(pinged))
        await self._limiter.wait()
        try:
            sent = await self._renderers.show(
                draw, lambda view: send(view=view, files=_files(files))
            )
        except discord.HTTPException as error:
            if not is_denial(error):
                raise
            self.sends_denied = True
            return None
        return sent.id

    async def edit(
        self, message_id: int, draw: Callable[[], Screen], files: Sequence[Attachment] = ()
    ) -> None:
        target = self._channel.get_partial_message(message_id)
        edit = partial(target.edit, allowed_mentions=NO_MENTIONS)
        await self._limiter.wait()
        await self._renderers.show(draw, lambda view: edit(view=view, attachments=_files(files)))

    async def delete(self, message_id: int) -> None:
        await self._limiter.wait()
        await self._channel.get_partial_message(message_id).delete()

    async def check_guild(self, guild_id: int) -> None:
        """Raises if the bot was removed, which a channel reports as a mere lack of access."""
        await self._limiter.wait()
        await self._client.fetch_guild(guild_id, with_counts=False)


def _files(files: Sequence[Attachment]) -> list[discord.File]:
    return [discord.File(BytesIO(content), name) for name, content in files] or MISSING
