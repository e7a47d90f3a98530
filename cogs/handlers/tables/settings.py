"""The lobby's **Settings**: the table's options, which its host changes and others can see."""

from bot.domain.tables import actions, lobby
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.house_rules import HouseRules
from bot.errors import Refused
from cogs.buttons.base import Button
from cogs.buttons.field_types import Tag
from cogs.buttons.rules_editor import RulesEdit
from cogs.buttons.tables.table import Setting, TableRulesButton
from cogs.delivery.responder import Responder
from cogs.handlers import rules_editor
from cogs.handlers.tables.menu import open_menu, submit_and_show_menu
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.tables import settings as screens
from cogs.screens.tables.menu import back_button
from engine.ai.advice import Level
from engine.games.registry import GAMES


async def open_settings(
    reply: Responder,
    ctx: TableContext,
    setting: Setting | None = None,
    value: str | None = None,
    step: Tag | None = None,
) -> None:
    """Make the change that the button carries, if any, and show the page that follows it."""
    if setting is None:
        await open_menu(reply, ctx)
        return
    if value is not None and step is None:
        await submit_and_show_menu(reply, ctx, _change(ctx, setting, value))
        return
    lobby.require_host(ctx.table, ctx.has_host_powers)
    await ctx.submit(actions.Touch() if value is None else _change(ctx, setting, value))
    await ctx.show_dialog(lambda: screens.choices(ctx.render_context(), setting))


async def next_level(reply: Responder, ctx: TableContext) -> None:
    levels = list(Level)
    following = levels[(levels.index(ctx.table.options.level) + 1) % len(levels)]
    await submit_and_show_menu(reply, ctx, actions.SetLevel(following))


async def edit_rules(reply: Responder, ctx: TableContext, edit: RulesEdit | None = None) -> None:
    lobby.require_host(ctx.table, ctx.has_host_powers)

    async def amend(asked: actions.SetPreset | actions.SetRule) -> HouseRules:
        await ctx.submit(asked)
        return house_rules_of(ctx.table.options)

    def button_for(edit: RulesEdit) -> Button:
        return TableRulesButton(ctx.table.id, edit)

    rules, back = house_rules_of(ctx.table.options), back_button(ctx.render_context())
    screen = await rules_editor.edit_rules(reply.tr, rules, amend, edit, button_for, back)
    await ctx.show_dialog(lambda: screen)
    if edit is None or edit.change is None:
        await ctx.touch()


def _change(ctx: TableContext, setting: Setting, value: str) -> actions.OptionChange:
    """The change that a button stands for. The step checks that its value is allowed."""
    if setting is Setting.GAME and value in GAMES:
        return actions.SetGame(ctx.server_rules(value))
    if setting is Setting.GAME or not value.isdecimal():
        raise Refused("unknown-button")
    number = int(value)
    return {
        Setting.CLOCK: actions.SetClock(number),
        Setting.DEALS: actions.SetDeals(None if number == screens.ONE_ROUND else number),
        Setting.MARKERS: actions.SetMarkers(bool(number)),
        Setting.STAKE: actions.SetStake(number),
        Setting.HINTS: actions.SetHints(bool(number)),
    }[setting]
