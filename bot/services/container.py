"""`Services`: every service, built once and wired to the others."""

from collections.abc import Callable
from random import Random

from pydantic import ValidationError

from bot.domain.events import DealFinished, TableClosed
from bot.errors import StorageError, UnusableDatabase
from bot.runtime.background import Background
from bot.services.economy import EconomyService
from bot.services.expert import ExpertService
from bot.services.fresh_starts import FreshStarts
from bot.services.guilds import GuildService
from bot.services.live_tables import LiveTables
from bot.services.maintenance import Maintenance
from bot.services.posts import PostService
from bot.services.privacy import PrivacyService
from bot.services.reports import ReportService
from bot.services.scheduler import TableScheduler
from bot.services.tables import TableService
from bot.settings import Settings
from bot.storage.database import Database

_SECONDS_TO_FINISH = 5


class Services:
    def __init__(self, settings: Settings, random: Random, now: Callable[[], float]) -> None:
        self._path = settings.database
        self._database = database = Database(settings.database)
        fresh_starts, delay = FreshStarts(now), settings.pause
        self.background = background = Background()
        self.guilds = guilds = GuildService(database, now)
        self.live = live = LiveTables()
        self.expert = ExpertService(settings.think_ms)
        self.posts = PostService(database, background)
        self.reports = ReportService(database)
        self.privacy = PrivacyService(database, guilds, live, fresh_starts, now)
        self.tables = TableService(database, guilds, live, fresh_starts, now, random, delay)
        self.scheduler = TableScheduler(self.tables, live, self.expert, background, now, delay)
        self.economy = EconomyService(database, guilds, self.tables, live, now)
        days = settings.keep_deals_days
        self.maintenance = Maintenance(database, guilds, self.privacy, background, now, days)
        self.tables.listen(DealFinished, self.reports.on_deal_finished)
        self.tables.listen(TableClosed, self.reports.on_table_closed)
        self.tables.listen(TableClosed, self.privacy.on_table_closed)

    async def open(self) -> None:
        """Raises `UnusableDatabase`."""
        await self._database.open()
        try:
            await self.guilds.load()
            await self.posts.load()
            await self.tables.load()
        except StorageError as error:
            raise UnusableDatabase(self._path, error) from None
        except ValidationError:
            raise UnusableDatabase(self._path, "a server's settings cannot be read") from None

    async def close(self, connected: Callable[[], bool] = lambda: False) -> None:
        """Finish the work in hand. If still `connected`, downtime is reckoned from now."""
        await self.background.stop(_SECONDS_TO_FINISH)
        await self.maintenance.beat(connected)
        await self.expert.close()
        await self._database.close()
