"""The wording of a card night's notices: its reminders, a move, a call-off and its champion."""

from dataclasses import dataclass

from bot.domain.items import NIGHT
from bot.domain.nights import planning
from bot.domain.nights.news import NightNews
from bot.domain.nights.state import Night
from bot.domain.notices import Notice
from bot.errors import Refused
from bot.services.nights.service import NightService
from bot.services.reports import ReportService
from cogs.delivery.api import Outgoing
from cogs.delivery.notices import NoticePoster
from cogs.delivery.renderers import Renderers
from cogs.screens.nights import announcements
from cogs.screens.nights.standings import NightStandings


@dataclass(frozen=True)
class NightNotices:
    """Words each notice from how its night stands when it is posted."""

    _renderers: Renderers
    _nights: NightService
    _reports: ReportService

    def register(self, poster: NoticePoster) -> None:
        for news in NightNews:
            poster.word_with(NIGHT, news, self._word)

    async def _word(self, notice: Notice) -> Outgoing | None:
        try:
            night = await self._nights.find(notice.item.id, notice.item.guild_id)
        except Refused:  # It is damaged.
            return None
        news, renderer = NightNews(notice.name), self._renderers.get(night.guild_id, night.language)
        if news is NightNews.WEEKLY_LOST:
            return Outgoing(announcements.weekly_lost(renderer.tr))
        members = await self._reports.members(night.guild_id, night.entrants)
        if news is NightNews.CHAMPION:
            return Outgoing(announcements.crowning(NightStandings(renderer, night, members)))
        pinged = (members.get(person) for person in _to_ping(night, news, notice.occasion))
        user_ids = [each.user_id for each in pinged if each and each.can_be_mentioned]
        if not user_ids:
            return None
        return Outgoing(announcements.ping(renderer.tr, night, news, user_ids), pinged=user_ids)


def _to_ping(night: Night, news: NightNews, moves: int) -> list[int]:
    """The entrants whom some news still concerns. `moves` is the night's count at the time."""
    if news is NightNews.CALLED_OFF:
        return night.active
    is_overtaken = night.moves != moves or (news is NightNews.REMINDER and night.roll_call)
    if is_overtaken or not night.is_planned:
        return []
    answered = planning.here(night) if news is NightNews.ROLL_CALL else []
    return [person for person in night.entrants if person not in answered]
