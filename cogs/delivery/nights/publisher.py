"""One card night's message, and its threads and event."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.state import Night
from bot.domain.tables.table import Pause
from bot.runtime.background import Background
from bot.runtime.fair_queue import TABLE
from bot.services.nights.planner import NightPlanner
from bot.services.nights.service import NightService
from bot.services.reach import Reach
from bot.services.reports import ReportService
from bot.services.scheduler import Scheduler
from bot.services.tables.live_tables import LiveTables
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.leisure import Lane
from cogs.delivery.live.placement import BURIED_BY
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.live.source import MessageSource
from cogs.delivery.nights.listing import NightListing
from cogs.delivery.nights.threads import NightThreads
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.delivery.threads import Threads
from cogs.delivery.uploads import Uploads
from cogs.screens.components import Screen
from cogs.screens.nights.message import NightMessage, NightStatus, night_keeps_vanishing
from cogs.screens.nights.standings import NightStandings
from cogs.screens.renderer import Renderer


@dataclass(frozen=True)
class NightDelivery:
    """The dependencies that all nights' publishers share."""

    client: discord.Client
    api: Api
    limiter: RateLimiter
    renderers: Renderers
    messages: LiveMessages
    threads: Threads
    nights: NightService
    planner: NightPlanner
    reach: Reach
    live: LiveTables
    reports: ReportService
    scheduler: Scheduler
    background: Background


class NightPublisher(MessageSource):
    """The source of a night's live message: the sign-up, then the standings, then the result."""

    def __init__(self, night: Night, delivery: NightDelivery, *, is_new: bool) -> None:
        super().__init__(night.item, night.channel_id)
        self.night = night
        self._delivery = delivery
        self._drawn = Outgoing([])
        self._drawn_night: Night | None = None
        self._silenced_when_drawn: list[int] = []
        self._paced_until = 0 if is_new else night.announced_at  # The news that has had its turn.
        self._is_new = is_new
        self.message = delivery.messages.add(self, is_new=is_new)
        self._threads = NightThreads(
            night.id,
            delivery.nights,
            delivery.reach,
            delivery.api,
            delivery.limiter,
            delivery.threads,
            delivery.background,
            self.message.redraw,
        )
        self._listing = NightListing(
            night,
            delivery.client,
            delivery.api,
            delivery.limiter,
            delivery.renderers,
            delivery.reach,
            delivery.background,
            self.message.redraw,
        )

    def follow(self, night: Night) -> None:
        """Show the night's newest state, and see to its threads and its event."""
        # Each new thread leaves a notice in the channel, and so many would bury the message.
        burials_before = len(self.night.threads_made) // BURIED_BY
        burials_now = len(night.threads_made) // BURIED_BY
        self.night = night
        if burials_now > burials_before:
            self.message.placement.move_down()
        self.message.redraw()
        self.try_again()

    def try_again(self) -> None:
        self._threads.make_missing()
        self._listing.follow(self.night)

    def note_table_changed(self) -> None:
        """Redraw if a table's change affects the message, or may let an ended night retire."""
        if self.night.ending or self._silenced_tables() != self._silenced_when_drawn:
            self.message.redraw()

    # The methods of `MessageSource`.

    async def prepare(self) -> None:
        if self._can_wait():
            lane = Lane.STARTS if self.night.rounds else Lane.SIGN_UPS
            await self._delivery.limiter.wait_for_leisure(lane)
        night = self.night
        self._paced_until = night.announced_at
        people = night.organiser, *night.entrants
        members = await self._delivery.reports.members(night.guild_id, people)
        self._silenced_when_drawn = self._silenced_tables()
        status = NightStatus(
            silenced=self._silenced_when_drawn,
            thread_trouble=self._threads.trouble,
            resumes_at=self._delivery.nights.due_at(night, NightTimer.RESUME),
        )
        if not (night.ending and night is self._drawn_night):  # A result's picture is drawn once.
            standings = NightStandings(self._renderer(), night, members)
            uploads = await Uploads.of(
                self._delivery.renderers.painter, TABLE, standings.pictures()
            )
            self._drawn = uploads.message(partial(NightMessage(standings).draw, status))
            self._drawn_night = night

    def draw(self) -> Outgoing:
        return self._drawn

    def is_final(self) -> bool:
        return self.night.ending is not None

    def follows_chat(self) -> bool:
        return not (self.night.rounds or self.night.ending)

    def chapter(self) -> object:
        """Changes at each sign-up, at each round and at the end."""
        return len(self.night.entrants), len(self.night.rounds), self.night.ending

    def announced_at(self) -> float:
        return self._drawn_night.announced_at if self._drawn_night else 0

    def vanishing_notice(self) -> Screen:
        return night_keeps_vanishing(self._renderer().tr)

    async def on_channel_gone(self) -> None:
        end = partial(self._delivery.planner.end_without_channel, self.night)
        self._delivery.scheduler.run_after(("end", self.item), 0, end)

    async def on_done(self) -> None:
        """Retire the night once its tables and its event are gone. Its threads stay a while."""
        live = self._delivery.live
        has_tables = any(live.get(table.table_id or 0) for table in self.night.tables.values())
        if has_tables or self._listing.is_pending:
            return
        for thread_id in self.night.threads.values():
            self._delivery.threads.archive_when_unused(thread_id)
        await self._delivery.nights.retire(self.night)

    def _can_wait(self) -> bool:
        """Whether the next update is of a kind that many servers can want in the same minute.

        That is any news, and any change of a planned night's sign-up. Only its first post has
        somebody waiting for it.
        """
        night = self.night
        if self._paced_until != night.announced_at:
            return True
        is_first_post = self._is_new and self._drawn_night is None
        return night.is_planned and night != self._drawn_night and not is_first_post

    def _renderer(self) -> Renderer:
        return self._delivery.renderers.get(self.night.guild_id, self.night.language)

    def _silenced_tables(self) -> list[int]:
        """The numbers of the tables in whose threads the bot cannot post."""
        numbers = []
        for number, planned in self.night.tables.items():
            snapshot = self._delivery.live.get(planned.table_id or 0)
            if snapshot and Pause.CANNOT_POST in snapshot.table.pauses:
                numbers.append(number)
        return numbers
