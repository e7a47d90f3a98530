"""The live message of one panel."""

import logging
import time
from dataclasses import dataclass

import discord

from bot.domain.club.panels import Panel
from bot.runtime.allowance import Allowance
from bot.services.club.panels import PanelService
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import Failure, describe, failure_kind
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.live.source import StationarySource
from cogs.screens.components import Screen

_REVIVED_EVERY_SECONDS = 3600

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PanelDelivery:
    """The dependencies that all panels' publishers share."""

    client: discord.Client
    api: Api
    messages: LiveMessages
    panels: PanelService


class PanelPublisher(StationarySource):
    """Shows the screen that it was last given, in a message that stays in place and is pinned."""

    def __init__(self, panel: Panel, delivery: PanelDelivery) -> None:
        super().__init__(panel.item, panel.channel_id)
        self.panel = panel
        self.updated_at = time.monotonic()
        self.is_given_up = False
        self._delivery = delivery
        self._screen: Screen = []
        self._pin_asked_for = panel.pinned_id
        self._revivals = Allowance(1, seconds=_REVIVED_EVERY_SECONDS)
        self.message = delivery.messages.add(self, is_new=delivery.panels.take_is_new(panel))

    def show(self, screen: Screen) -> bool:
        """Bring the message up to date, and return whether the screen is a new one."""
        is_new, self._screen = screen != self._screen, screen
        self.updated_at = time.monotonic()
        if self.message.placement.keeps_vanishing and self._revivals.take():
            self.message.note_tapped(may_post=True)  # There is no message left to tap.
        self.message.redraw()
        return is_new

    # The methods of `MessageSource`.

    def draw(self) -> Outgoing:
        return Outgoing(self._screen)

    async def after_update(self) -> None:
        """Pin a new message, once. A moderator who unpins it has the last word."""
        self.updated_at = time.monotonic()
        message_id = self.message.placement.message_id
        if message_id is None or message_id == self._pin_asked_for or not self._may_pin():
            return
        try:
            await self._delivery.api.pin(self.channel_id, message_id)
        except discord.HTTPException as error:
            if failure_kind(error) is Failure.PASSING:
                raise
            log.warning("%s was not pinned (%s)", self.item, describe(error))
        else:
            await self._delivery.panels.note_pinned(self.panel, message_id)
        self._pin_asked_for = message_id

    async def on_channel_gone(self) -> None:
        self.is_given_up = True

    def _may_pin(self) -> bool:
        channel = self._delivery.client.get_channel(self.channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return False
        return channel.permissions_for(channel.guild.me).pin_messages
