"""The screens for finding opponents: the answers to **Notify me**, and the call."""

from collections.abc import Sequence

from bot.domain.club.calls import MOST_UNANSWERED, QUIET_HOURS
from bot.i18n.localizer import Localizer
from cogs.buttons.club.calls import NotifyButton
from cogs.screens.components import Part, Screen, button, message
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import terms
from cogs.screens.tables.elsewhere import sit_button


def notify_button(tr: Localizer, *, on: bool) -> Part:
    return button(tr("button-notify" if on else "button-stop-calls"), NotifyButton(on))


def subscription(tr: Localizer, *, on: bool) -> Screen:
    """Say what the member has just chosen, and offer the opposite."""
    line = tr("notify-on", hours=QUIET_HOURS, calls=MOST_UNANSWERED) if on else tr("notify-off")
    return message(line, notify_button(tr, on=not on))


def call(ctx: RenderContext, user_ids: Sequence[int]) -> Screen:
    """Build the ping. Its first words are all that a phone's notification shows."""
    table, tr = ctx.table, ctx.tr
    lines = (
        tr("call-ping", name=ctx.name(table.host)),
        dotted(ctx.title(), terms.in_brief(tr, table)),
        small(" ".join(f"<@{user_id}>" for user_id in user_ids)),
    )
    return message("\n".join(lines), sit_button(tr, table), notify_button(tr, on=False))
