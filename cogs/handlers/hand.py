"""The buttons on a hand. Each is answered by redrawing that hand, with the reason if refused."""

from collections.abc import Awaitable, Callable

from bot.refused import Refused
from bot.tables.commands import MakeMove, NextDeal
from bot.tables.step import check_move, check_position
from cogs.desk import Handler
from cogs.handlers.visit import Visit, at_table
from cogs.screens import hand as screens
from cogs.screens.hand import Extras
from engine.core.cards import Cards
from engine.core.moves import Move, Verb
from engine.core.views import seat_view


def on_hand(handler: Callable[..., Awaitable[Extras | None]]) -> Handler:
    """A handler that changes the hand alone, and not the table, returns what it adds."""

    async def answer(visit: Visit, *arguments: object) -> None:
        await visit.come_back()
        try:
            extras = await handler(visit, *arguments)
        except Refused as refusal:
            note = f"⚠️ {refusal.reason(visit.reply.words)}"
            await visit.venue.hands.answer(visit.reply, Extras(note=note))
            return
        await visit.venue.hands.answer(visit.reply, extras or Extras())
        if extras:
            await visit.touch()

    return at_table(answer)


async def show(visit: Visit) -> Extras:
    return Extras()


async def move(visit: Visit, deal_number: int, moves_made: int, chosen: Move) -> None:
    await visit.submit(MakeMove(deal_number, moves_made, chosen))


async def call(visit: Visit, deal_number: int) -> None:
    await visit.submit(MakeMove(deal_number, None, Move(Verb.PARTY)))


async def deal_again(visit: Visit, deal_number: int) -> None:
    await visit.submit(NextDeal(after=deal_number))


async def pick(visit: Visit, deal_number: int, moves_made: int, cards: Cards) -> Extras:
    check_position(visit.table, visit.sitting.deal, visit.require_seat(), deal_number, moves_made)
    return Extras(picked=cards)


async def bid(visit: Visit, deal_number: int, moves_made: int) -> Extras:
    command = MakeMove(deal_number, moves_made, Move(Verb.RAMS))
    check_move(visit.table, visit.sitting.deal, visit.require_seat(), command)
    return Extras(bidding=True)


async def hint(visit: Visit, deal_number: int, moves_made: int) -> Extras:
    player = visit.require_seat()
    deal, seat = check_position(visit.table, visit.sitting.deal, player, deal_number, moves_made)
    if not visit.table.options.practice:
        raise Refused("unknown-button")
    if seat != deal.to_move:
        raise Refused("not-your-turn")
    advice = await visit.desk.bot.thinker.advise(seat_view(deal, seat))
    check_position(visit.table, visit.sitting.deal, player, deal_number, moves_made)
    if advice is None:
        raise Refused("no-hint")
    return Extras(note=screens.hint(visit.reply.look, advice))
