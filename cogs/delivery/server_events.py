"""The requests that put something among a server's scheduled events."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from bot.runtime.discord_internals import Json
from cogs.delivery.api import Api

_EVENTS = "/guilds/{guild_id}/scheduled-events"
_EVENT = _EVENTS + "/{event_id}"


class ServerEvent(NamedTuple):
    """What an event says. Times are whole Unix seconds."""

    name: str
    description: str
    location: str
    starts_at: int
    ends_at: int


@dataclass(frozen=True)
class ServerEvents:
    """One server's events. All but the listing needs the permission Create Events."""

    _api: Api
    _guild_id: int

    async def made_by(self, user_id: int) -> dict[int, ServerEvent]:
        """The events outside voice channels that somebody has made, by their ids."""
        found = await self._api.request(f"GET {_EVENTS}", guild_id=self._guild_id)
        return {
            int(each["id"]): _read(each)
            for each in found
            if each.get("creator_id") == str(user_id) and each.get("entity_metadata")
        }

    async def create(self, event: ServerEvent) -> int:
        body = _written(event) | {
            "entity_type": discord.EntityType.external.value,
            "privacy_level": discord.PrivacyLevel.guild_only.value,
        }
        made = await self._api.request(f"POST {_EVENTS}", body, guild_id=self._guild_id)
        return int(made["id"])

    async def edit(self, event_id: int, event: ServerEvent) -> None:
        ids = {"guild_id": self._guild_id, "event_id": event_id}
        await self._api.request(f"PATCH {_EVENT}", _written(event), **ids)

    async def delete(self, event_id: int) -> None:
        await self._api.request(f"DELETE {_EVENT}", guild_id=self._guild_id, event_id=event_id)


def _written(event: ServerEvent) -> Json:
    return {
        "name": event.name,
        "description": event.description,
        "entity_metadata": {"location": event.location},
        "scheduled_start_time": datetime.fromtimestamp(event.starts_at, UTC).isoformat(),
        "scheduled_end_time": datetime.fromtimestamp(event.ends_at, UTC).isoformat(),
    }


def _read(event: Json) -> ServerEvent:
    def moment(field: str) -> int:
        return int(datetime.fromisoformat(event[field]).timestamp()) if event.get(field) else 0

    return ServerEvent(
        event["name"],
        event.get("description") or "",
        event["entity_metadata"].get("location", ""),
        moment("scheduled_start_time"),
        moment("scheduled_end_time"),
    )
