"""`/rams practice`, the guide, and the taps on a private game's hand."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ParamSpec

from bot.domain.learning.private_games import (
    YOU,
    Kind,
    PrivateGame,
    check_players,
    is_private_game_id,
    usual_players,
)
from bot.domain.members import Member
from bot.domain.tables.actions import MemberAction
from bot.domain.tables.options import NO_CLOCK
from bot.domain.tables.table import Stage, Table
from bot.errors import Busy, Refused
from bot.services.guilds import GuildService
from bot.services.learning.private_games import PrivateGameService
from cogs.buttons.learning import NewPracticeButton
from cogs.buttons.tables.hand import ShowHandButton
from cogs.delivery.responder import Responder
from cogs.dispatch import require_server
from cogs.handlers.tables.hand import HandHandler
from cogs.handlers.tables.table_context import TableIdHandler
from cogs.screens.components import Screen, Style, button, message
from cogs.screens.learning.challenge import compared
from cogs.screens.learning.private_game import private_screen
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.hand import HandExtras
from cogs.screens.tables.receipt import picture_of
from engine.ai.advice import Level
from engine.core.deal import AnyDeal

P = ParamSpec("P")


async def show_game(reply: Responder, game: PrivateGame, extras: HandExtras | None = None) -> None:
    ctx = RenderContext(game.table, {YOU: Member(YOU, *reply.person)}, reply.renderer)
    picture = None if game.table.stage is Stage.PLAYING else picture_of(ctx, game.view.public)
    screen = partial(private_screen, ctx, game, extras or HandExtras(), bool(reply.guild_id))
    await reply.show_with(picture, screen)


@dataclass
class PrivateContext:
    """The `HandContext` of a private game, where nobody is ever away or idle."""

    _reply: Responder
    _games: PrivateGameService
    _game: PrivateGame

    @property
    def table(self) -> Table:
        return self._game.table

    @property
    def deal(self) -> AnyDeal:
        return self._game.deal

    def require_seat(self) -> int:
        return YOU

    async def submit(self, action: MemberAction) -> None:
        owner = self._reply.owner
        try:
            self._game = await self._games.submit(owner, self.table.id, action)
        except Busy:
            raise
        except Refused:  # A tap just before this one may have moved the game on.
            self._game = await self._games.get(owner, self.table.id)
            raise

    async def show_hand(self, extras: HandExtras | None = None) -> None:
        extras = extras or HandExtras()
        if not extras.note and (challenger := await self._games.result_to_beat(self._game)):
            extras = replace(extras, note=compared(self._reply.tr, self._game, challenger))
        await show_game(self._reply, self._game, extras)

    async def show_aside(self, screen: Screen) -> None:
        self._reply.in_place = False
        await self._reply.show(lambda: screen)

    async def come_back(self) -> None:
        pass

    async def touch(self) -> None:
        pass


@dataclass(frozen=True)
class PrivateGameHandlers:
    """Starts practice games and the guide, and routes taps on their hands."""

    _games: PrivateGameService
    _guilds: GuildService

    def or_table(self, handler: HandHandler[P], at_table: TableIdHandler[P]) -> TableIdHandler[P]:
        """Return a handler that sends private games to `handler`, and tables to `at_table`."""

        async def serve(
            reply: Responder, /, table_id: int, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            if not is_private_game_id(table_id):
                require_server(reply)
                await at_table(reply, table_id, *args, **kwargs)
            else:
                game = await self._games.get(reply.owner, table_id)
                await handler(reply, PrivateContext(reply, self._games, game), *args, **kwargs)

        return serve

    async def practice(
        self,
        reply: Responder,
        game: str | None = None,
        level: Level | None = None,
        players: int | None = None,
    ) -> None:
        """Resume the unfinished practice game, or begin one if there is none.

        If another level or number of players is asked for, let the member choose between the two.
        """
        going_on = await self._games.unfinished(reply.owner, Kind.PRACTICE, game)
        if going_on is None:
            await self.new_practice(reply, game, level, players)
            return
        table = going_on.table
        level = level or table.options.level
        players = players or len(table.lineup)
        if level == table.options.level and players == len(table.lineup):
            await show_game(reply, going_on)
            return
        check_players(table.options.rules, players)
        go_on = button(reply.tr("button-go-on"), ShowHandButton(table.id))
        anew = NewPracticeButton(table.game.name, level, players)
        offers = go_on, button(reply.tr("button-new-game"), anew, Style.RISKY)
        await reply.show(lambda: message(reply.tr("practice-unfinished"), *offers))

    async def new_practice(
        self, reply: Responder, game: str | None, level: Level | None, players: int | None
    ) -> None:
        settings = self._guilds.settings(reply.guild_id)
        game = game or settings.game_for(reply.locale)
        options = settings.table_options(game, markers=False, clock=NO_CLOCK)
        options = replace(options, level=level or options.level)
        players = players or usual_players(options.rules)
        await show_game(reply, await self._games.begin_practice(reply.owner, options, players))

    async def guide(self, reply: Responder, game: str | None = None) -> None:
        game = game or self._guilds.settings(reply.guild_id).game_for(reply.locale)
        reply.in_place = False  # It may have been asked for from a hand, which must stay.
        await show_game(reply, await self._games.open_guide(reply.owner, game))
