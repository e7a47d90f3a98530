"""The requests that one live message makes of its channel."""

import asyncio
from dataclasses import dataclass

import discord

from bot.domain.items import Item
from cogs.delivery.api import Api, Draw, Token
from cogs.delivery.failures import FAILURES, is_denial
from cogs.delivery.rate_limiter import RateLimiter

_TOKEN_PATIENCE_SECONDS = 1


@dataclass
class ChannelSender:
    """Sends, edits and deletes in one channel, and keeps the token of the latest tap."""

    _api: Api
    _item: Item
    _channel_id: int
    _limiter: RateLimiter
    sends_denied: bool = False
    may_be_overwritten: bool = False  # An edit that was given up could still arrive.
    _token: tuple[int, Token] | None = None

    def keep_token(self, message_id: int, token: Token) -> None:
        self._token = message_id, token

    def token_for(self, message_id: int | None) -> Token | None:
        """The kept token, if it belongs to this message and has not expired."""
        tapped, token = self._token or (None, None)
        return token if token and tapped == message_id and token.is_live else None

    async def send(self, draw: Draw, purpose: object) -> int | None:
        """Post a message. Returns its id, or None after a denial, which `sends_denied` notes.

        Sent again for the same `purpose`, even after a restart, it makes no second message.
        """
        try:
            return await self._api.send(self._channel_id, draw, (tuple(self._item), purpose))
        except discord.HTTPException as error:
            if not is_denial(error):
                raise
            self.sends_denied = True
            return None

    async def edit(self, message_id: int, draw: Draw, *, final: bool) -> None:
        """Edit a message, with a tap's token if the global rate limit is tight.

        A slow edit by token is abandoned and could arrive late, so a `final` edit never uses one.
        """
        token = self.token_for(message_id)
        if token and self._limiter.is_tight and not final:
            try:
                # Unlike a request with the bot's token, this kind is safe to cancel.
                async with asyncio.timeout(_TOKEN_PATIENCE_SECONDS):
                    await self._api.edit_by(token, draw)
            except FAILURES as error:
                self._token, self.may_be_overwritten = None, isinstance(error, TimeoutError)
            else:
                return
        await self._api.edit(self._channel_id, message_id, draw)

    async def delete(self, message_id: int) -> None:
        await self._api.delete(self._channel_id, message_id)

    async def check_guild(self) -> None:
        await self._api.check_guild(self._item.guild_id)
