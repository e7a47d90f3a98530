"""A server, and the bot's comings and goings in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from discord import Permissions

from tests.support.fake_discord.channels import Channel, Thread
from tests.support.fake_discord.users import BOT, EVERYONE
from tests.support.fake_discord.wire import Json, encode, snowflake

if TYPE_CHECKING:
    from tests.support.fake_discord.world import World


class Guild:
    def __init__(self, world: World, guild_id: int, name: str, *, available: bool) -> None:
        self.id = guild_id
        self.world = world
        self.name = name
        self.owner_id = snowflake()
        self.channels: list[Channel] = []
        self.events: dict[str, Json] = {}
        self.available = available
        self.has_bot = False
        self.role_holders: dict[int, set[int]] = {}  # By the roles that the bot may give.
        self._bots_role = snowflake()

    def channel(self, name: str = "cards") -> Channel:
        channel = Channel(self, name)
        self.add(channel)
        return channel

    def add(self, channel: Channel) -> None:
        self.channels.append(channel)
        self.world.channels[channel.id] = channel
        channel.announce_state("CREATE")

    def role_for_bot_to_give(self) -> int:
        """Add a role without powers, and give the bot Manage Roles. Do it before the bot starts."""
        role_id = snowflake()
        self.role_holders[role_id] = set()
        return role_id

    def add_bot(self) -> None:
        self.has_bot = True
        self.announce("GUILD_CREATE", encode(self.payload()))

    def remove_bot(self) -> None:
        """Its channels now answer 50001. A bot that is offline hears nothing of it."""
        self.announce("GUILD_DELETE", encode({"id": str(self.id)}))
        self.has_bot = False

    def begin_outage(self) -> None:
        """Mark it unavailable on the gateway, which then carries none of its events."""
        self.announce("GUILD_DELETE", encode(self.stub()))
        self.available = False

    def end_outage(self) -> None:
        self.available = True
        self.announce("GUILD_CREATE", self.arrival())

    def announce(self, event: str, encoded: str) -> None:
        if self.has_bot and self.available:
            self.world.gateway.dispatch(self.id, event, encoded)

    def stub(self) -> Json:
        return {"id": str(self.id), "unavailable": True}

    def arrival(self) -> str:
        """The GUILD_CREATE of a guild that the bot was in already: the flag tells it so."""
        return encode(self.payload() | {"unavailable": False})

    def _roles(self) -> list[Json]:
        bots_rights = Permissions(manage_roles=bool(self.role_holders)).value
        lowest_first = {self.id: EVERYONE} | dict.fromkeys(self.role_holders, 0)
        lowest_first[self._bots_role] = bots_rights
        return [
            {"id": str(role_id), "name": "role", "permissions": str(rights), "position": position}
            for position, (role_id, rights) in enumerate(lowest_first.items())
        ]

    def payload(self) -> Json:
        alive = [each for each in self.channels if not each.deleted]
        threads = [each for each in alive if isinstance(each, Thread)]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner_id),
            "preferred_locale": "en-US",
            "member_count": 1,
            "members": [BOT.member_payload() | {"roles": [str(self._bots_role)]}],
            "roles": self._roles(),
            "channels": [each.payload() for each in alive if not isinstance(each, Thread)],
            "threads": [each.payload() for each in threads if not each.archived],
        }
