"""`/rams balance` and its tabs."""

from dataclasses import dataclass, replace

from bot.domain.members import Member, Person
from bot.domain.reports import LeaderboardPage, page_of
from bot.errors import Refused
from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from cogs.buttons.field_types import Tag
from cogs.buttons.reports import LeaderboardButton, Tab
from cogs.delivery.responder import Responder
from cogs.screens.club.leaderboard import Leaderboard
from cogs.screens.components import Screen
from cogs.screens.user_text import escaped

_CHAMPIONS_SHOWN = 3


@dataclass(frozen=True)
class LeaderboardHandlers:
    """Handles the leaderboard's command and buttons."""

    _reports: ReportService
    _seasons: SeasonService
    _guilds: GuildService

    async def open(self, reply: Responder, person: Person | None, season: int | None) -> None:
        """Show the markers with one member's place, by default the caller's.

        A past season that archived no markers opens on its points.
        """
        subject, tab = person or reply.person, Tab.MARKERS
        focus = await self._reports.member(reply.guild_id, subject)
        if season and (await self._seasons.find(reply.guild_id, season)).kept_balances:
            tab = Tab.SEASON
        await self._show(reply, focus, subject.name, season, 0, tab)

    async def turn_page(
        self,
        reply: Responder,
        caller: int,
        account: int,
        season: int,
        page: int,
        tag: Tag,
        tab: Tab | None = None,
    ) -> None:
        """Turn the page: for everybody if its caller taps, or else in a private copy."""
        focus = None
        if caller == reply.person.user_id:
            reply.in_place = True
            focus = await self._reports.holder(reply.guild_id, account)
        focus = focus or await self._reports.member(reply.guild_id, reply.person)
        await self._show(reply, focus, reply.person.name, season, page, tab or Tab.MARKERS)

    async def _show(
        self,
        reply: Responder,
        focus: Member | None,
        name: str,
        season: int | None,
        page: int,
        tab: Tab,
    ) -> None:
        self._guilds.require_idle(reply.guild_id)
        seasons = self._guilds.season(reply.guild_id)
        season = season or seasons
        if not 1 <= season <= seasons:
            raise Refused("no-such-season", seasons=seasons)
        account = focus.account if focus else 0
        here = LeaderboardButton(reply.person.user_id, account, season, page, "", tab)
        if tab is Tab.MARKERS:
            screen = await self._markers(reply, here, focus, name)
        elif tab is Tab.SEASON:
            screen = await self._season(reply, here)
        else:
            screen = await self._dailies(reply, here)
        await reply.show(lambda: screen)

    async def _markers(
        self, reply: Responder, here: LeaderboardButton, focus: Member | None, name: str
    ) -> Screen:
        guild_id = reply.guild_id
        past = here.season if here.season < self._guilds.season(guild_id) else None
        page = await self._reports.leaderboard(guild_id, past, here.page, here.account)
        markers, listed = self._guilds.settings(guild_id).starting_balance, True
        if focus and not page.focus:
            markers, listed = await self._reports.off_the_board(focus, markers)
        if not listed:
            why = "unlisted"
        elif past:
            why = "unranked-then"
        else:
            why = "unranked"
        unranked = reply.tr(why, name=escaped(focus.name if focus else name), markers=markers)
        kept_balances = bool(past) and (await self._seasons.find(guild_id, past)).kept_balances
        return self._board(reply, here, page).markers(unranked, kept_balances=kept_balances)

    async def _season(self, reply: Responder, here: LeaderboardButton) -> Screen:
        season, standings = await self._seasons.table(reply.guild_id, here.season)
        champions = await self._seasons.champions(reply.guild_id, here.season, _CHAMPIONS_SHOWN)
        page = page_of(standings, here.page, here.account)
        return self._board(reply, here, page).season(season, champions)

    async def _dailies(self, reply: Responder, here: LeaderboardButton) -> Screen:
        weeks_ago = 1 if here.tab is Tab.LAST_DAILIES else 0
        standings = await self._seasons.dailies(reply.guild_id, weeks_ago)
        return self._board(reply, here, page_of(standings, here.page, here.account)).dailies()

    def _board(
        self, reply: Responder, here: LeaderboardButton, page: LeaderboardPage
    ) -> Leaderboard:
        seasons = self._guilds.season(reply.guild_id)
        return Leaderboard(reply.renderer, replace(here, page=page.number), seasons, page)
