"""**Preferences**, in a member's profile."""

from dataclasses import dataclass

from bot.services.preferences import PreferenceService
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publishers import Publishers
from cogs.screens.profile.preferences import preferences


@dataclass(frozen=True)
class PreferenceHandlers:
    """Shows and changes a member's preferences."""

    _preferences: PreferenceService
    _publishers: Publishers

    async def show(self, reply: Responder) -> None:
        await reply.show(lambda: preferences(reply.tr, self._preferences.get(*reply.owner)))

    async def switch(self, reply: Responder, name: str, on: bool) -> None:
        """Turn one preference on or off, and show them all.

        The member's tables are redrawn, so that it applies at once to their private hand.
        """
        await self._preferences.change(reply.guild_id, reply.person, {name: on})
        await self.show(reply)
        for publisher in self._publishers.in_guild(reply.guild_id):
            if publisher.snapshot.is_seated(reply.person.user_id):
                publisher.redraw()
