"""`/rams preferences`."""

from dataclasses import dataclass

from bot.services.preferences import PreferenceService
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publishers import Publishers
from cogs.screens.preferences import preferences


@dataclass(frozen=True)
class PreferenceHandlers:
    """Shows and changes a member's preferences."""

    _preferences: PreferenceService
    _publishers: Publishers

    async def show(self, reply: Responder, changes: dict[str, bool]) -> None:
        """Save any `changes`, which are by field of `Preferences`, and show the preferences.

        A change redraws the member's tables, so that it applies at once to their private hand.
        """
        guild_id, user_id = reply.guild_id, reply.person.user_id
        if changes:
            await self._preferences.change(guild_id, reply.person, changes)
        await reply.show(lambda: preferences(reply.tr, self._preferences.get(guild_id, user_id)))
        for publisher in self._publishers.in_guild(guild_id):
            if changes and publisher.snapshot.is_seated(user_id):
                publisher.redraw()

    async def switch(self, reply: Responder, name: str, on: bool) -> None:
        """Turn one preference on or off, and show them all."""
        await self.show(reply, {name: on})
