"""A message: what it says, who can see it, and how it changes."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tests.support.fake_discord import components
from tests.support.fake_discord.changes import Signal
from tests.support.fake_discord.components import Button
from tests.support.fake_discord.users import BOT, User
from tests.support.fake_discord.wire import Json, encode, refusal, snowflake, timestamp

if TYPE_CHECKING:
    from tests.support.fake_discord.channels import MessageChannel

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
THREAD_CREATED = 18
Files = Mapping[str, bytes]


class Message:
    """Always shows its newest state. It has an `owner` if it is ephemeral."""

    def __init__(
        self,
        channel: MessageChannel,
        *,
        author: User = BOT,
        owner: User | None = None,
        kind: int = 0,
    ) -> None:
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.owner = owner
        self.files: Files = {}
        self.pinged: list[int] = []
        self.edits = 0
        self.changed_at = time.monotonic()
        self.deleted = False
        self.is_pinned = False
        self.dismissed = False
        self.encoded = ""
        self._attachment_ids: dict[str, str] = {}
        self._parts: list[Json] = []
        self._changes: Signal[Message] = Signal()
        self._payload: Json = {
            "id": str(self.id),
            **channel.location(),
            "author": author.payload(),
            "type": kind,
            "flags": EPHEMERAL if owner else 0,
            "timestamp": timestamp(),
            "edited_timestamp": None,
            "content": "",
            "components": [],
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
        }

    def __repr__(self) -> str:
        return f"<Message {self.text!r} {[button.label for button in self.buttons]}>"

    @property
    def text(self) -> str:
        """The content and the text displays, a line break between each."""
        pieces = [self._payload["content"], *components.texts(self._parts)]
        return "\n".join(filter(None, pieces))

    @property
    def content(self) -> str:
        """What a push notification shows."""
        return str(self._payload["content"])

    @property
    def buttons(self) -> list[Button]:
        return components.buttons(self._parts)

    @property
    def loading(self) -> bool:
        """Whether it is still the "thinking" placeholder of a deferred answer."""
        return bool(self._payload["flags"] & LOADING)

    def button(self, label: str) -> Button | None:
        """The first button with this label, or with an emoji of this name."""
        return next((each for each in self.buttons if label in (each.label, each.emoji)), None)

    def changed(self) -> asyncio.Future[Message]:
        """Resolves at the first edit or deletion after this call."""
        return self._changes.next()

    def dismiss(self) -> None:
        """Close an ephemeral message, which the bot is not told of and can still edit."""
        self.dismissed = True

    def delete(self) -> None:
        if self.deleted:
            raise refusal(10008)
        self.deleted = True
        del self.channel.messages[self.id]
        where = {"id": str(self.id), **self.channel.location()}
        self._announce("MESSAGE_DELETE", encode(where))

    def post(self, body: Json, files: Files) -> Message:
        self._write(body, files)
        self.pinged = _pinged(self.text, body.get("allowed_mentions"))
        self.channel.messages[self.id] = self
        self._announce("MESSAGE_CREATE", self.encoded)
        return self

    def edit(self, body: Json, files: Files) -> Message:
        if self.deleted:
            raise refusal(10008)
        self._write(body, files, edited=timestamp())
        self.edits += 1
        self._announce("MESSAGE_UPDATE", self.encoded)
        return self

    def _write(self, body: Json, uploads: Files, edited: str | None = None) -> None:
        """Take the fields that the body names: all of them or, if it is refused, none."""
        payload: Json = self._payload | {"edited_timestamp": edited}
        for key, empty in (("content", ""), ("components", []), ("embeds", [])):
            if key in body:
                payload[key] = body[key] or empty
        asked = (body.get("flags") or 0) & ~EPHEMERAL
        payload["flags"] = payload["flags"] & (EPHEMERAL | COMPONENTS_V2) | asked
        parts = components.flatten(payload["components"])
        files = {**self._kept_files(body), **uploads}
        _check(payload, parts, files)
        self.channel.world.quirks.check(parts, edit=edited is not None)
        self._attachment_ids |= {name: str(snowflake()) for name in uploads}
        payload["attachments"] = [self._attachment(name, data) for name, data in files.items()]
        self._payload, self._parts, self.files = payload, parts, files
        self.encoded = encode(payload)

    def _kept_files(self, body: Json) -> Files:
        if "attachments" not in body:
            return self.files
        kept = {str(each["id"]) for each in body["attachments"] or ()}
        return {n: data for n, data in self.files.items() if self._attachment_ids[n] in kept}

    def _attachment(self, name: str, data: bytes) -> Json:
        url = f"attachment://{name}"
        described = {"id": self._attachment_ids[name], "filename": name, "size": len(data)}
        return described | {"url": url, "proxy_url": url}

    def _announce(self, event: str, encoded: str) -> None:
        self.changed_at = time.monotonic()
        if self.owner is None:
            self.channel.announce(event, encoded)
        self._changes.fire(self)
        self.channel.note_change(self)


def _pinged(text: str, allowed: Json | None) -> list[int]:
    """The ids of the people whom a new message notifies."""
    mentioned = re.findall(r"<@(\d+)>", text)
    if allowed is not None and "users" not in allowed.get("parse", ()):
        mentioned = [each for each in mentioned if each in map(str, allowed.get("users", ()))]
    return list(map(int, mentioned))


def _check(payload: Json, parts: list[Json], files: Files) -> None:
    classic = payload["content"] or payload["embeds"]
    if not (classic or parts or files or payload["flags"] & LOADING):
        raise refusal(50006)
    if payload["flags"] & COMPONENTS_V2:
        if classic:
            raise refusal(50035, "a Components V2 message has no content or embeds")
    elif any(top["type"] != components.ACTION_ROW for top in payload["components"]):
        raise refusal(50035, "these components need the Components V2 flag")
    if len(payload["content"]) > 2000:
        raise refusal(50035, "the content is over 2000 characters")
    components.check(parts, files)
