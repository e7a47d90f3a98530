"""The result of a deal: who paid or won what and why, the tricks, and the score sheet."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

from bot.domain.reports import DealListing
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Conduct, Stage, Table
from bot.i18n.localizer import Localizer, numeral, signed
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture, receipt_picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import share_outs, status
from engine.core.deal import Stance
from engine.core.events import Chose, Paid, Reason, Scored, Showed, TrickTaken, Won
from engine.core.moves import Verb
from engine.core.views import PublicView, SeatView
from engine.games.spec import Scoring

_SHEET_COLUMNS = 6


def as_it_rested(table: Table, listing: DealListing) -> Table:
    """A table as far as its receipt of an earlier deal needs it."""
    # The time-outs that it holds are those of its latest deal.
    conduct = table.conduct if table.deal_number == listing.number else Conduct()
    return replace(
        table,
        stage=Stage.RESTING,
        deal_number=listing.number,
        lineup=listing.lineup,
        conduct=conduct,
    )


def results(ctx: RenderContext, view: PublicView, title: str = "") -> list[Part | None]:
    """Build the parts that show a finished deal's own result for each player."""
    items = _items(view)
    title = title or ctx.tr("receipt-title", deal=status.deal_heading(ctx))
    lines = (
        line
        for seat in view.order
        for line in _result(ctx, view, seat, ctx.seat_name(seat), items[seat])
    )
    return [text(f"### {title}", *_headlines(ctx, view)), text(*lines)]


def own_result(ctx: RenderContext, view: SeatView) -> list[str]:
    """A finished deal's result for one player, as their hand shows it."""
    public, seat = view.public, view.seat
    lines = _result(ctx, public, seat, ctx.tr("you"), _items(public)[seat])
    player, number = ctx.table.lineup[seat], ctx.table.deal_number
    shared = share_outs.own_part(ctx, player, number)
    after = public.scores[seat] + ctx.table.net_shared(player, number)
    return [*lines, f"{shared}\xa0→\xa0**{numeral(after)}**" if shared else ""]


def full_receipt(
    ctx: RenderContext, view: PublicView, picture: Part | None, title: str = ""
) -> list[Part | None]:
    """Build a receipt: the results, the tricks, and what became of the pot.

    Without a `title` it is headed by the deal's number.
    """
    shared = share_outs.after_deal(ctx, ctx.table.deal_number)
    is_left = ctx.table.game.scoring is Scoring.MARKERS and ctx.table.stage is not Stage.CLOSED
    pot = shared or [ctx.tr("pot-left", markers=view.pot) if is_left else ""]
    return [*results(ctx, view, title), *tricks(ctx, view, picture), text(*pot)]


def on_its_own(ctx: RenderContext, view: PublicView, picture: Part | None) -> Screen:
    """Build a receipt as a private message that can be dismissed."""
    done = button(ctx.tr("button-done"), DismissButton())
    return [panel(*full_receipt(ctx, view, picture), accent=Accent.QUIET), *rows(done)]


def picture_of(ctx: RenderContext, view: PublicView) -> Picture:
    names, items = ctx.names(str), _items(view)
    changes = [items[seat].total() for seat in sorted(items)]
    return receipt_picture(ctx.renderer, view, [*map(names, ctx.table.lineup)], changes)


def tricks(ctx: RenderContext, view: PublicView, picture: Part | None) -> list[Part | None]:
    """Show a finished deal's tricks: as the picture if there is one, or else as text."""
    if picture:
        return [picture]
    lines = [
        f"{ctx.renderer.cards(each.card for each in event.trick)} → {ctx.seat_name(event.seat)}"
        for event in view.events
        if isinstance(event, TrickTaken)
    ]
    return [divider(), text(small(ctx.tr("receipt-tricks")), *lines)] if lines else []


def score_sheet(ctx: RenderContext) -> list[Part | None]:
    """Build the score sheet: running scores for the latest deals, or for all at the end."""
    table, match_format = ctx.table, format_of(ctx.table)
    repeats_the_result = len(table.sheet) < 2 and table.stage is not Stage.CLOSED
    if match_format.open_seats or repeats_the_result:
        return []
    lines = []
    for player in table.lineup:
        changes = (deal[player] for deal in table.sheet)
        scores = accumulate(changes, initial=match_format.sheet_start(table))
        *earlier, latest = map(numeral, scores)
        if table.stage is not Stage.CLOSED and len(earlier) > _SHEET_COLUMNS:
            earlier = ["…", *earlier[-_SHEET_COLUMNS:]]
        between = " › " if len(earlier) <= 2 * _SHEET_COLUMNS else " "  # Or it would not fit.
        lines.append(f"{ctx.name(player)}: {between.join(earlier)}{between}**{latest}**")
    return [divider(), text(small(ctx.tr("score-sheet")), *lines)]


def last_result(ctx: RenderContext) -> str:
    """Summarise the last finished deal in one line, which is shown during the next."""
    listed = ctx.changes(ctx.table.sheet[-1].items()) if ctx.table.sheet else ""
    return ctx.tr("last-result", changes=listed) if listed else ""


def reason_for(tr: Localizer, reason: str, change: int) -> str:
    """The words after an amount, for whoever gained or lost it."""
    if reason == Reason.ANTE:
        return tr("receipt-ante")
    if reason == "rams_failed" and change > 0:
        return tr("receipt-from-failed-rams")
    if reason == "rams_made" and change < 0:
        return tr("receipt-for-made-rams")
    return tr(f"reason-{reason}")


def _items(view: PublicView) -> dict[int, Counter[str]]:
    """Return each seat's gains and losses in the deal, by reason."""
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
    ctx: RenderContext, view: PublicView, seat: int, name: str, items: Counter[str]
) -> tuple[str, str]:
    """Return a seat's two lines: its score before and after, and the reasons for the change."""
    tr, before = ctx.tr, view.opening_scores[seat]
    after = before + items.total()
    reasons = []
    for reason, change in items.items():
        if reason is Reason.TRICKS:
            why = tr("for-tricks", count=view.tricks[seat])
        else:
            why = reason_for(tr, reason, change)
        reasons.append(f"{signed(change)}\xa0{why}")
    sat_out = tr(f"sat-out-{ctx.table.game.name}") if view.stances[seat] is Stance.OUT else ""
    score = f"{before}\xa0→\xa0**{numeral(after)}**" if after != before else f"**{after}**"
    late = status.ran_out_of_time(ctx, seat)
    return dotted(f"**{name}**", score, sat_out, late), small(dotted(*reasons))


def _headlines(ctx: RenderContext, view: PublicView) -> list[str]:
    """Describe any claim, call, outright win or bid of Rams in the deal."""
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
