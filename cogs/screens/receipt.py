"""The result of a deal: who paid or won what and why, the tricks, and the score sheet."""

from collections import Counter
from itertools import accumulate

from bot.domain.formats import format_of
from bot.domain.table import Stage
from bot.i18n.localizer import numeral, signed
from cogs.screens import status
from cogs.screens.components import Part, divider, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from engine.core.deal import Stance
from engine.core.events import Chose, Paid, Reason, Scored, Showed, TrickTaken, Won
from engine.core.moves import Verb
from engine.core.views import PublicView
from engine.games.spec import Scoring

_SHEET_COLUMNS = 6


def receipt(ctx: RenderContext, view: PublicView) -> list[Part | None]:
    table, tr = ctx.table, ctx.tr
    heading = status.deal_heading(ctx)
    items = _items(view)
    seats = range(len(table.lineup))
    results = (line for seat in seats for line in _result(ctx, view, seat, items))
    carries_over = table.game.scoring is Scoring.MARKERS and table.stage is not Stage.CLOSED
    return [
        text(f"### {tr('receipt-title', deal=heading)}", *_headlines(ctx, view)),
        text(*results, tr("pot-left", markers=view.pot) if carries_over else ""),
    ]


def all_tricks(ctx: RenderContext, view: PublicView) -> list[Part | None]:
    cards = ctx.renderer.cards
    tricks = [
        f"{cards(each.card for each in event.trick)} → {ctx.seat_name(event.seat)}"
        for event in view.events
        if isinstance(event, TrickTaken)
    ]
    return [divider(), text(small(ctx.tr("receipt-tricks")), *tricks)] if tricks else []


def score_sheet(ctx: RenderContext) -> list[Part | None]:
    """The «пуля»: each player's score after the latest deals."""
    table, match_format = ctx.table, format_of(ctx.table)
    if match_format.open_seats:
        return []
    lines = []
    for player in table.lineup:
        changes = (deal[player] for deal in table.sheet)
        scores = accumulate(changes, initial=match_format.sheet_start(table))
        *earlier, latest = map(numeral, scores)
        shown = ["…"] * (len(earlier) > _SHEET_COLUMNS) + earlier[-_SHEET_COLUMNS:]
        lines.append(f"{ctx.name(player)}: {' › '.join(shown)} › **{latest}**")
    return [divider(), text(small(ctx.tr("score-sheet")), *lines)]


def last_result(ctx: RenderContext) -> str:
    """The one line that stays through the next deal."""
    if not ctx.table.sheet:
        return ""
    listed = ctx.changes(ctx.table.sheet[-1].items())
    return ctx.tr("last-result", changes=listed) if listed else ""


def _items(view: PublicView) -> dict[int, Counter[str]]:
    items: dict[int, Counter[str]] = {seat: Counter() for seat in view.order}
    for event in view.events:
        if isinstance(event, Scored):
            items[event.seat][event.reason] += event.change
        elif isinstance(event, Paid):
            for seat, change in (event.payer, -event.amount), (event.payee, event.amount):
                if seat is not None:
                    items[seat][event.reason] += change
    return items


def _result(
    ctx: RenderContext, view: PublicView, seat: int, items: dict[int, Counter[str]]
) -> tuple[str, str]:
    tr, before, after = ctx.tr, view.opening_scores[seat], view.scores[seat]
    reasons = [
        f"{signed(change)}\xa0"
        + (
            tr("for-tricks", count=view.tricks[seat])
            if reason is Reason.TRICKS
            else tr(f"reason-{reason}")
        )
        for reason, change in items[seat].items()
    ]
    sat_out = tr(f"sat-out-{ctx.table.game.name}") if view.stances[seat] is Stance.OUT else ""
    score = f"{before} → **{numeral(after)}**" if after != before else f"**{after}**"
    return dotted(f"**{ctx.seat_name(seat)}**", score, sat_out), small(dotted(*reasons))


def _headlines(ctx: RenderContext, view: PublicView) -> list[str]:
    lines = [
        ctx.narrator.tell(event)
        for event in view.events
        if isinstance(event, Showed | Won)
        or (isinstance(event, Chose) and event.verb is Verb.PARTY)
    ]
    if view.bidder is not None:
        made = sum(view.tricks) == view.tricks[view.bidder]
        key = "receipt-rams-made" if made else "receipt-rams-failed"
        lines.append(ctx.tr(key, name=ctx.seat_name(view.bidder)))
    return lines
