"""The buttons on a table's public message, and the dialogs that they open."""

from functools import partial

from bot.domain import actions, lobby, seating
from bot.domain.formats import house_rules_of
from bot.domain.house_rules import HouseRules
from bot.domain.table import Stage
from bot.errors import ConfirmFirst, NoSeatHere
from cogs.custom_ids import ButtonKind, custom_id
from cogs.delivery.responder import Responder
from cogs.handlers import rules_editor
from cogs.handlers.hand import HandContext
from cogs.handlers.table_context import TableContext
from cogs.screens.components import message
from cogs.screens.elsewhere import new_table_button
from cogs.screens.manual import manual
from engine.ai.advice import Level


async def sit_down(reply: Responder, ctx: TableContext) -> None:
    if ctx.player in ctx.table.people:
        await open_hand(reply, ctx)
        return
    try:
        await ctx.submit(actions.SitDown())
    except NoSeatHere as refusal:
        await reply.tell(reply.tr.explain(refusal), new_table_button(reply.tr, ctx.table.options))
    else:
        await ctx.show_hand()


async def open_hand(reply: Responder, ctx: TableContext) -> None:
    await ctx.come_back()
    await ctx.show_hand()
    await ctx.touch()


async def leave(reply: Responder, ctx: TableContext, not_last: int = 0, *, confirmed: bool) -> None:
    """The news goes into the hand, where a return to the table replaces it."""
    confirmation = custom_id(ButtonKind.LEAVE_CONFIRMED, ctx.table.id, _others_stay(ctx))
    if not await ctx.submit_or_ask(actions.Leave(confirmed, bool(not_last)), confirmation):
        return
    if reply.in_place or not ctx.has_live_hand:
        await ctx.show_hand()
    else:
        await reply.acknowledge()


async def give_up_seat(
    reply: Responder, ctx: TableContext, confirmed: int, not_last: int = 0
) -> None:
    """Leave, from a channel where the hand would be of no use."""
    try:
        await ctx.submit(actions.Leave(bool(confirmed), bool(not_last)))
    except ConfirmFirst as asked:
        confirmation = custom_id(ButtonKind.GIVE_UP_SEAT, ctx.table.id, 1, _others_stay(ctx))
        screen = reply.renderer.question(reply.tr.explain(asked), confirmation)
    else:
        stands_in = ctx.table.is_away(ctx.player) and not ctx.table.is_over
        key = "left-there-away" if stands_in else "left-there"
        screen = message(reply.tr(key, channel=str(ctx.table.channel_id)))
    await reply.show(lambda: screen)


async def add_computer(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.AddComputer())
    await reply.acknowledge()


async def next_level(reply: Responder, ctx: TableContext) -> None:
    levels = list(Level)
    following = levels[(levels.index(ctx.table.options.level) + 1) % len(levels)]
    await ctx.submit(actions.SetLevel(following))
    await reply.acknowledge()


async def edit_rules(reply: Responder, ctx: TableContext, page: int = 0, *change: str) -> None:
    lobby.require_host(ctx.table, ctx.player)

    async def amend(asked: actions.SetPreset | actions.SetRule) -> HouseRules:
        await ctx.submit(asked)
        return house_rules_of(ctx.table.options)

    address = partial(custom_id, ButtonKind.TABLE_RULES, ctx.table.id)
    rules = house_rules_of(ctx.table.options)
    screen = await rules_editor.edit_rules(reply.tr, rules, amend, page, change, address)
    await ctx.show_dialog(lambda: screen)
    if not change:
        await ctx.touch()


async def show_rules(reply: Responder, ctx: HandContext) -> None:
    reply.in_place = False  # Or it would replace the hand.
    await reply.show(lambda: manual(reply.tr, house_rules_of(ctx.table.options), detailed=False))


async def resume(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.Unpause())
    await _see_cards(reply, ctx)


async def dismiss(reply: Responder) -> None:
    await reply.acknowledge()
    if reply.in_place:
        await reply.remove()


async def start(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.Start())
    await _see_cards(reply, ctx)


async def next_deal(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.NextDeal())
    await _see_cards(reply, ctx)


async def end(reply: Responder, ctx: TableContext, *, confirmed: bool) -> None:
    confirmation = custom_id(ButtonKind.END_CONFIRMED, ctx.table.id)
    if not await ctx.submit_or_ask(actions.End(confirmed), confirmation):
        return
    if ctx.table.stage is Stage.CLOSED:
        await dismiss(reply)
    else:
        await ctx.show_dialog(lambda: message(reply.tr("ends-after-deal")))


def _others_stay(ctx: TableContext) -> int:
    return int(seating.present(ctx.table) != [ctx.player])


async def _see_cards(reply: Responder, ctx: TableContext) -> None:
    if ctx.has_live_hand and not reply.in_place:
        await reply.acknowledge()
    else:
        await ctx.show_hand()
