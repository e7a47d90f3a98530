"""`Services`: every service, built once and wired to the others."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random

from bot.domain.club.bars import MemberBarred
from bot.domain.club.seasons import SeasonEnded
from bot.domain.nights.state import NightEnded
from bot.domain.tables.events import DealFinished, TableClosed, TableJudged
from bot.errors import StorageError, UnusableDatabase
from bot.runtime.background import Background
from bot.runtime.steady_clock import SteadyClock
from bot.runtime.trusted_clock import TrustedClock
from bot.services.alerts import AlertService, Trouble
from bot.services.club.bars import BarService
from bot.services.club.calls import CallService
from bot.services.club.champion_role import ChampionRoleService
from bot.services.club.hellos import HelloService
from bot.services.club.panels import PanelService
from bot.services.club.seasons import SeasonService
from bot.services.coach.drills import DrillService
from bot.services.coach.leaks import LeakService
from bot.services.economy import EconomyService
from bot.services.events import Events
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.judging import JudgingService
from bot.services.learning.challenges import ChallengeService
from bot.services.learning.dailies import DailyService
from bot.services.learning.mornings import MorningService
from bot.services.learning.private_games import PrivateGameService
from bot.services.nights.entrants import NightEntrants
from bot.services.nights.planner import NightPlanner
from bot.services.nights.service import NightService
from bot.services.nights.tables import NightTables
from bot.services.notices import NoticeService
from bot.services.operating.backups import BackupService
from bot.services.operating.heartbeat import Heartbeat
from bot.services.operating.maintenance import Maintenance
from bot.services.operating.startup import Ownership, back_up_before_upgrade, backup_folder
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from bot.services.privacy.erasure_log import ErasureLogService
from bot.services.privacy.service import PrivacyService
from bot.services.profiles import ProfileService
from bot.services.reach import Reach
from bot.services.reports import ReportService
from bot.services.scheduler import Scheduler
from bot.services.tables.damage import DamageService
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import TableService
from bot.services.tables.timers import TableTimers
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.metadata import write_clock
from bot.storage.operating.inspection import Inspection

_SECONDS_TO_FINISH = 5


class Services:
    """The services, by name. Only the wiring and the command line see this object."""

    def __init__(self, settings: Settings, random: Random, wall_clock: Callable[[], float]) -> None:
        self._folder = folder = backup_folder(settings)
        self.database = database = Database(settings.database, self._on_write_failure)
        now, delay = SteadyClock(wall_clock), settings.pause
        self._clock = clock = TrustedClock(wall_clock)
        latest = clock.latest  # For the services that date what is later deleted for its age.
        self.background = background = Background()
        self.reach = Reach()
        self.scheduler = scheduler = Scheduler(database, background, self.reach, now, clock)
        self.alerts = alerts = AlertService(database, scheduler, wall_clock)
        self.guilds = guilds = GuildService(database, clock)
        self.notices = notices = NoticeService(database, scheduler)
        self.hellos = HelloService(database, guilds, self.notices, scheduler, wall_clock)
        self.live = live = LiveTables()
        self.jobs = jobs = JobService(database, guilds, scheduler, background, now)
        self.damage = damage = DamageService(database, live, alerts, notices, latest)
        self.expert = expert = ExpertService(settings.think_ms)
        self.posts = PostService(database, scheduler)
        self.reports = ReportService(database, clock.earliest)
        self.profiles = ProfileService(database, guilds, self.reports, clock)
        self.preferences = preferences = PreferenceService(database, guilds)
        self.events = events = Events()
        self.bars = BarService(database, guilds, events)
        self.tables = tables = TableService(
            database, guilds, live, damage, now, clock, random, delay, events
        )
        self.table_timers = TableTimers(tables, live, expert, scheduler, now, delay)
        self.leaks = leaks = LeakService(database, latest)
        self.drills = DrillService(database, guilds, leaks, expert, latest, random)
        self.judging = judging = JudgingService(
            database, tables, expert, leaks, scheduler, background, latest
        )
        self.private_games = PrivateGameService(
            database, guilds, expert, judging, leaks, latest, random
        )
        self.dailies = DailyService(
            database, guilds, self.private_games, expert, scheduler, clock, random
        )
        self.mornings = MorningService(database, guilds, self.dailies, notices, scheduler, now)
        self.challenges = challenges = ChallengeService(
            database, guilds, self.private_games, expert, scheduler, now, random
        )
        self.panels = PanelService(database, guilds, scheduler)
        self.calls = calls = CallService(database, guilds, live, notices, scheduler, now)
        night_tables = NightTables(tables, live, random)
        self.nights = NightService(
            database, guilds, night_tables, live, notices, scheduler, events, now, clock, random
        )
        self.night_planner = NightPlanner(
            database, guilds, self.nights, notices, scheduler, now, random
        )
        self.night_entrants = entrants = NightEntrants(
            database, guilds, self.nights, night_tables, now
        )
        erasure_log = ErasureLogService(database, folder, alerts, scheduler, clock)
        self.privacy = PrivacyService(
            database, guilds, live, preferences, entrants, tables, jobs, erasure_log, latest
        )
        self.seasons = seasons = SeasonService(
            database, guilds, scheduler, self.notices, events, clock
        )
        self.champion_role = role = ChampionRoleService(database, guilds, self.notices, jobs, now)
        self.economy = EconomyService(database, guilds, tables, live, jobs, seasons, now)
        self.maintenance = Maintenance(
            database,
            guilds,
            self.privacy,
            seasons,
            role,
            scheduler,
            background,
            clock,
            settings.keep_deals_days,
        )
        self.backups = BackupService(
            folder, erasure_log, alerts, scheduler, background, clock, settings.keep_backups_days
        )
        self.heartbeat = Heartbeat(
            database, background, scheduler, now, clock, settings.heartbeat_url
        )
        self.private_games.daily_finished.add(seasons.changed.tell)
        self.reports.listing_changed.add(seasons.changed.tell)
        self.bars.changed.add(seasons.changed.tell)
        self.privacy.member_erased.add(lambda erased: seasons.changed.tell(erased.guild_id))
        self.privacy.member_erased.add(calls.drop)
        self.reports.listing_changed.add(challenges.note_change)
        self.bars.changed.add(challenges.note_change)
        self.privacy.member_erased.add(lambda erased: challenges.note_change(erased.guild_id))
        events.subscribe(DealFinished, self.reports.on_deal_finished)
        events.subscribe(DealFinished, judging.on_deal_finished)
        events.subscribe(DealFinished, calls.on_deal_finished)
        events.subscribe(MemberBarred, calls.on_member_barred)
        events.subscribe(TableClosed, self.reports.on_table_closed)
        events.subscribe(MemberBarred, entrants.on_member_barred)
        events.subscribe(MemberBarred, tables.on_member_barred)
        events.subscribe(NightEnded, self.reports.on_night_ended)
        events.subscribe(SeasonEnded, role.on_season_ended)
        events.subscribe(NightEnded, seasons.on_night_ended)
        events.subscribe(TableClosed, self.nights.on_table_closed)
        events.subscribe(TableJudged, self.nights.on_table_judged)

    async def open(self, found: Inspection, claim: Ownership | None = None) -> None:
        """Open a database that has passed inspection, and load it. Raises `CommandError`."""
        self._clock.resume(found.clock)
        if found.needs_upgrade:
            now = self._clock.latest()
            await asyncio.to_thread(back_up_before_upgrade, self._folder, found, now)
        await self.database.open()
        try:
            if claim:
                await self.database.write(None, claim.write)
            await self.alerts.load()
            await self.scheduler.load()
            await self.guilds.load()
            await self.notices.load()
            await self.hellos.load(database_is_new=found.is_new)
            await self.bars.load()
            await self.champion_role.load()
            await self.damage.load_tables()
            await self.posts.load()
            await self.nights.load()
            await self.preferences.load()
            await self.panels.load()
            await self.calls.load()
            await self.challenges.load()
            await self.privacy.erase_again()
            await self.database.write(None, partial(write_clock, clock=self._clock))
        except StorageError as error:
            raise UnusableDatabase(self._folder.database, error) from None
        self.background.spawn(self.jobs.finish_all())

    async def close(self, connected: Callable[[], bool] = lambda: False) -> None:
        """Finish the work in hand. If still `connected`, downtime is reckoned from now."""
        await self.background.stop(_SECONDS_TO_FINISH)
        await self.heartbeat.beat(connected)
        await self.expert.close()
        await self.database.close()

    def _on_write_failure(self, error: StorageError) -> None:
        self.alerts.report(Trouble.NO_WRITES, error)
