"""Looking things up: the rules, the leaderboard, payments, statistics and past deals."""

from dataclasses import dataclass

from bot.domain.members import Member, Person
from bot.domain.replay import frame_of
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.live_tables import LiveTables
from bot.services.reports import ReportService
from cogs.custom_ids import ButtonKind, custom_id
from cogs.delivery.responder import Responder
from cogs.screens import reports as screens
from cogs.screens.manual import manual
from cogs.screens.replay import replay
from cogs.screens.user_text import escaped


@dataclass(frozen=True)
class ReportHandlers:
    _reports: ReportService
    _guilds: GuildService
    _live: LiveTables

    async def rules(self, reply: Responder, game: str | None, page: str = "short") -> None:
        """Show how to play, with this channel's house rules or else the server's."""
        settings = self._guilds.settings(reply.guild_id)
        snapshot = self._live.in_channel(reply.channel_id)
        if snapshot and game in (None, snapshot.table.game.name):
            in_force = snapshot.table.options.rules
        else:
            in_force = settings.rules(game or settings.game)
        await reply.show(lambda: manual(reply.tr, in_force, detailed=page == "details"))

    async def balance(self, reply: Responder, person: Person | None, season: int | None) -> None:
        subject = person or reply.person
        focus = await self._reports.member(reply.guild_id, subject)
        await self._show_leaderboard(reply, focus, subject.name, season, 0)

    async def turn_page(
        self, reply: Responder, caller: int, account: int, season: int, page: int, *_: str
    ) -> None:
        """Turn the page: for everybody if its caller taps, or else in a private copy."""
        focus = None
        if caller == reply.person.user_id:
            reply.in_place = True
            focus = await self._reports.holder(reply.guild_id, account)
        focus = focus or await self._reports.member(reply.guild_id, reply.person)
        await self._show_leaderboard(reply, focus, reply.person.name, season, page)

    async def history(self, reply: Responder) -> None:
        entries = await self._reports.history(reply.guild_id, reply.person)
        await reply.show(lambda: screens.history(reply.tr, entries))

    async def stats(self, reply: Responder, person: Person | None) -> None:
        subject = person or reply.person
        totals, net = await self._reports.statistics(reply.guild_id, subject)
        await reply.show(lambda: screens.statistics(reply.tr, subject.name, totals, net))

    async def replay(
        self, reply: Responder, deal_id: int | None = None, step: int = 0, *_: str
    ) -> None:
        past = await self._reports.past_deal(reply.channel_id, deal_id)
        if past is None:
            raise Refused("replay-none" if deal_id is None else "replay-gone")
        named = await self._reports.players_of(reply.guild_id, past[0])
        own = (each.account for each in named.values() if each.user_id == reply.person.user_id)
        frame = frame_of(*past, step, reader=next(own, None))
        await reply.show(lambda: replay(reply.renderer, frame, named))

    async def _show_leaderboard(
        self, reply: Responder, focus: Member | None, name: str, season: int | None, number: int
    ) -> None:
        guild_id = reply.guild_id
        self._guilds.require_idle(guild_id)
        seasons = self._guilds.season(guild_id)
        shown = season or seasons
        if not 1 <= shown <= seasons:
            raise Refused("no-such-season", seasons=seasons)
        account = focus.account if focus else 0
        past = shown if shown < seasons else None
        page = await self._reports.leaderboard(guild_id, past, number, account)
        unranked = reply.tr(
            "unranked-then" if past else "unranked",
            name=escaped(focus.name if focus else name),
            markers=self._guilds.settings(guild_id).starting_balance,
        )

        def address(*place: object) -> str:
            return custom_id(ButtonKind.LEADERBOARD, reply.person.user_id, account, *place)

        await reply.show(
            lambda: screens.leaderboard(
                reply.tr, page, season=shown, seasons=seasons, unranked=unranked, address=address
            )
        )
