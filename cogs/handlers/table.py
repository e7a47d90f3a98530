"""The buttons on a table's public message, and the dialogs that they open."""

from functools import partial

from bot.domain import actions, lobby
from bot.domain.table import Stage
from bot.errors import Refused
from cogs.custom_ids import ButtonKind, custom_id
from cogs.delivery.responder import Responder
from cogs.handlers.table_context import TableContext
from cogs.screens import house_rules
from cogs.screens.components import Style, button, message
from cogs.screens.lobby import removal_choice
from engine.ai.advice import Level


async def sit_down(reply: Responder, ctx: TableContext) -> None:
    if ctx.player in ctx.table.people:
        await open_hand(reply, ctx)
        return
    await ctx.submit(actions.SitDown())
    await ctx.show_hand()


async def open_hand(reply: Responder, ctx: TableContext) -> None:
    await ctx.come_back()
    await ctx.show_hand()
    await ctx.touch()


async def leave(reply: Responder, ctx: TableContext, *, confirmed: bool) -> None:
    tr = reply.tr
    try:
        await ctx.submit(actions.Leave(confirmed))
    except actions.ConfirmFirst:
        target = custom_id(ButtonKind.LEAVE_CONFIRMED, ctx.table.id)
        question = tr(f"leave-confirm-{ctx.table.options.format}")
        await reply.show(lambda: message(question, reply.renderer.confirm_button(target)))
        return
    stands_in = ctx.table.is_away(ctx.player) and not ctx.table.is_over
    if reply.in_place or not ctx.has_live_hand:
        await reply.show(lambda: message(tr("left-away" if stands_in else "farewell-left")))
    else:
        await reply.acknowledge()


async def add_computer(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.AddComputer())
    await reply.acknowledge()


async def choose_removal(reply: Responder, ctx: TableContext) -> None:
    lobby.require_host(ctx.table, ctx.player)
    await ctx.show_dialog(lambda: removal_choice(ctx.render_context()))
    await ctx.touch()


async def remove(reply: Responder, ctx: TableContext, player: int) -> None:
    await ctx.submit(actions.RemovePlayer(player))
    removed = reply.tr("removed", name=ctx.render_context().name(player))
    await reply.show(lambda: message(removed))


async def next_level(reply: Responder, ctx: TableContext) -> None:
    levels = list(Level)
    following = levels[(levels.index(ctx.table.options.level) + 1) % len(levels)]
    await ctx.submit(actions.SetLevel(following))
    await reply.acknowledge()


async def edit_rules(reply: Responder, ctx: TableContext, page: int = 0, *change: str) -> None:
    lobby.require_host(ctx.table, ctx.player)
    tr, note = reply.tr, ""
    if action := house_rules.requested_change(change):
        try:
            await ctx.submit(action)
        except Refused as refusal:
            note = tr.explain(refusal)
    address = partial(custom_id, ButtonKind.TABLE_RULES, ctx.table.id)
    rules = ctx.table.options.rules
    done = button(tr("button-done"), custom_id(ButtonKind.DISMISS), Style.PRIMARY)
    await ctx.show_dialog(lambda: house_rules.editor(tr, rules, page, address, note, done))
    if action is None:
        await ctx.touch()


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


async def end(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.End())
    if ctx.table.stage is Stage.CLOSED:
        await reply.acknowledge()
    else:
        await reply.tell(reply.tr("ends-after-deal"))


async def _see_cards(reply: Responder, ctx: TableContext) -> None:
    if ctx.has_live_hand:
        await reply.acknowledge()
    else:
        await ctx.show_hand()
