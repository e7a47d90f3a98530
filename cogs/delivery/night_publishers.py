"""A `NightPublisher` for each card night."""

from dataclasses import dataclass

from bot.runtime.background import Background
from bot.services.live_tables import LiveTables
from bot.services.nights import NightService
from bot.services.reports import ReportService
from cogs.delivery.api import Api
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.night_message import NightMessage
from cogs.delivery.night_publisher import NightPublisher
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers


@dataclass
class NightPublishers:
    """The publishers, which come and go with their nights."""

    _api: Api
    _renderers: Renderers
    _limiter: RateLimiter
    _nights: NightService
    _live: LiveTables
    _reports: ReportService
    _background: Background

    def __post_init__(self) -> None:
        self._by_night: dict[int, NightPublisher] = {}
        self._nights.on_change = self.follow
        self._live.watch(self._table_changed)

    def in_guild(self, guild_id: int | None) -> list[NightPublisher]:
        publishers = (self.of(night.id) for night in self._nights if night.guild_id == guild_id)
        return list(filter(None, publishers))

    def of(self, night_id: int) -> NightPublisher | None:
        self._by_night = {n: each for n, each in self._by_night.items() if not each.is_retired}
        if night_id not in self._by_night and (night := self._nights.get(night_id)):
            sender = ChannelSender(self._api, night.channel_id, self._limiter)
            message = NightMessage(sender, self._renderers, self._nights, self._reports)
            self._by_night[night_id] = NightPublisher(
                night, message, self._api, self._nights, self._live, self._background
            )
        return self._by_night.get(night_id)

    def follow(self, night_id: int) -> None:
        if (night := self._nights.get(night_id)) and (publisher := self.of(night_id)):
            publisher.night = night
            publisher.redraw()

    def _table_changed(self, table_id: int) -> None:
        if (snapshot := self._live.get(table_id)) is None:
            ended = (each for each in self._by_night.values() if each.night.ending)
            for publisher in ended:
                publisher.note_table_changed()
        elif (place := snapshot.table.night) and (own := self._by_night.get(place.night_id)):
            own.note_table_changed()
