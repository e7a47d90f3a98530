"""When each server's panel is drawn again, and taking down the retired ones."""

import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from bot.domain.club.panels import Panel
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.runtime.days import day_at, moment_of
from bot.services.guilds import GuildService
from bot.services.posts import PostService
from bot.services.reach import Reach
from bot.services.scheduler import Scheduler
from cogs.delivery.club.panel_contents import PanelContents
from cogs.delivery.club.panel_publisher import PanelDelivery, PanelPublisher
from cogs.delivery.failures import FAILURES, Failure, failure_kind
from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter

_EDITED_EVERY_SECONDS = 60
_TIMER_SLACK = 0.01

log = logging.getLogger(__name__)


@dataclass
class Panels:
    """Refreshes a panel when something may have changed, and at most once a minute.

    The panels take turns, at the limiter's leisurely pace. One becomes a live message only at its
    first turn, so that a start or a midnight with a thousand of them holds up no table.
    """

    _delivery: PanelDelivery
    _contents: PanelContents
    _guilds: GuildService
    _posts: PostService
    _reach: Reach
    _scheduler: Scheduler
    _limiter: RateLimiter
    _background: Background

    def __post_init__(self) -> None:
        self._publishers: dict[int, PanelPublisher] = {}  # By the panel's id.
        self._outdated: set[int] = set()  # Servers whose panels wait for their minute or turn.
        self._due: dict[int, None] = {}  # Those that wait for their turn, in order.
        self._is_refreshing = False
        self._delivery.panels.moved.add(lambda guild_id: self._start([guild_id]))
        self._guilds.purged.add(self._drop_server)
        self._reach.gained.add(self._start)
        self._scheduler.clock_set.add(lambda _: self._start(guild.id for guild in self._guilds))

    def note_change(self, guild_id: int) -> None:
        """Have a server's panel refreshed, if it has one. It is cheap enough for every move."""
        if guild_id not in self._outdated and self._delivery.panels.of(guild_id):
            self._outdated.add(guild_id)
            self._background.schedule(("panel", guild_id), 0, partial(self._queue, guild_id))

    def _start(self, guild_ids: Iterable[int]) -> None:
        """Show these servers' panels as they now are, and take down their retired ones."""
        guild_ids = set(guild_ids)
        for guild_id in guild_ids:
            publisher = self._publisher_in(guild_id)
            if publisher and publisher.is_given_up:  # The bot may have been added again.
                self._stop(publisher.panel)
            self._outdated.discard(guild_id)
            self.note_change(guild_id)
        for panel in self._delivery.panels.retired():
            if panel.guild_id in guild_ids:
                self._take_down_after(0, panel)

    def _publisher_in(self, guild_id: int) -> PanelPublisher | None:
        panel = self._delivery.panels.of(guild_id)
        return self._publishers.get(panel.id) if panel else None

    async def _queue(self, guild_id: int) -> None:
        """Give a panel its turn, once a minute has passed since its last."""
        if publisher := self._publisher_in(guild_id):
            wait = publisher.updated_at + _EDITED_EVERY_SECONDS - time.monotonic()
            if wait > _TIMER_SLACK:
                self._background.schedule(("panel", guild_id), wait, partial(self._queue, guild_id))
                return
        self._due[guild_id] = None
        if not self._is_refreshing:
            await self._refresh_all()

    async def _refresh_all(self) -> None:
        self._is_refreshing = True
        while self._due and not self._background.stopping:
            guild_id = next(iter(self._due))
            try:
                if await self._refresh(guild_id):
                    await self._limiter.wait_for_leisure(Lane.PANELS)
            except StorageError as error:
                log.warning("The panel of server %d was not read: %s", guild_id, error)
                self._refresh_after(_EDITED_EVERY_SECONDS, guild_id)
            except Exception:  # One server's damaged data must not stop the others' panels.
                log.exception("The panel of server %d could not be drawn", guild_id)
        self._is_refreshing = False

    async def _refresh(self, guild_id: int) -> bool:
        """Draw a server's panel from the present state. Returns whether that changed it."""
        panels = self._delivery.panels
        del self._due[guild_id]
        self._outdated.discard(guild_id)
        panel = panels.of(guild_id)
        if panel is None or guild_id not in self._reach:
            return False
        zone = self._guilds.settings(guild_id).time_zone
        midnight = moment_of(day_at(now(), zone) + 1, zone)  # It brings a new daily.
        self._refresh_after(midnight + 1 - now(), guild_id)
        if publisher := self._publishers.get(panel.id):
            publisher.updated_at = time.monotonic()  # A change from now on waits for a minute.
        screen = await self._contents.screen(panel)
        if panels.of(guild_id) != panel:
            return False
        if panel.id not in self._publishers:
            self._publishers[panel.id] = PanelPublisher(panel, self._delivery)
        if guild_id in self._due:  # It changed while it was first read.
            del self._due[guild_id]
            self._background.schedule(("panel", guild_id), 0, partial(self._queue, guild_id))
        return self._publishers[panel.id].show(screen)

    def _refresh_after(self, seconds: float, guild_id: int) -> None:
        async def note_change() -> None:
            self.note_change(guild_id)

        self._background.schedule(("panel later", guild_id), seconds, note_change)

    def _stop(self, panel: Panel) -> PanelPublisher | None:
        if publisher := self._publishers.pop(panel.id, None):
            self._delivery.messages.remove(panel.item)
        return publisher

    def _drop_server(self, guild_id: int) -> None:
        for publisher in list(self._publishers.values()):
            if publisher.panel.guild_id == guild_id:
                self._stop(publisher.panel)

    def _take_down_after(self, seconds: float, panel: Panel) -> None:
        job = partial(self._take_down, panel)
        self._scheduler.run_after(("take down", panel.item), seconds, job, needs=panel.guild_id)

    async def _take_down(self, panel: Panel) -> None:
        """Delete a retired panel's message. If Discord denies that, the message stays as it is."""
        if publisher := self._stop(panel):
            await publisher.message.delivered(_EDITED_EVERY_SECONDS)  # It may be on its way up.
        if message_id := (await self._posts.find(panel.item)).message_id:
            try:
                await self._delivery.api.delete(panel.channel_id, message_id)
            except FAILURES as error:
                if failure_kind(error) is Failure.PASSING:
                    self._take_down_after(_EDITED_EVERY_SECONDS, panel)
                    return
        await self._delivery.panels.note_taken_down(panel)
