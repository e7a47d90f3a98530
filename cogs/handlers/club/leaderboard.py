"""`/rams balance` and its tabs."""

from dataclasses import dataclass, replace
from functools import partial

from bot.domain.members import Member, Person
from bot.domain.reports import LeaderboardPage, page_of
from bot.errors import Refused
from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from cogs.buttons.field_types import Tag
from cogs.buttons.reports import LeaderboardButton, Tab
from cogs.delivery.responder import Responder
from cogs.screens import ratings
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

    async def open_ratings(self, reply: Responder, game: str, account: int | None = None) -> None:
        """Show a game's ratings with one member's, by default that of whoever taps."""
        reply.in_place = False  # It may have been asked for from a result, which must stay.
        focus = await self._reports.holder(reply.guild_id, account or 0)
        focus = focus or await self._reports.member(reply.guild_id, reply.person)
        await self._show(reply, focus, reply.person.name, None, 0, Tab.RATINGS, game)

    async def turn_page(
        self,
        reply: Responder,
        caller: int,
        account: int,
        season: int,
        page: int,
        tag: Tag,
        tab: Tab | None = None,
        game: str | None = None,
    ) -> None:
        """Turn the page: for everybody if its caller taps, or else in a private copy."""
        focus = None
        if caller == reply.person.user_id:
            reply.in_place = True
            focus = await self._reports.holder(reply.guild_id, account)
        focus = focus or await self._reports.member(reply.guild_id, reply.person)
        await self._show(reply, focus, reply.person.name, season, page, tab or Tab.MARKERS, game)

    async def _show(
        self,
        reply: Responder,
        focus: Member | None,
        name: str,
        season: int | None,
        page: int,
        tab: Tab,
        game: str | None = None,
    ) -> None:
        self._guilds.require_idle(reply.guild_id)
        seasons = self._guilds.season(reply.guild_id)
        season = season or seasons
        if not 1 <= season <= seasons:
            raise Refused("no-such-season", seasons=seasons)
        account = focus.account if focus else 0
        here = LeaderboardButton(reply.person.user_id, account, season, page, "", tab, game)
        if tab is Tab.RATINGS:
            await self._show_ratings(reply, here, focus.name if focus else name)
            return
        if tab is Tab.MARKERS:
            screen = await self._markers(reply, here, focus, name)
        elif tab is Tab.SEASON:
            screen = await self._season(reply, here)
        else:
            screen = await self._dailies(reply, here)
        await reply.show_with(None, lambda _: screen)  # That drops the ratings' chart.

    async def _show_ratings(self, reply: Responder, here: LeaderboardButton, name: str) -> None:
        game = here.game or self._guilds.settings(reply.guild_id).game_for(reply.locale)
        listing = await self._reports.ratings(reply.guild_id, game, here.account)
        chart = ratings.chart_picture(reply.tr, name, listing.focus.skill)
        await reply.show_with(chart, partial(ratings.ratings, reply.tr, here, name, listing))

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
