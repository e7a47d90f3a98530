"""The buttons on a table's public message that seat a player or move the game on."""

from functools import partial

from bot.domain.tables import actions
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.seating import TermsChanged
from bot.errors import NoSeatHere
from cogs.buttons.tables.table import StartButton
from cogs.delivery.responder import Responder
from cogs.handlers.tables.hand import HandContext
from cogs.handlers.tables.menu import show_menu
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.manual import manual
from cogs.screens.tables.elsewhere import new_table_button
from cogs.screens.tables.lobby import new_terms


async def sit_down(reply: Responder, ctx: TableContext, terms_number: int | None = None) -> None:
    if ctx.player in ctx.table.people:
        await open_hand(reply, ctx)
        return
    try:
        await ctx.submit(actions.SitDown(terms_number or 0))
    except NoSeatHere as refusal:
        await reply.tell(reply.tr.explain(refusal), new_table_button(reply.tr, ctx.table.options))
    except TermsChanged:
        await ctx.show_dialog(lambda: new_terms(ctx.render_context()))
    else:
        await ctx.show_hand()


async def open_hand(reply: Responder, ctx: TableContext) -> None:
    if ctx.table.departure_of(ctx.player) is None:  # Otherwise the hand says how the seat was lost.
        await ctx.come_back()
    await ctx.show_hand()
    await ctx.touch()


async def show_rules(reply: Responder, ctx: HandContext) -> None:
    await ctx.show_aside(manual(reply.tr, house_rules_of(ctx.table.options), detailed=False))


async def resume(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.Unpause())
    await _see_cards(reply, ctx)


async def call_stand_in(reply: Responder, ctx: TableContext, player: int) -> None:
    if player == ctx.player:  # They are back.
        await open_hand(reply, ctx)
        return
    await ctx.submit(actions.CallStandIn(player))
    await _see_cards(reply, ctx)


async def dismiss(reply: Responder) -> None:
    """Acknowledge the tap, and remove the private message that it was on."""
    await reply.acknowledge()
    if reply.in_place:
        await reply.remove()


async def start(reply: Responder, ctx: TableContext, stamp: int | None = None) -> None:
    if await ctx.submit_or_ask(actions.Start(answers=stamp), partial(StartButton, ctx.table.id)):
        await _see_cards(reply, ctx)


async def next_deal(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.NextDeal())
    await _see_cards(reply, ctx)


async def _see_cards(reply: Responder, ctx: TableContext) -> None:
    """Show the hand, unless the player has one in view that is updated by itself.

    A manager who has no seat has no hand either, and their dialog goes back to the Menu.
    """
    if ctx.player not in ctx.table.people and reply.is_manager:
        await (show_menu(ctx) if reply.in_place and not ctx.table.is_over else dismiss(reply))
    elif ctx.has_hand_in_view and not reply.in_place:
        await reply.acknowledge()
    else:
        await ctx.show_hand()
