"""Text channels and threads, and the states in which they refuse the bot."""

from __future__ import annotations

import asyncio
from abc import abstractmethod
from typing import TYPE_CHECKING

from discord import Permissions

from tests.support.fake_discord.changes import Signal
from tests.support.fake_discord.messages import Files, Message
from tests.support.fake_discord.users import BOT, EVERYONE, User
from tests.support.fake_discord.wire import Json, encode, refusal, snowflake, timestamp

if TYPE_CHECKING:
    from tests.support.fake_discord.guilds import Guild
    from tests.support.fake_discord.world import World


class MessageChannel:
    """Any place that holds messages. It refuses nothing and announces nothing."""

    bot = BOT
    """The only bot that can reach it."""

    def __init__(self, world: World) -> None:
        self.id = snowflake()
        self.world = world
        self.messages: dict[int, Message] = {}
        self.nonces: dict[str, Message] = {}
        self._changes: Signal[Message] = Signal()

    @property
    def public(self) -> list[Message]:
        """The bot's messages that everyone sees, oldest first."""
        return [each for each in self.visible_to(self.bot) if each.author is self.bot]

    def private(self, user: User) -> list[Message]:
        """The user's ephemeral messages, oldest first."""
        return [each for each in self.visible_to(user) if each.owner is user]

    def visible_to(self, user: User) -> list[Message]:
        shown = (each for each in self.messages.values() if not each.dismissed)
        return [each for each in shown if each.owner in (None, user)]

    def changed(self) -> asyncio.Future[Message]:
        """Resolves with the first message here to be sent, edited or deleted after this call."""
        return self._changes.next()

    def note_change(self, message: Message) -> None:
        self._changes.fire(message)
        for watcher in self.world.watchers:
            watcher(message)

    def location(self) -> Json:
        """The fields by which a message says where it is."""
        return {"channel_id": str(self.id)}

    def check_access(self) -> None:
        """Raise Discord's error if the bot may not use the channel."""

    def check_edit(self) -> None:
        self.check_access()

    def check_send(self, files: Files) -> None:
        self.check_access()

    def announce(self, event: str, encoded: str) -> None:
        """Tell the bot of a message."""

    @abstractmethod
    def payload(self) -> Json: ...


class Channel(MessageChannel):
    """A server's text channel."""

    _EVENT = "CHANNEL"
    _PERMISSION_TO_SEND = "send_messages"

    def __init__(self, guild: Guild, name: str) -> None:
        super().__init__(guild.world)
        self.guild = guild
        self.name = name
        self.deleted = False
        self.shows_thread_notices = False
        """Whether a thread that the bot makes leaves Discord's "started a thread" line here."""
        self._allowed = 0
        self._denied = 0

    def say(self, user: User) -> Message:
        return Message(self, author=user).post({"content": "hello"}, {})

    def thread(self, name: str = "thread", *, owner_id: int = 0) -> Thread:
        thread = Thread(self, name, owner_id or self.guild.owner_id)
        self.guild.add(thread)
        return thread

    def delete(self) -> None:
        """Delete it with its threads and messages, for which no events are sent."""
        self.announce_state("DELETE")
        for channel in self.guild.channels:
            if channel is self or (isinstance(channel, Thread) and channel.parent is self):
                channel.deleted = True
                channel.messages.clear()

    def forbid_sending(self) -> None:
        """Sends get 50013. Edits need no such permission, so they go on."""
        self.deny("send_messages", "send_messages_in_threads")

    def deny(self, *permissions: str) -> None:
        """Set which permissions the bot lacks. Without `view_channel` everything gets 50001."""
        self._denied = Permissions(**dict.fromkeys(permissions, True)).value
        self.announce_state("UPDATE")

    def allow(self, *permissions: str) -> None:
        """Set which permissions the bot has beyond everybody's, such as `manage_threads`."""
        self._allowed = Permissions(**dict.fromkeys(permissions, True)).value
        self.announce_state("UPDATE")

    @property
    def app_permissions(self) -> Permissions:
        return Permissions(EVERYONE & ~self._denied | self._allowed)

    def check_access(self) -> None:
        if self.deleted:
            raise refusal(10003)
        if not (self.guild.has_bot and self.app_permissions.view_channel):
            raise refusal(50001)

    def check_send(self, files: Files) -> None:
        self.check_access()
        allowed = self.app_permissions
        if not getattr(allowed, self._PERMISSION_TO_SEND) or (files and not allowed.attach_files):
            raise refusal(50013)

    def location(self) -> Json:
        return super().location() | {"guild_id": str(self.guild.id)}

    def announce(self, event: str, encoded: str) -> None:
        """Tell the bot of a message, if it can see the channel."""
        if self.app_permissions.view_channel:
            self.guild.announce(event, encoded)

    def announce_state(self, change: str) -> None:
        self.guild.announce(f"{self._EVENT}_{change}", encode(self.payload()))

    def payload(self) -> Json:
        allow, deny = str(self._allowed), str(self._denied)
        overwrite = {"id": str(BOT.id), "type": 1, "allow": allow, "deny": deny}
        return {
            "id": str(self.id),
            "guild_id": str(self.guild.id),
            "type": 0,
            "name": self.name,
            "position": 0,
            "permission_overwrites": [overwrite] if self._allowed or self._denied else [],
        }


class Thread(Channel):
    """A public thread. Its permissions are its parent's."""

    _EVENT = "THREAD"
    _PERMISSION_TO_SEND = "send_messages_in_threads"

    def __init__(self, parent: Channel, name: str, owner_id: int) -> None:
        super().__init__(parent.guild, name)
        self.owner_id = owner_id
        self.parent = parent
        self.archived = False
        self.locked = False
        self.member_ids = {owner_id}

    def archive(self) -> None:
        """Edits get 50083 until somebody sends a message."""
        self._become(archived=True, locked=self.locked)

    def lock(self) -> None:
        """Sends and edits get 160005."""
        self._become(archived=self.archived, locked=True)

    def reopen(self) -> None:
        self._become(archived=False, locked=False)

    def _become(self, *, archived: bool, locked: bool) -> None:
        self.archived, self.locked = archived, locked
        self.announce_state("UPDATE")

    def deny(self, *permissions: str) -> None:
        self.parent.deny(*permissions)

    @property
    def app_permissions(self) -> Permissions:
        return self.parent.app_permissions

    def check_edit(self) -> None:
        super().check_edit()
        if self.locked or self.archived:
            raise refusal(160005 if self.locked else 50083)

    def check_send(self, files: Files) -> None:
        super().check_send(files)
        if self.locked:
            raise refusal(160005)

    def announce(self, event: str, encoded: str) -> None:
        if event == "MESSAGE_CREATE" and self.archived and not self.locked:
            self.reopen()
        super().announce(event, encoded)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "guild_id": str(self.guild.id),
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner_id),
            "type": 11,
            "name": self.name,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(),
            },
        }
