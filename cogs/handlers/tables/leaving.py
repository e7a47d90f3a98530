"""**Leave** and **End**, and the questions that they ask first."""

from functools import partial

from bot.domain.tables import actions
from cogs.buttons.tables.table import ConfirmEndButton, ConfirmLeaveButton, GiveUpSeatButton
from cogs.delivery.responder import Responder
from cogs.handlers.tables.table import dismiss
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.components import message


async def leave(reply: Responder, ctx: TableContext) -> None:
    await confirm_leave(reply, ctx, None)


async def confirm_leave(reply: Responder, ctx: TableContext, stamp: int | None) -> None:
    """Leave the table, or ask first. The hand shows the outcome, until the player returns."""
    confirm = partial(ConfirmLeaveButton, ctx.table.id)
    if not await ctx.submit_or_ask(actions.Leave(answers=stamp), confirm):
        return
    if reply.in_place or not ctx.has_hand_in_view:
        await ctx.show_hand()
    else:
        await reply.acknowledge()


async def give_up_seat(reply: Responder, ctx: TableContext, stamp: int | None = None) -> None:
    """Leave a table from another channel, and answer with a plain message, not the hand."""
    confirm = partial(GiveUpSeatButton, ctx.table.id)
    if await ctx.submit_or_ask(actions.Leave(answers=stamp), confirm):
        stands_in = ctx.table.is_away(ctx.player) and not ctx.table.is_over
        key = "left-there-away" if stands_in else "left-there"
        await reply.show(lambda: message(reply.tr(key, channel=str(ctx.table.channel_id))))


async def end(reply: Responder, ctx: TableContext) -> None:
    await confirm_end(reply, ctx)


async def confirm_end(reply: Responder, ctx: TableContext, stamp: int | None = None) -> None:
    confirm = partial(ConfirmEndButton, ctx.table.id)
    if not await ctx.submit_or_ask(actions.End(answers=stamp), confirm):
        return
    if ctx.table.is_over:
        await dismiss(reply)
    else:
        await ctx.show_dialog(lambda: message(reply.tr("ends-after-deal")))
