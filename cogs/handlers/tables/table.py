"""The buttons on a table's public message, and the dialogs that they open."""

from bot.domain.tables import actions, lobby, seating
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.house_rules import HouseRules
from bot.domain.tables.table import Stage
from bot.errors import ConfirmFirst, NoSeatHere
from cogs.buttons.base import Button
from cogs.buttons.rules_editor import RulesEdit
from cogs.buttons.tables.table import (
    ConfirmEndButton,
    ConfirmLeaveButton,
    GiveUpSeatButton,
    TableRulesButton,
)
from cogs.delivery.responder import Responder
from cogs.handlers import rules_editor
from cogs.handlers.tables.hand import HandContext
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.components import message
from cogs.screens.manual import manual
from cogs.screens.tables.elsewhere import new_table_button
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


async def leave(reply: Responder, ctx: TableContext) -> None:
    await _leave(reply, ctx, actions.Leave(confirmed=False, not_last=False))


async def confirm_leave(reply: Responder, ctx: TableContext, others_stay: bool) -> None:
    await _leave(reply, ctx, actions.Leave(confirmed=True, not_last=others_stay))


async def _leave(reply: Responder, ctx: TableContext, action: actions.Leave) -> None:
    """Leave the table, or ask first. The hand shows the outcome, until the player returns."""
    confirmation = ConfirmLeaveButton(ctx.table.id, _others_stay(ctx))
    if not await ctx.submit_or_ask(action, confirmation):
        return
    if reply.in_place or not ctx.has_live_hand:
        await ctx.show_hand()
    else:
        await reply.acknowledge()


async def give_up_seat(
    reply: Responder, ctx: TableContext, confirmed: bool, others_stay: bool | None = None
) -> None:
    """Leave a table from another channel, and answer with a plain message, not the hand."""
    try:
        await ctx.submit(actions.Leave(confirmed, bool(others_stay)))
    except ConfirmFirst as asked:
        confirmation = GiveUpSeatButton(ctx.table.id, confirmed=True, others_stay=_others_stay(ctx))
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


async def edit_rules(reply: Responder, ctx: TableContext, edit: RulesEdit | None = None) -> None:
    lobby.require_host(ctx.table, ctx.player)

    async def amend(asked: actions.SetPreset | actions.SetRule) -> HouseRules:
        await ctx.submit(asked)
        return house_rules_of(ctx.table.options)

    def button_for(edit: RulesEdit) -> Button:
        return TableRulesButton(ctx.table.id, edit)

    rules = house_rules_of(ctx.table.options)
    screen = await rules_editor.edit_rules(reply.tr, rules, amend, edit, button_for)
    await ctx.show_dialog(lambda: screen)
    if edit is None or edit.change is None:
        await ctx.touch()


async def show_rules(reply: Responder, ctx: HandContext) -> None:
    reply.in_place = False  # Or it would replace the hand.
    await reply.show(lambda: manual(reply.tr, house_rules_of(ctx.table.options), detailed=False))


async def resume(reply: Responder, ctx: TableContext) -> None:
    await ctx.submit(actions.Unpause())
    await _see_cards(reply, ctx)


async def dismiss(reply: Responder) -> None:
    """Acknowledge the tap, and remove the private message that it was on."""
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
    await _end(reply, ctx, confirmed=False)


async def confirm_end(reply: Responder, ctx: TableContext) -> None:
    await _end(reply, ctx, confirmed=True)


async def _end(reply: Responder, ctx: TableContext, *, confirmed: bool) -> None:
    confirmation = ConfirmEndButton(ctx.table.id)
    if not await ctx.submit_or_ask(actions.End(confirmed), confirmation):
        return
    if ctx.table.stage is Stage.CLOSED:
        await dismiss(reply)
    else:
        await ctx.show_dialog(lambda: message(reply.tr("ends-after-deal")))


def _others_stay(ctx: TableContext) -> bool:
    return seating.present(ctx.table) != [ctx.player]


async def _see_cards(reply: Responder, ctx: TableContext) -> None:
    """Show the hand, unless the player has one elsewhere that is updated by itself."""
    if ctx.has_live_hand and not reply.in_place:
        await reply.acknowledge()
    else:
        await ctx.show_hand()
