"""A tap on the editor of house rules, whether they are a table's, a night's or a server's."""

from collections.abc import Awaitable, Callable

from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.house_rules import HouseRules
from bot.errors import Refused
from bot.i18n.localizer import Localizer
from cogs.buttons.personal import DismissButton
from cogs.buttons.rules_editor import RulesEdit
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, Style, button


async def edit_rules(
    tr: Localizer,
    rules: HouseRules,
    amend: Callable[[SetPreset | SetRule], Awaitable[HouseRules]],
    edit: RulesEdit | None,
    button_for: house_rules.EditorButtonFactory,
    way_out: Part | None = None,
) -> Screen:
    """Make any change that the button carries, and draw the editor with what came of it."""
    note = ""
    done = button(tr("button-done"), DismissButton(), Style.PRIMARY)
    edit = edit or RulesEdit(page=0)
    if asked := edit.change:
        try:
            before = rules
            rules = await amend(asked)
            note = house_rules.knock_on(tr, before, rules, asked)
        except Refused as refusal:
            note = f"⚠️ {tr.explain(refusal)}"
    return house_rules.editor(tr, rules, edit.page, button_for, note, way_out or done)
