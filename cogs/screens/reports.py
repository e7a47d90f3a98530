"""A member's payments and their statistics."""

from collections import Counter

from bot.domain.markers import MAX_NOTE_LENGTH, Cause
from bot.domain.reports import HistoryEntry, HistoryPage, Totals
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.reports import HistoryButton
from cogs.screens.components import Part, Screen, button, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.user_text import escaped
from engine.core.events import Reason


def history(tr: Localizer, page: HistoryPage) -> Screen:
    def turn(label: str, number: int, enabled: bool) -> Part:
        return button(tr(label), HistoryButton(number), enabled=enabled)

    lines = [_history_line(tr, entries) for entries in page.lines]
    newer = turn("button-newer", page.number - 1, page.number > 0)
    older = turn("button-older", page.number + 1, page.has_older)
    return [
        panel(text(f"### {tr('history')}"), text(*lines or [tr("history-empty")])),
        *(rows(newer, older) if page.number or page.has_older else []),
    ]


def statistics(tr: Localizer, name: str, totals: Totals, net: int) -> Screen:
    if not totals.deals:
        body = tr("stats-empty")
    else:
        body = tr(
            "stats",
            deals=totals.deals,
            folded=round(100 * totals.folds / totals.deals),
            tricks=totals.tricks,
            bid=totals.rams_bid,
            made=totals.rams_made,
            won=totals.games_won,
            nights=totals.nights_won,
            pot=totals.biggest_pot,
            net=signed(net),
        )
    return [panel(text(f"### {tr('stats-title', name=escaped(name))}", body))]


def _history_line(tr: Localizer, entries: list[HistoryEntry]) -> str:
    """One payment, or all of a deal's, with the balance after them."""
    last, changes = entries[0], Counter[str]()
    for entry in reversed(entries):
        changes[entry.reason] += entry.change
    reasons = [f"{signed(n)}\xa0{_reason(tr, reason)}" for reason, n in changes.items()]
    what = tr(f"reason-{last.reason}")
    if last.deal_number:
        what = tr("deal-number", number=last.deal_number)
    elif Cause.ROUND_ANTE in changes:
        what = tr("history-pot-shared")
    details = dotted(
        relative_time(last.at),
        *(reasons if last.deal_number or len(reasons) > 1 else ()),
        tr("made-by", name=escaped(last.made_by)) if last.made_by else "",
        escaped(last.note, MAX_NOTE_LENGTH) if last.note else "",
    )
    return f"**{signed(changes.total())}** {what} → **{last.balance_after}**\n{small(details)}"


def _reason(tr: Localizer, reason: str) -> str:
    """What follows an amount of markers, which must not read as a number of tricks."""
    return tr("history-for-tricks" if reason == Reason.TRICKS else f"reason-{reason}")
