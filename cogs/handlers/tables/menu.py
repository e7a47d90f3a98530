"""The table's **Menu**, and the host's powers, which the lobby's **Settings** offers too."""

from bot.domain.tables import actions, hosting, lobby
from bot.errors import Refused
from cogs.buttons.tables.table import HostTask, RemoveButton
from cogs.delivery.responder import Responder
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.components import Screen, message
from cogs.screens.tables import menu as screens
from cogs.screens.tables.settings import settings


async def open_menu(
    reply: Responder, ctx: TableContext, task: HostTask | None = None, subject: int | None = None
) -> None:
    """Carry out the task, if there is one, and show the Menu."""
    if task is None:
        ctx.require_open()
        await show_menu(ctx)
        await ctx.touch()
    elif task is not HostTask.HAND_OVER:
        action = actions.AddDeals(subject) if task is HostTask.DEALS else screens.ACTIONS[task]
        await submit_and_show_menu(reply, ctx, action)
    elif subject is not None:
        await submit_and_show_menu(reply, ctx, actions.HandOver(subject))
    else:
        hosting.require_host(ctx.table, ctx.has_host_powers)
        await ctx.show_dialog(lambda: screens.heir_choice(ctx.render_context()))
        await ctx.touch()


async def add_computer(reply: Responder, ctx: TableContext) -> None:
    await submit_and_show_menu(reply, ctx, actions.AddComputer())


async def choose_removal(reply: Responder, ctx: TableContext) -> None:
    hosting.require_host(ctx.table, ctx.has_host_powers)
    await ctx.show_dialog(lambda: screens.removal_choice(ctx.render_context(), ctx.player))
    await ctx.touch()


async def remove(
    reply: Responder, ctx: TableContext, player: int, stamp: int | None = None
) -> None:
    def confirm(stamp: int) -> RemoveButton:
        return RemoveButton(ctx.table.id, player, stamp)

    if await ctx.submit_or_ask(actions.RemovePlayer(player, answers=stamp), confirm):
        key = "removed-later" if ctx.table.seat_of(player) else "removed"
        await show_menu(ctx, reply.tr(key, name=ctx.render_context().name(player)))


async def submit_and_show_menu(
    reply: Responder, ctx: TableContext, action: actions.MemberAction
) -> None:
    """Take a step, and show the Menu again, with the reason if the step was refused."""
    ctx.require_open()
    try:
        await ctx.submit(action)
    except Refused as refusal:
        await show_menu(ctx, f"⚠️ {reply.tr.explain(refusal)}")
    else:
        await show_menu(ctx)


async def show_menu(ctx: TableContext, note: str = "") -> None:
    """Show the Menu, or in an open lobby its Settings. The note lasts until the table changes."""
    noted_at = ctx.table.options, ctx.table.seats

    def draw() -> Screen:
        current = note if (ctx.table.options, ctx.table.seats) == noted_at else ""
        if ctx.table.is_over:  # A manager has removed its last member.
            return message(current or ctx.render_context().tr("table-closed"))
        if lobby.is_open(ctx.table):
            return settings(ctx.render_context(), ctx.player, ctx.has_host_powers, current)
        return screens.menu(ctx.render_context(), ctx.player, ctx.has_host_powers, current)

    await ctx.show_dialog(draw)
