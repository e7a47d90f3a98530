"""Seasons: their tables, their length and their end."""

from dataclasses import dataclass, replace
from functools import partial
from zoneinfo import ZoneInfo

from bot.domain.club.season_points import night_points
from bot.domain.club.seasons import (
    NEWS_KEEPS,
    SEASON_OVER,
    SEASONS_KEPT_WHOLE,
    WEEK,
    Champion,
    Season,
    SeasonEnded,
    SeasonTable,
    with_length,
)
from bot.domain.deadlines import Appointment, Wait
from bot.domain.guilds import Guild
from bot.domain.items import CLUB, Item, club_of
from bot.domain.nights.state import NightEnded
from bot.domain.notices import Notice
from bot.domain.reports import Standing
from bot.runtime.listeners import Listeners
from bot.runtime.trusted_clock import TrustedClock
from bot.services.club import season_scores
from bot.services.club.season_scores import Scored, closing_of, first_unclosed_week, week_at
from bot.services.events import Events
from bot.services.guilds import GuildService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.storage.club import seasons
from bot.storage.database import Database
from bot.storage.transaction import Transaction

_END = "season_end"
_SPREAD_SECONDS = 60  # Servers in one zone share a closing time, but need not queue for the writer.
_WHILE_BUSY = Wait(60)


@dataclass
class SeasonService:
    """Keeps each server's season points, and ends its season when that is due or ordered.

    It goes by the latest that the time can be, as the dailies do, so that a clock that is behind
    shortens no season.
    """

    _database: Database
    _guilds: GuildService
    _scheduler: Scheduler
    _notices: NoticeService
    _events: Events
    _clock: TrustedClock

    def __post_init__(self) -> None:
        # Told the id of a server whose season's leaders or end may have changed.
        self.changed: Listeners[int] = Listeners()
        self._scheduler.on_due(CLUB, _END, self._end_when_due)
        self._guilds.settings_changed.add(self._review_soon)

    async def find(self, guild_id: int, number: int | None = None) -> Season:
        """A server's season, by default the running one."""
        return await seasons.find(self._database, guild_id, number or self._guilds.season(guild_id))

    async def table(self, guild_id: int, number: int | None = None) -> SeasonTable:
        """A season's leaders, and its end. By default it is the running one, as it stands now."""
        season, zone = await self.find(guild_id, number), self._zone(guild_id)
        if season.number < self._guilds.season(guild_id):
            scored = Scored(season, await seasons.scores(self._database, season))
        else:
            this_week = week_at(self._clock.latest(), zone)
            scored = await season_scores.add_up(self._database, season, this_week, zone)
        return await scored.table(self._database)

    async def dailies(self, guild_id: int, weeks_ago: int = 0) -> list[Standing]:
        """The table of a week's dailies."""
        zone = self._zone(guild_id)
        week = week_at(self._clock.latest(), zone) - weeks_ago * WEEK
        return await season_scores.dailies_of_week(self._database, guild_id, week, zone)

    async def champions(self, guild_id: int, up_to: int, most: int) -> list[Champion]:
        return await seasons.champions(self._database, guild_id, up_to, most)

    async def on_night_ended(self, tx: Transaction, ended: NightEnded) -> None:
        guild_id = ended.night.guild_id
        if earned := night_points(ended.night):
            season = await seasons.find(tx, guild_id, self._guilds.season(guild_id))
            week = max(
                first_unclosed_week(self._clock.latest(), self._zone(guild_id)), season.open_week
            )
            for account, points in earned.items():
                seasons.add_night_points(tx, week, account, points)
            tx.after_commit(partial(self.changed.tell, guild_id))

    async def end(self, tx: Transaction, guild: Guild, *, keep_balances: bool) -> Guild:
        """Freeze the running season, crown its leader and begin the next. Returns the server."""
        now, zone = self._clock.latest(), guild.settings.time_zone
        season = await seasons.find(tx, guild.id, guild.season)
        scored = await season_scores.add_up(tx, season, week_at(now, zone), zone)
        ended = replace(
            scored.season, ended_at=min(now, season.ends_at or now), kept_balances=keep_balances
        )
        if standings := (await scored.table(tx)).standings:
            leader = standings[0]
            ended = replace(ended, champion=leader.account, champion_points=leader.amount)
        Scored(ended, scored.scores).store(tx)
        seasons.drop_scores(tx, guild.id, up_to_season=season.number - SEASONS_KEPT_WHOLE)

        guild = replace(guild, season=season.number + 1)
        self._guilds.save(tx, guild)
        if season.is_overdue(now):
            week = ended.open_week
            following = Season(guild.id, guild.season, season.counts_from, week, first_week=week)
            self._save(tx, self._planned(following, guild, week))
        else:
            following = Season(guild.id, guild.season, now, first_unclosed_week(now, zone))
            self._save(tx, self._planned(following, guild, week_at(now, zone)))
        if ended.champion and (channel_id := guild.settings.club_channel):
            news = Notice(
                club_of(guild.id), SEASON_OVER, channel_id, now + NEWS_KEEPS, ended.number
            )
            await self._notices.owe(tx, news)
        await self._events.publish(tx, [SeasonEnded(ended)])
        return guild

    async def review(self, guild_id: int) -> None:
        """Bring a season's end into line with the settings, and store the weeks that have closed.

        Call it before dailies are pruned.
        """
        guild = self._guilds.get(guild_id)
        if guild is None:
            return
        season = await self.find(guild_id)
        closed_week = self._last_closed_week(guild)
        has_weeks_to_store = season.open_week <= closed_week and await season_scores.weeks_played(
            self._database, season, closed_week
        )
        if has_weeks_to_store or self._replanned(season, guild) != season:
            work = partial(self._review, guild_id)
            await self._database.transaction(guild_id, work, gives_way=True)

    async def _review(self, guild_id: int, tx: Transaction) -> None:
        guild = self._guilds.get(guild_id)
        if guild is None:
            return
        season = self._replanned(await seasons.find(tx, guild_id, guild.season), guild)
        zone, closed_week = guild.settings.time_zone, self._last_closed_week(guild)
        scored = await season_scores.add_up(tx, season, closed_week, zone)
        scored.store(tx)
        self._save(tx, scored.season)

    def _review_soon(self, guild_id: int) -> None:
        self._scheduler.run_after(("review season", guild_id), 0, partial(self.review, guild_id))

    async def _end_when_due(self, tx: Transaction, item: Item) -> None:
        guild = self._guilds.get(item.guild_id)
        if guild is None:
            return
        season = await seasons.find(tx, guild.id, guild.season)
        if guild.job:  # Resetting the balances archives them under the previous season's number.
            self._scheduler.set(tx, item, _END, _WHILE_BUSY)
        elif season.is_overdue(self._clock.latest()):
            await self.end(tx, guild, keep_balances=True)
        else:
            self._save(tx, season)

    def _replanned(self, season: Season, guild: Guild) -> Season:
        """A season under the present settings. They no longer bear on one whose time is up."""
        now = self._clock.latest()
        if season.is_overdue(now):
            return season
        zone = guild.settings.time_zone
        if season.counts_from > now:  # It was begun while the clock was ahead.
            season = replace(season, counts_from=now, open_week=first_unclosed_week(now, zone))
        return self._planned(season, guild, week_at(now, zone))

    def _planned(self, season: Season, guild: Guild, this_week: int) -> Season:
        season = with_length(season, guild.settings.season_weeks, this_week)
        ends_at = season.last_week and closing_of(season.last_week, guild.settings.time_zone)
        return replace(season, ends_at=ends_at)

    def _save(self, tx: Transaction, season: Season) -> None:
        """Store a running season, with the deadline for its end."""
        seasons.save(tx, season)
        item = club_of(season.guild_id)
        if season.ends_at is None:
            self._scheduler.cancel(tx, item, _END)
        else:
            due = season.ends_at + 1 + season.guild_id % _SPREAD_SECONDS
            self._scheduler.set(tx, item, _END, Appointment(due))
        tx.after_commit(partial(self.changed.tell, season.guild_id))

    def _last_closed_week(self, guild: Guild) -> int:
        """By the trusted clock, since a stored week takes no more points."""
        return first_unclosed_week(self._clock.earliest(), guild.settings.time_zone) - WEEK

    def _zone(self, guild_id: int) -> ZoneInfo:
        return self._guilds.settings(guild_id).time_zone
