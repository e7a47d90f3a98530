"""The bot's requests to Discord's HTTP API: messages, threads and answers to interactions."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import discord

from bot.runtime.discord_internals import Json, Upload, bot_request, token_request
from cogs.delivery.failures import Failure, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.screens.components import Screen
from cogs.screens.forms import Form

_TOKEN_SECONDS = 14 * 60  # Discord allows 15.
_PRIVATE, _COMPONENTS_V2 = 1 << 6, 1 << 15
_MOST_NONCES = 5
_MESSAGES = "/channels/{channel_id}/messages"
_NO_FILES_HERE = (50013, 40005)  # Attach Files is denied, or the file is too large.


class Outgoing(NamedTuple):
    """The content of a message that is to be sent, or edited into an existing one."""

    screen: Screen
    files: Sequence[Upload] | None = None  # None leaves those of an edited message as they are.
    # The users to notify. If there are any, the screen must be one text and then rows of buttons.
    pinged: Sequence[int] = ()
    as_text: Callable[[], Screen] | None = None  # What to send if Discord refuses the files.


Draw = Callable[[], Outgoing]
_Request = Callable[[Json, Sequence[Upload]], Awaitable[Any]]


class Response(IntEnum):
    """The kinds of first response to an interaction."""

    NEW_MESSAGE = 4
    THINKING = 5
    NOTHING = 6
    EDIT = 7
    FORM = 9


class Token(NamedTuple):
    """An interaction's token, which can edit one message for a quarter of an hour.

    Requests made with it do not count towards Discord's global rate limit.
    """

    secret: str
    expires_at: float
    message: str = "@original"

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        """The token of an interaction that has just arrived. It edits the first response."""
        return cls(interaction.token, time.monotonic() + _TOKEN_SECONDS)

    @property
    def is_live(self) -> bool:
        return time.monotonic() < self.expires_at


@dataclass(frozen=True)
class Api:
    """Makes requests to Discord through the rate limiter.

    Content is passed as a function, `draw`, which is called after any wait for the limiter, so that
    the newest state is sent. If Discord refuses a message's emojis or pictures, it is sent again
    without them.
    """

    _client: discord.Client
    _renderers: Renderers
    _limiter: RateLimiter
    _nonce_key: str
    _falls_back: bool = True

    def without_fallbacks(self) -> Self:
        """A copy that raises when Discord refuses emojis or pictures, and does not resend."""
        return replace(self, _falls_back=False)

    async def send(
        self, channel_id: int, draw: Draw, purpose: object, reply_to: int | None = None
    ) -> int:
        """Post a message, perhaps as a reply to another, and return its id.

        The message's nonce is made from the `repr` of `purpose`. Sending again for the same purpose
        within a few minutes, even after a restart, thus returns the first message and posts no
        second one, unless the first has been deleted.
        """

        def request(nonce: str, body: Json, files: Sequence[Upload]) -> Awaitable[Any]:
            body |= {"nonce": nonce, "enforce_nonce": True}
            if reply_to:
                body["message_reference"] = {"message_id": reply_to, "fail_if_not_exists": False}
            return bot_request(
                self._client, f"POST {_MESSAGES}", body, files, channel_id=channel_id
            )

        deleted = 0
        while True:
            named = f"{self._nonce_key} {channel_id} {purpose!r} {deleted}"
            nonce = blake2b(named.encode(), digest_size=12).hexdigest()
            try:
                sent = await self._deliver(draw, partial(request, nonce), self._limiter.run)
            except discord.HTTPException as error:
                # "Unknown message" means that the nonce is that of a deleted one: try the next.
                deleted += 1
                if failure_kind(error) is not Failure.MESSAGE_GONE or deleted == _MOST_NONCES:
                    raise
            else:
                return int(sent["id"])

    async def edit(self, channel_id: int, message_id: int, draw: Draw) -> None:
        route = f"PATCH {_MESSAGES}/{{message_id}}"
        edit = partial(
            bot_request, self._client, route, channel_id=channel_id, message_id=message_id
        )
        await self._deliver(draw, edit, self._limiter.run)

    async def delete(self, channel_id: int, message_id: int) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        await self._limiter.run(channel.get_partial_message(message_id).delete)

    async def pin(self, channel_id: int, message_id: int) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        await self._limiter.run(channel.get_partial_message(message_id).pin)

    async def create_thread(self, parent_id: int, name: str, minutes: int) -> int:
        """Create a public thread that belongs to no message, and return its id.

        Discord archives it after `minutes` without activity.
        """
        parent, kinds = self._client.get_channel(parent_id), discord.ChannelType
        is_news = isinstance(parent, discord.TextChannel) and parent.is_news()
        kind = kinds.news_thread if is_news else kinds.public_thread
        body = {"name": name, "type": kind.value, "auto_archive_duration": minutes}
        route = "POST /channels/{channel_id}/threads"
        create = partial(bot_request, self._client, route, body, channel_id=parent_id)
        return int((await self._limiter.run(create))["id"])

    async def own_threads(self, guild_id: int, parent_id: int) -> dict[int, str]:
        """The bot's active threads in a channel, as their names by their ids."""
        route = "GET /guilds/{guild_id}/threads/active"
        found = await self._limiter.run(
            partial(bot_request, self._client, route, guild_id=guild_id)
        )
        ours = str(parent_id), str(self._client.user and self._client.user.id)
        threads = (
            each for each in found["threads"] if (each["parent_id"], each["owner_id"]) == ours
        )
        return {int(thread["id"]): thread["name"] for thread in threads}

    async def archive_thread(self, thread_id: int) -> None:
        route, body = "PATCH /channels/{channel_id}", {"archived": True}
        await self._limiter.run(
            partial(bot_request, self._client, route, body, channel_id=thread_id)
        )

    async def delete_thread(self, thread_id: int) -> None:
        """Delete a thread. This needs Manage Threads, even if the bot has made it."""
        route = "DELETE /channels/{channel_id}"
        await self._limiter.run(partial(bot_request, self._client, route, channel_id=thread_id))

    async def check_thread_member(self, thread_id: int, user_id: int) -> None:
        """Raise `discord.HTTPException` if the person is not a member of the thread."""
        route = "GET /channels/{channel_id}/thread-members/{user_id}"
        await self._limiter.run(
            partial(bot_request, self._client, route, channel_id=thread_id, user_id=user_id)
        )

    async def check_member(self, guild_id: int, user_id: int) -> None:
        """Raise `discord.HTTPException` if the person is not a member of the server."""
        route = "GET /guilds/{guild_id}/members/{user_id}"
        await self._limiter.run(
            partial(bot_request, self._client, route, guild_id=guild_id, user_id=user_id)
        )

    async def set_role(self, guild_id: int, user_id: int, role_id: int, *, held: bool) -> None:
        """Give a member a role, or take it. Doing either twice changes nothing."""
        method = "PUT" if held else "DELETE"
        route = f"{method} /guilds/{{guild_id}}/members/{{user_id}}/roles/{{role_id}}"
        ids = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
        await self._limiter.run(lambda: bot_request(self._client, route, None, (), **ids))

    async def check_guild(self, guild_id: int) -> None:
        """Raise `discord.HTTPException` if the bot has been removed from the server.

        A request to one of its channels would report only a lack of access.
        """
        await self._limiter.run(partial(self._client.fetch_guild, guild_id, with_counts=False))

    async def request(self, route: str, body: Json | None = None, **ids: int) -> Any:
        """Make a request that has no method here. `route` is as for `bot_request`."""
        return await self._limiter.run(partial(bot_request, self._client, route, body, (), **ids))

    async def respond(
        self, tap: discord.Interaction, kind: Response, draw: Draw | None, *, private: bool = False
    ) -> int | None:
        """Make an interaction's first response. Returns the id of the message, if it is new."""
        route, token = "POST /interactions/{}/callback", (tap.id, tap.token)
        query = {"with_response": "1"} if kind is Response.NEW_MESSAGE else None

        def request(body: Json, files: Sequence[Upload]) -> Awaitable[Any]:
            if private:
                body = _private(body)
            data = {"data": body} if body else {}
            return token_request(self._client, route, token, {"type": kind, **data}, files, query)

        run = self._limiter.run_now
        if draw:
            outcome = await self._deliver(draw, request, run)
        else:
            outcome = await run(partial(request, {}, ()))
        return int(outcome["resource"]["message"]["id"]) if query else None

    async def open_form(self, tap: discord.Interaction, form: Form) -> None:
        """Make a form the interaction's first response."""
        route, token = "POST /interactions/{}/callback", (tap.id, tap.token)
        body = {"type": Response.FORM, "data": form}
        await self._limiter.run_now(partial(token_request, self._client, route, token, body))

    async def follow_up(self, token: Token, draw: Draw) -> int:
        """Add a private message at the bottom of the channel, and return its id."""

        def request(body: Json, files: Sequence[Upload]) -> Awaitable[Any]:
            return self._webhook("POST", "", token, _private(body), files, {"wait": "1"})

        return int((await self._deliver(draw, request, self._limiter.run_now))["id"])

    async def edit_by(self, token: Token, draw: Draw) -> int:
        """Edit the message that a token belongs to, and return the message's id."""
        request = partial(self._webhook, "PATCH", f"/messages/{token.message}", token)
        await self._limiter.sit_out_ban()
        return int((await self._deliver(draw, request, self._limiter.run_now))["id"])

    async def delete_by(self, token: Token) -> None:
        """Delete the message that a token belongs to."""
        await self._limiter.sit_out_ban()
        await self._webhook("DELETE", f"/messages/{token.message}", token)

    async def is_private(self, token: Token) -> bool:
        """Ask Discord whether the message that a token belongs to is ephemeral."""
        message = await self._webhook("GET", f"/messages/{token.message}", token)
        return bool(message["flags"] & _PRIVATE)

    def _webhook(self, method: str, path: str, token: Token, *sent: Any) -> Awaitable[Any]:
        """Make a request with an interaction's token. `sent` is the body, files and query."""
        owner = self._client.application_id or 0, token.secret
        return token_request(self._client, f"{method} /webhooks/{{}}{path}", owner, *sent)

    async def _deliver(
        self, draw: Draw, request: _Request, run: Callable[[Callable[[], Any]], Awaitable[Any]]
    ) -> Any:
        """Draw a message and send it, leaving out emojis or pictures if Discord refuses them.

        `run` is the limiter's method that decides when each attempt is made.
        """
        with_emojis = with_pictures = True
        has_files = False

        def attempt() -> Awaitable[Any]:
            nonlocal has_files
            screen, files, pinged, as_text = draw()
            if as_text and not with_pictures:
                screen, files = as_text(), ()
            has_files = bool(files and as_text)
            if not with_emojis:
                screen = self._renderers.without_emojis(screen)
            return request(_body(Outgoing(screen, files, pinged)), files or ())

        while True:
            try:
                return await run(attempt)
            except discord.HTTPException as error:
                if not self._falls_back:
                    raise
                bad_form = failure_kind(error) is Failure.BAD_FORM
                if with_emojis and bad_form and "emoji" in error.text.lower():
                    with_emojis = False
                elif has_files and (bad_form or error.code in _NO_FILES_HERE):
                    with_pictures = False
                else:
                    raise


def _body(message: Outgoing) -> Json:
    """The JSON body of a request that sends or edits a message."""
    screen, files, pinged, _ = message
    body: Json = {"components": screen, "flags": _COMPONENTS_V2, "allowed_mentions": {"parse": []}}
    if pinged:
        # Sent as plain content, since a Components V2 message's push notification has no text.
        mentions = {"parse": [], "users": [*map(str, pinged)]}
        body = {
            "content": screen[0]["content"],
            "components": screen[1:],
            "allowed_mentions": mentions,
        }
    if files is not None:
        body["attachments"] = [{"id": n, "filename": name} for n, (name, _) in enumerate(files)]
    return body


def _private(body: Json) -> Json:
    """The same body, flagged as ephemeral."""
    return body | {"flags": body.get("flags", 0) | _PRIVATE}
