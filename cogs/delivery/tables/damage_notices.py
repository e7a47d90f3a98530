"""Telling players that their table was damaged, and taking its messages down."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.posts import DamageNotice
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.services.tables.damage import DamageService
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.renderers import Renderers
from cogs.screens.components import message

_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class DamageNotices:
    """Posts each notice that is owed, also those left from before a restart."""

    _api: Api
    _renderers: Renderers
    _damage: DamageService
    _background: Background

    def start(self) -> None:
        """Post the notices that are owed now, and from now on each new one."""
        self._damage.set_aside.add(lambda _: self._post_soon())
        self._post_soon()

    def _post_soon(self) -> None:
        self._background.schedule("damage", 0, self._post_all)

    async def _post_all(self) -> None:
        try:
            for notice in await self._damage.notices_owed():
                for channel_id in notice.channel_ids:
                    await self._post(notice, channel_id)
                await self._damage.note_told(notice)
        except (*FAILURES, StorageError) as error:
            log.warning("News of a damaged table is held up (%s)", describe(error))
            self._background.schedule("damage", _RETRY_SECONDS, self._post_all)

    async def _post(self, notice: DamageNotice, channel_id: int) -> None:
        """Post a notice and delete the table's messages. Only a temporary failure is raised."""
        tr = self._renderers.get(notice.guild_id, notice.language).tr
        called = " ".join(f"<@{user_id}>" for user_id in notice.user_ids)
        screen = message(f"{tr('table-damaged')}\n{called}".rstrip())
        try:
            news = partial(Outgoing, screen, pinged=notice.user_ids)
            await self._api.send(channel_id, news, ("damaged", notice.table_id))
        except FAILURES as error:
            if failure_kind(error) is Failure.PASSING:
                raise
            log.warning(
                "Table %d: its players cannot be told (%s)", notice.table_id, describe(error)
            )
        for message_id in notice.message_ids:
            with suppress(*FAILURES):
                await self._api.delete(channel_id, message_id)
