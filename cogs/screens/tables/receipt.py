"""The result of a deal: who paid or won what and why, the tricks, and the score sheet."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

from bot.domain.markers import Cause
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Stage
from bot.i18n.localizer import numeral, signed
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture, receipt_picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from engine.core.deal import Stance
from engine.core.events import Chose, Paid, Reason, Scored, Showed, TrickTaken, Won
from engine.core.moves import Verb
from engine.core.views import PublicView
from engine.games.spec import Scoring

_SHEET_COLUMNS = 6


def receipt(ctx: RenderContext, view: PublicView, picture: Part | None = None) -> list[Part | None]:
    """Build the parts that show a finished deal's result for each player."""
    table, tr = ctx.table, ctx.tr
    heading = status.deal_heading(ctx)
    items = _items(ctx, view)
    results = (line for seat in view.order for line in _result(ctx, view, seat, items))
    pot = tr("pot-left", markers=view.pot) if table.game.scoring is Scoring.MARKERS else ""
    if table.shared_after(table.deal_number):
        pot = small(tr("pot-shared"))
    return [
        text(f"### {tr('receipt-title', deal=heading)}", *_headlines(ctx, view)),
        picture,
        text(*results, "" if table.stage is Stage.CLOSED else pot),
    ]


def full_receipt(ctx: RenderContext, view: PublicView, picture: Part | None) -> list[Part | None]:
    """Build the receipt with its tricks: in the picture if there is one, or else as text."""
    parts = receipt(ctx, view, picture)
    if not picture:
        parts += _all_tricks(ctx, view)
    return parts


def on_its_own(ctx: RenderContext, view: PublicView, picture: Part | None) -> Screen:
    """Build a receipt as a private message that can be dismissed."""
    done = button(ctx.tr("button-done"), DismissButton())
    return [panel(*full_receipt(ctx, view, picture), accent=Accent.QUIET), *rows(done)]


def picture_of(ctx: RenderContext, view: PublicView) -> Picture:
    names, items = ctx.renderer.names(ctx.members, str), _items(ctx, view)
    changes = [items[seat].total() for seat in sorted(items)]
    if ctx.table.shared_after(ctx.table.deal_number):
        view = replace(view, pot=0)
    return receipt_picture(ctx.renderer, view, [*map(names, ctx.table.lineup)], changes)


def _all_tricks(ctx: RenderContext, view: PublicView) -> list[Part | None]:
    cards = ctx.renderer.cards
    tricks = [
        f"{cards(each.card for each in event.trick)} → {ctx.seat_name(event.seat)}"
        for event in view.events
        if isinstance(event, TrickTaken)
    ]
    return [divider(), text(small(ctx.tr("receipt-tricks")), *tricks)] if tricks else []


def score_sheet(ctx: RenderContext) -> list[Part | None]:
    """Build the score sheet: running scores for the latest deals, or for all at the end."""
    table, match_format = ctx.table, format_of(ctx.table)
    if match_format.open_seats:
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
    table = ctx.table
    if not table.sheet:
        return ""
    shared = table.shared_after(len(table.sheet))
    listed = ctx.changes(
        (player, change + sum(share_out.net(player) for share_out in shared))
        for player, change in table.sheet[-1].items()
    )
    if not listed:
        return ""
    return ctx.tr("last-result-shared" if shared else "last-result", changes=listed)


def _items(ctx: RenderContext, view: PublicView) -> dict[int, Counter[str]]:
    """Return each seat's gains and losses in the deal, by reason."""
    items: dict[int, Counter[str]] = {seat: Counter() for seat in view.order}
    for event in view.events:
        if isinstance(event, Scored):
            items[event.seat][event.reason] += event.change
        elif isinstance(event, Paid):
            for seat, change in (event.payer, -event.amount), (event.payee, event.amount):
                if seat is not None:
                    items[seat][event.reason] += change
    for shared in ctx.table.shared_after(ctx.table.deal_number):
        for seat, player in enumerate(ctx.table.lineup):
            if ante := shared.antes.get(player):
                items[seat][Cause.ROUND_ANTE] -= ante
            if share := shared.shares.get(player):
                items[seat][Cause.POT_SHARE] += share
    return items


def _result(
    ctx: RenderContext, view: PublicView, seat: int, items: dict[int, Counter[str]]
) -> tuple[str, str]:
    """Return a seat's two lines: its score before and after, and the reasons for the change."""
    tr, before = ctx.tr, view.opening_scores[seat]
    after = before + items[seat].total()
    reasons = []
    for reason, change in items[seat].items():
        if reason is Reason.TRICKS:
            why = tr("for-tricks", count=view.tricks[seat])
        else:
            why = tr(f"reason-{reason}")
        reasons.append(f"{signed(change)}\xa0{why}")
    sat_out = tr(f"sat-out-{ctx.table.game.name}") if view.stances[seat] is Stance.OUT else ""
    score = f"{before}\xa0→\xa0**{numeral(after)}**" if after != before else f"**{after}**"
    late = status.ran_out_of_time(ctx, seat)
    return dotted(f"**{ctx.seat_name(seat)}**", score, sat_out, late), small(dotted(*reasons))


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
