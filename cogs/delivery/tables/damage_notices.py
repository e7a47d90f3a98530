"""Telling players that their table was damaged, and taking its messages down."""

from contextlib import suppress
from dataclasses import dataclass

from bot.domain.notices import Notice
from bot.services.tables.damage import DamageService
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import FAILURES
from cogs.delivery.renderers import Renderers
from cogs.screens.components import message


@dataclass(frozen=True)
class DamageNotices:
    """Words the notices that `DamageService` owes."""

    _api: Api
    _renderers: Renderers
    _damage: DamageService

    async def word(self, notice: Notice) -> Outgoing | None:
        """Delete the table's messages, and return the news that takes their place."""
        remains = await self._damage.remains_of(notice.item.id)
        if remains is None:
            return None
        for message_id in remains.message_ids:
            with suppress(*FAILURES):
                await self._api.delete(notice.channel_id, message_id)
        tr = self._renderers.get(remains.guild_id, remains.language).tr
        called = " ".join(f"<@{user_id}>" for user_id in remains.user_ids)
        screen = message(f"{tr('table-damaged')}\n{called}".rstrip())
        return Outgoing(screen, pinged=remains.user_ids)
