"""The host's **Manage**, and the choice of a player to remove."""

from bot.domain.tables import actions, hosting
from bot.errors import Refused
from cogs.buttons.tables.table import ManageTask
from cogs.delivery.responder import Responder
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.components import message
from cogs.screens.tables import manage as screens


async def manage(
    reply: Responder, ctx: TableContext, task: ManageTask | None = None, subject: int | None = None
) -> None:
    """Carry out the task, if there is one, and show the host's dialog."""
    hosting.require_host(ctx.table, ctx.player)
    if task is ManageTask.HAND_OVER and subject is not None:
        await ctx.submit(actions.HandOver(subject))
        news = reply.tr("handed-over", name=ctx.render_context().name(subject))
        await ctx.show_dialog(lambda: message(news))
        return
    note = ""
    if task in screens.ACTIONS:
        try:
            await ctx.submit(
                actions.AddDeals(subject) if task is ManageTask.DEALS else screens.ACTIONS[task]
            )
        except Refused as refusal:
            note = f"⚠️ {reply.tr.explain(refusal)}"
    if task is ManageTask.HAND_OVER:
        await ctx.show_dialog(lambda: screens.heir_choice(ctx.render_context()))
    else:
        await ctx.show_dialog(lambda: screens.manage(ctx.render_context(), note))
    if task not in screens.ACTIONS:
        await ctx.touch()


async def choose_removal(reply: Responder, ctx: TableContext) -> None:
    hosting.require_host(ctx.table, ctx.player)
    await ctx.show_dialog(lambda: screens.removal_choice(ctx.render_context()))
    await ctx.touch()


async def remove(reply: Responder, ctx: TableContext, player: int) -> None:
    await ctx.submit(actions.RemovePlayer(player))
    key = "removed-later" if ctx.table.seat_of(player) else "removed"
    news = reply.tr(key, name=ctx.render_context().name(player))
    await ctx.show_dialog(lambda: message(news))
