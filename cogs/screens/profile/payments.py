"""A member's payments."""

from collections import Counter

from bot.domain.markers import MAX_NOTE_LENGTH, Cause
from bot.domain.reports import HistoryEntry, HistoryPage
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.profile import HistoryButton
from cogs.screens.components import Screen, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.profile.paging import newer_and_older
from cogs.screens.profile_buttons import back_to_profile
from cogs.screens.tables.receipt import reason_for
from cogs.screens.user_text import escaped
from engine.core.events import Reason


def payments(tr: Localizer, page: HistoryPage) -> Screen:
    lines = [_history_line(tr, entries) for entries in page.lines]
    return [
        panel(text(f"### {tr('history')}"), text(*lines or [tr("history-empty")])),
        *newer_and_older(tr, HistoryButton, page.number, has_older=page.has_older),
        *rows(back_to_profile(tr)),
    ]


def _history_line(tr: Localizer, entries: list[HistoryEntry]) -> str:
    """One payment, or all of a deal's, with the balance after them."""
    last, changes = entries[0], Counter[str]()
    for entry in reversed(entries):
        changes[entry.reason] += entry.change
    reasons = [f"{signed(n)}\xa0{_reason(tr, reason, n)}" for reason, n in changes.items()]
    what = tr(f"reason-{last.reason}")
    if last.deal_number:
        what = tr("history-in-deal", number=last.deal_number)
    elif Cause.ROUND_ANTE in changes:
        what = tr("history-pot-shared")
    details = dotted(
        relative_time(last.at),
        *(reasons if last.deal_number or len(reasons) > 1 else ()),
        tr("made-by", name=escaped(last.made_by)) if last.made_by else "",
        escaped(last.note, MAX_NOTE_LENGTH) if last.note else "",
    )
    return f"**{signed(changes.total())}** {what} → **{last.balance_after}**\n{small(details)}"


def _reason(tr: Localizer, reason: str, change: int) -> str:
    """As a receipt says it. "+3 tricks" would read as a number of tricks."""
    return tr("history-for-tricks") if reason == Reason.TRICKS else reason_for(tr, reason, change)
