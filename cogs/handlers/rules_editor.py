"""A tap on the editor of house rules, whether they are a table's, a night's or a server's."""

from collections.abc import Awaitable, Callable

from bot.domain.actions import SetPreset, SetRule
from bot.domain.house_rules import HouseRules
from bot.errors import Refused
from bot.i18n.localizer import Localizer
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, Style, button


async def edit_rules(
    tr: Localizer,
    rules: HouseRules,
    amend: Callable[[SetPreset | SetRule], Awaitable[HouseRules]],
    page: int,
    change: tuple[str, ...],
    address: house_rules.Address,
    way_out: Part | None = None,
) -> Screen:
    """Make any change that the button carries, and draw the editor with what came of it."""
    note, done = "", button(tr("button-done"), custom_id(ButtonKind.DISMISS), Style.PRIMARY)
    if asked := house_rules.requested_change(change):
        try:
            before, rules = rules, await amend(asked)
            note = house_rules.knock_on(tr, before, rules, asked)
        except Refused as refusal:
            note = f"⚠️ {tr.explain(refusal)}"
    return house_rules.editor(tr, rules, page, address, note, way_out or done)
