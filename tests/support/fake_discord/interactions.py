"""A command or a tap: its event, its answer, and its token."""

import asyncio
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any, Literal, Self

from tests.support.fake_discord.changes import Signal
from tests.support.fake_discord.channels import Channel
from tests.support.fake_discord.messages import EPHEMERAL, LOADING, Files, Message
from tests.support.fake_discord.users import APPLICATION_ID, User
from tests.support.fake_discord.wire import Json, encode, encode_with, refusal, snowflake

SECONDS_TO_ANSWER = 3.0
_TOKEN_SECONDS = 15 * 60

How = Literal["message", "thinking", "deferred", "update", "form"]
_CALLBACKS: dict[int, How] = {4: "message", 5: "thinking", 6: "deferred", 7: "update", 9: "form"}


class Unanswered(AssertionError):
    """The user saw "This interaction failed"."""


class Interaction:
    """Already on its way to the bot. Await it to wait for the answer."""

    def __init__(self, user: User, channel: Channel, data: Json, tapped: Message | None) -> None:
        self.id = snowflake()
        self.token = f"token-{self.id}"
        self.user = user
        self.channel = channel
        self.data = data
        self.tapped = tapped
        self.sent_at = time.monotonic()
        self.answered_at: float | None = None
        self.how: How | None = None
        self.follow_ups: list[Message] = []
        self._original: Message | None = None
        self._dead_with = 0
        self._answered: Signal[None] = Signal()

    def __repr__(self) -> str:
        return f"<Interaction of {self.user.name}: {self.data}, answered: {self.how}>"

    def __await__(self) -> Generator[Any, None, Self]:
        if not (yield from self.answered().__await__()):
            raise Unanswered(repr(self))
        return self

    async def answered(self) -> bool:
        """Wait for the answer or for its deadline, and tell which came first."""
        if self.how is None:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.sent_at + SECONDS_TO_ANSWER - time.monotonic()):
                    await self._answered.next()
        return self.how is not None

    @property
    def delay(self) -> float | None:
        """Seconds from the tap to its answer."""
        return None if self.answered_at is None else self.answered_at - self.sent_at

    @property
    def message(self) -> Message:
        """The `@original`: the answer if that was a new message, else the tapped one."""
        if self._original is None:
            raise Unanswered(repr(self))
        return self._original

    @property
    def outlived(self) -> bool:
        return time.monotonic() - self.sent_at > _TOKEN_SECONDS

    def expire(self, code: Literal[10015, 50027] = 50027) -> None:
        self._dead_with = code

    def deliver(self) -> None:
        """Send the event. Call it again and the bot gets the same interaction twice."""
        payload = self._payload()
        tapped = self.tapped
        encoded = encode_with(payload, "message", tapped.encoded) if tapped else encode(payload)
        self.channel.guild.announce("INTERACTION_CREATE", encoded)

    def answer(self, callback: int, body: Json, files: Files) -> None:
        if self.how is not None:
            raise refusal(40060)
        now = time.monotonic()
        if now - self.sent_at > SECONDS_TO_ANSWER:
            raise refusal(10062)
        how = _CALLBACKS.get(callback)
        self._original = self._carry_out(how, body, files)
        self.how, self.answered_at = how, now
        self._answered.fire(None)

    def check_token(self) -> None:
        if self.how is None:
            raise refusal(10015)
        if self._dead_with or self.outlived:
            raise refusal(self._dead_with or 50027)
        if self.channel.deleted:
            raise refusal(10003)

    def follow_up(self, body: Json, files: Files) -> Message:
        """The first one after "thinking" fills the placeholder, whose audience it keeps."""
        fills = self.message.loading  # If it has been deleted, that fails with 10008.
        message = self.message.edit(body, files) if fills else self._post(body, files)
        self.follow_ups.append(message)
        return message

    def _carry_out(self, how: How | None, body: Json, files: Files) -> Message:
        if self.channel.deleted:
            raise refusal(10003)
        if how == "message":
            return self._post(body, files)
        if how == "thinking":
            return self._post({"flags": (body.get("flags") or 0) & EPHEMERAL | LOADING}, {})
        if how is None or self.tapped is None:
            raise refusal(50035, "this interaction takes no callback of that type")
        return self.tapped.edit(body, files) if how == "update" else self.tapped

    def _post(self, body: Json, files: Files) -> Message:
        owner = self.user if (body.get("flags") or 0) & EPHEMERAL else None
        return Message(self.channel, owner=owner).post(body, files)

    def _payload(self) -> Json:
        guild_id = str(self.channel.guild.id)
        return {
            "id": str(self.id),
            "application_id": APPLICATION_ID,
            "type": 3 if self.tapped else 2,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "guild_id": guild_id,
            "guild": {"id": guild_id, "locale": "en-US", "features": []},
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "member": self.user.member_payload(),
            "app_permissions": str(self.channel.app_permissions.value),
            "locale": self.user.locale,
            "guild_locale": "en-US",
            "context": 0,
            "authorizing_integration_owners": {"0": guild_id},
            "attachment_size_limit": 10 * 1024 * 1024,
        }


Option = str | int | float | bool | User
_OPTION_TYPES: dict[type, int] = {str: 3, int: 4, bool: 5, User: 6, float: 10}


def command_data(command: str, options: dict[str, Option]) -> Json:
    """The `data` of a slash command such as "rams new"."""
    name, *path = command.split()
    nested: list[Json] = [
        {
            "name": key,
            "type": _OPTION_TYPES[type(value)],
            "value": str(value.id) if isinstance(value, User) else value,
        }
        for key, value in options.items()
    ]
    for depth, word in enumerate(reversed(path)):
        nested = [{"name": word, "type": 2 if depth else 1, "options": nested}]
    named = [value for value in options.values() if isinstance(value, User)]
    resolved = {
        "users": {str(user.id): user.payload() for user in named},
        "members": {str(user.id): user.member_payload() for user in named},
    }
    return {"id": APPLICATION_ID, "name": name, "type": 1, "options": nested, "resolved": resolved}
