"""`Services`: every service, built once and wired to the others."""

from collections.abc import Callable
from random import Random

from bot.domain.events import DealFinished, TableClosed
from bot.errors import StorageError, UnusableDatabase
from bot.runtime.background import Background
from bot.runtime.quick_expert import QuickExpert
from bot.runtime.watched_clock import WatchedClock
from bot.services.dailies import DailyService
from bot.services.damage import DamageService
from bot.services.economy import EconomyService
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.live_tables import LiveTables
from bot.services.maintenance import Maintenance
from bot.services.nights import NightService
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from bot.services.privacy import PrivacyService
from bot.services.private_games import PrivateGameService
from bot.services.reports import ReportService
from bot.services.scheduler import TableScheduler
from bot.services.tables import TableService
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.repair import repair

_SECONDS_TO_FINISH = 5


class Services:
    """The services, by name. Only the wiring and the command line see this object."""

    def __init__(self, settings: Settings, random: Random, wall_clock: Callable[[], float]) -> None:
        self._path = settings.database
        self._database = database = Database(settings.database)
        now, delay = WatchedClock(wall_clock), settings.pause
        self.background = background = Background()
        self.guilds = guilds = GuildService(database, now)
        self.live = live = LiveTables()
        self.jobs = jobs = JobService(database, guilds, background, now)
        self.damage = damage = DamageService(database, live, now)
        self.expert, quick = ExpertService(settings.think_ms), QuickExpert()
        self.posts = PostService(database, background)
        self.reports = ReportService(database)
        self.preferences = PreferenceService(database, guilds)
        self.private_games = PrivateGameService(database, guilds, self.expert, quick, now, random)
        self.dailies = DailyService(database, guilds, self.private_games, quick, now, random)
        self.tables = TableService(database, guilds, live, damage, quick, now, random, delay)
        self.scheduler = TableScheduler(self.tables, live, self.expert, background, now, delay)
        self.nights = NightService(database, guilds, self.tables, live, background, now, random)
        self.privacy = PrivacyService(
            database, guilds, live, self.preferences, self.nights, jobs, now
        )
        self.economy = EconomyService(database, guilds, self.tables, live, jobs, now)
        days = settings.keep_deals_days
        self.maintenance = Maintenance(database, guilds, self.privacy, background, now, days)
        now.on_step = self.scheduler.follow_clock_step
        self.tables.listen(DealFinished, self.reports.on_deal_finished)
        self.tables.listen(TableClosed, self.reports.on_table_closed)
        self.tables.listen(TableClosed, self.nights.on_table_closed)

    async def open(self) -> None:
        """Raises `UnusableDatabase`."""
        await self._database.open()
        try:
            await repair(self._database)
            await self.guilds.load()
            await self.damage.load_tables()
            await self.posts.load()
            await self.nights.load()
            await self.preferences.load()
        except StorageError as error:
            raise UnusableDatabase(self._path, error) from None
        self.background.spawn(self.jobs.finish_all())

    async def close(self, connected: Callable[[], bool] = lambda: False) -> None:
        """Finish the work in hand. If still `connected`, downtime is reckoned from now."""
        await self.background.stop(_SECONDS_TO_FINISH)
        await self.maintenance.beat(connected)
        await self.expert.close()
        await self._database.close()
