"""The host's **Manage**, and the choice of a player to remove."""

from bot.domain import actions, hosting
from bot.errors import Refused
from cogs.delivery.responder import Responder
from cogs.handlers.table_context import TableContext
from cogs.screens import manage as screens
from cogs.screens.components import message
from cogs.screens.manage import Task


async def manage(
    reply: Responder, ctx: TableContext, task: Task | None = None, subject: int | None = None
) -> None:
    """`subject` is the new host, or the number of deals to which more are added."""
    hosting.require_host(ctx.table, ctx.player)
    if task is Task.HAND_OVER and subject is not None:
        await ctx.submit(actions.HandOver(subject))
        news = reply.tr("handed-over", name=ctx.render_context().name(subject))
        await ctx.show_dialog(lambda: message(news))
        return
    note = ""
    if task in screens.ACTIONS:
        try:
            await ctx.submit(
                actions.AddDeals(subject) if task is Task.DEALS else screens.ACTIONS[task]
            )
        except Refused as refusal:
            note = f"⚠️ {reply.tr.explain(refusal)}"
    if task is Task.HAND_OVER:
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
