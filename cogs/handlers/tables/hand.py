"""The buttons on a hand. Each is answered by redrawing that hand, with the reason if refused."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, Protocol

from bot.domain.tables.actions import MakeMove, MemberAction, NextDeal
from bot.domain.tables.formats import offers_hints
from bot.domain.tables.step import check_move, check_position
from bot.domain.tables.table import Table
from bot.errors import Busy, Refused
from bot.services.expert import ExpertService
from cogs.delivery.responder import Responder
from cogs.screens.components import Screen
from cogs.screens.tables.hand import HandExtras
from engine.core.cards import Cards
from engine.core.deal import AnyDeal
from engine.core.moves import Move, Verb

P = ParamSpec("P")


class HandContext(Protocol):
    """A tap on a hand, at a table or in a private game."""

    @property
    def table(self) -> Table: ...
    @property
    def deal(self) -> AnyDeal | None: ...
    def require_seat(self) -> int: ...
    async def submit(self, action: MemberAction) -> None: ...
    async def show_hand(self, extras: HandExtras | None = None) -> None: ...
    async def show_aside(self, screen: Screen) -> None:
        """Answer with a private message that leaves the hand as it is."""

    async def come_back(self) -> None: ...
    async def touch(self) -> None: ...


HandHandler = Callable[Concatenate[Responder, HandContext, P], Awaitable[HandExtras | None]]
"""A handler of a tap on a hand."""


def answering_with_hand(handler: HandHandler[P]) -> HandHandler[P]:
    """Wrap a handler that does not answer, so that the hand is redrawn after it.

    A handler that changes only the hand returns what is to be added to it.
    """

    async def answer(
        reply: Responder, ctx: HandContext, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await ctx.come_back()
        try:
            extras = await handler(reply, ctx, *args, **kwargs)
        except Busy:  # The hand stays as it is, since drawing it again would add to the load.
            raise
        except Refused as refusal:
            note = f"⚠️ {reply.tr.explain(refusal)}"
            await ctx.show_hand(HandExtras(note=note))
            return
        await ctx.show_hand(extras)
        if extras:
            await ctx.touch()

    return answer


async def show(reply: Responder, ctx: HandContext) -> HandExtras:
    return HandExtras()


async def move(
    reply: Responder, ctx: HandContext, deal_number: int, moves_made: int, chosen: Move
) -> None:
    await ctx.submit(MakeMove(deal_number, moves_made, chosen))


async def call(reply: Responder, ctx: HandContext, deal_number: int) -> None:
    """Make the Party call, which is not tied to a particular turn."""
    await ctx.submit(MakeMove(deal_number, None, Move(Verb.PARTY)))


async def deal_again(reply: Responder, ctx: HandContext, deal_number: int) -> None:
    await ctx.submit(NextDeal(after=deal_number))


async def pick(
    reply: Responder, ctx: HandContext, deal_number: int, moves_made: int, cards: Cards
) -> HandExtras:
    """Mark cards for exchange, without making a move."""
    check_position(ctx.table, ctx.deal, ctx.require_seat(), deal_number, moves_made)
    return HandExtras(picked=cards)


async def bid(reply: Responder, ctx: HandContext, deal_number: int, moves_made: int) -> HandExtras:
    """Check that a bid of Rams is legal, and ask for confirmation."""
    action = MakeMove(deal_number, moves_made, Move(Verb.RAMS))
    check_move(ctx.table, ctx.deal, ctx.require_seat(), action)
    return HandExtras(bidding=True)


async def hint(
    expert: ExpertService, reply: Responder, ctx: HandContext, deal_number: int, moves_made: int
) -> HandExtras:
    """Ask the expert for advice, and refuse it if the deal moved on during the search."""
    player = ctx.require_seat()
    deal, seat = check_position(ctx.table, ctx.deal, player, deal_number, moves_made)
    if not offers_hints(ctx.table):
        raise Refused("unknown-button")
    if seat != deal.to_move:
        raise Refused("not-your-turn")
    advice = await expert.hint(reply.person.user_id, deal)
    check_position(ctx.table, ctx.deal, player, deal_number, moves_made)
    return HandExtras(advice=advice, picked=advice.cards_to_mark)
