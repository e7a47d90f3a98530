"""One planned card night's place among its server's events."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.domain.nights.state import Night
from bot.domain.tables.clock import HOUR
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.services.reach import Reach
from cogs.delivery.api import Api
from cogs.delivery.club.sight import is_public
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.delivery.server_events import ServerEvent, ServerEvents
from cogs.screens.markup import link_to
from cogs.screens.nights import announcements

_EVENT_SECONDS = 2 * HOUR  # Discord wants an end. The event is deleted when the night really ends.
_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class NightListing:
    """Creates, changes and deletes a night's event, where the bot may create events.

    Nothing is stored. Each time, it finds the event among the server's by the night's number in
    its description, so one whose making was cut short by a kill is not made twice.
    """

    _night: Night
    _client: discord.Client
    _api: Api
    _limiter: RateLimiter
    _renderers: Renderers
    _reach: Reach
    _background: Background
    _on_settled: Callable[[], None]

    def __post_init__(self) -> None:
        self._settled: list[ServerEvent] | None = None  # What Discord has, or has refused.
        self._task: asyncio.Task[object] | None = None

    @property
    def is_pending(self) -> bool:
        """Whether there is something that is still to be told to Discord."""
        return self._task is not None or self._is_outdated() or self._cannot_tell()

    def follow(self, night: Night) -> None:
        self._night = night
        if self._task is None and self._is_outdated():
            self._task = self._background.spawn(self._run())

    def _cannot_tell(self) -> bool:
        """Whether the night may have an event that the bot cannot see to, as it starts or stops."""
        if self._night.starts_at is None or self._settled == []:
            return False
        guild = self._client.get_guild(self._night.guild_id)
        is_away = not self._client.is_ready() if guild is None else guild.id not in self._reach
        return is_away or self._background.stopping

    def _is_outdated(self) -> bool:
        night, guild = self._night, self._client.get_guild(self._night.guild_id)
        if night.starts_at is None or (night.rounds and not night.ending):
            return False
        if guild is None or guild.id not in self._reach or self._background.stopping:
            return False
        return may_list(guild) and self._wanted() != self._settled

    def _wanted(self) -> list[ServerEvent]:
        """The night's event, or none once it has ended or if its channel is hidden."""
        night = self._night
        if night.ending or night.starts_at is None or not is_open_to_all(self._client, night):
            return []
        tr = self._renderers.get(night.guild_id, night.language).tr
        place, starts_at = link_to(night.guild_id, night.channel_id, None), int(night.starts_at)
        name = announcements.event_name(tr, night)
        about = f"{announcements.event_description(tr, night)}\n{_tag(night)}"
        return [ServerEvent(name, about, place, starts_at, starts_at + _EVENT_SECONDS)]

    async def _run(self) -> None:
        try:
            while self._is_outdated():
                await self._limiter.wait_for_leisure(Lane.EVENTS)
                if not await self._try_to_settle(self._wanted()):
                    self._background.schedule(
                        ("event", self._night.id), _RETRY_SECONDS, self._retry
                    )
                    return
        finally:
            self._task = None
        if self._night.ending:
            self._on_settled()

    async def _retry(self) -> None:
        self.follow(self._night)

    async def _try_to_settle(self, wanted: list[ServerEvent]) -> bool:
        """Returns False if it is worth trying again. A denial, such as of a 101st event, is not."""
        try:
            await self._settle(wanted)
        except FAILURES as error:
            log.warning("Night %d: its event failed (%s)", self._night.id, describe(error))
            if failure_kind(error) is Failure.PASSING:
                return False
        self._settled = wanted
        return True

    async def _settle(self, wanted: list[ServerEvent]) -> None:
        events = ServerEvents(self._api, self._night.guild_id)
        own = await events.made_by(self._client.user.id if self._client.user else 0)
        found = [each for each in own if own[each].description.endswith(_tag(self._night))]
        for event_id in found[len(wanted) :]:
            await events.delete(event_id)
        for event in wanted:
            if event.starts_at <= now():  # Discord refuses a start that has passed.
                return
            if not found:
                await events.create(event)
            elif own[found[0]] != event:
                await events.edit(found[0], event)


def may_list(guild: discord.Guild) -> bool:
    """Whether the cached permissions let the bot create a server's events."""
    return guild.me is not None and guild.me.guild_permissions.create_events


def is_open_to_all(client: discord.Client, night: Night) -> bool:
    """Whether a night's channel is one that the whole server may be told of, as by an event."""
    return is_public(client, night.channel_id, shown_in=night.channel_id)


def _tag(night: Night) -> str:
    """The last line of an event's description, which is the same in every language."""
    return f"№ {night.number}"
