"""A closed table: why it closed, how everybody did, and the chart of the evening."""

from collections.abc import Sequence
from functools import partial

from bot.domain.nights.scoring import scores_at
from bot.domain.nights.state import FEWEST_PEOPLE
from bot.domain.tables.formats import format_of
from bot.domain.tables.judging import best_by_decisions
from bot.domain.tables.table import Ending, Table
from bot.i18n.advice import signed_worth
from bot.i18n.localizer import signed
from bot.images.chart import Line, chart_png
from cogs.buttons.nights import NewNightButton
from cogs.screens.components import Accent, Part, Screen, button, fits, panel, rows, text
from cogs.screens.learning_buttons import daily_button
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.receipt import full_receipt, score_sheet
from cogs.screens.tables.status import unseated_notes
from engine.core.views import PublicView
from engine.games.spec import Scoring

_MOST_CHARTED = 7


def summary(ctx: RenderContext, view: PublicView | None, pictures: Sequence[Part]) -> Screen:
    """Build a closed table's message, dropping the last standings if it would be too long.

    `pictures` holds the receipt's picture and the chart, or is empty.
    """
    table, tr = ctx.table, ctx.tr
    deal_picture, chart = pictures or (None, None)
    last_deal = [panel(*full_receipt(ctx, view, deal_picture), accent=Accent.QUIET)] if view else []
    heading = text(
        f"### {ctx.title(tr('closed'))}",
        tr(f"ending-{table.ending}") if view else tr("ending-unplayed"),
        *unseated_notes(ctx)[:2],
    )
    notes = (
        small(tr("night-points") if view and _earns_points(table) else _tie_break(ctx)),
        small(tr("summary-practice") if view and not format_of(table).is_rated else ""),
        tr("night-goes-on", channel=str(table.night.channel_id)) if table.night else "",
    )
    sheet = score_sheet(ctx) if view else []
    lines = standings(ctx)

    def listing(count: int) -> Screen:
        more = small(tr("and-more", count=len(lines) - count)) if count < len(lines) else ""
        closing = panel(
            heading, text(*lines[:count], more, *notes, *judgements(ctx)), chart, *sheet
        )
        return [*last_deal, closing, *rows(ctx.next_game_button(), _something_else(ctx))]

    count = len(lines)
    while count and not fits(listing(count)):
        count -= 1
    return listing(count)


def standings(ctx: RenderContext) -> list[str]:
    return [_standing(ctx, *ranked) for ranked in enumerate(_ranking(ctx), start=1)]


def judgements(ctx: RenderContext) -> list[str]:
    """Name the player who made the best decisions, and give each player's luck."""
    table, tr, scoring = ctx.table, ctx.tr, ctx.table.game.scoring
    best, players = best_by_decisions(table.conduct.tallies), _ranking(ctx)[:_MOST_CHARTED]
    luck = [
        f"{ctx.name(player)}\xa0{signed_worth(tr, scoring, table.conduct.tallies[player].luck)}"
        for player in players
        if player in table.conduct.tallies
    ]
    return [
        tr("best-by-decisions", name=ctx.listed(best)) if best else "",
        small(tr(f"summary-luck-{scoring}", players=dotted(*luck))) if luck else "",
    ]


def chart_picture(ctx: RenderContext) -> Picture:
    tr, lines = ctx.tr, _chart_lines(ctx)
    scoring = ctx.table.game.scoring
    stacks = scoring is Scoring.MARKERS and not format_of(ctx.table).open_seats
    x_label, y_label = tr("chart-deals"), tr("scores-markers" if stacks else f"chart-{scoring}")
    draw = partial(chart_png, lines, x_label=x_label, y_label=y_label, from_zero=not stacks)
    return Picture("evening.png", tr("chart-description"), draw)


def outcome(ctx: RenderContext, player: int | None) -> list[str]:
    """The lines of the summary that concern one player, for their last hand."""
    ranked = enumerate(_ranking(ctx), start=1)
    lines = [
        _standing(ctx, place, p) for place, p in ranked if p in (player, ctx.table.closing.winner)
    ]
    return [*lines, small(_tie_break(ctx))]


def _chart_lines(ctx: RenderContext) -> list[Line]:
    """The chart's lines, in the order of the summary's list, whose numbers they repeat."""
    table = ctx.table
    name = ctx.renderer.names(ctx.members, str)
    lines = []
    for player in _ranking(ctx)[:_MOST_CHARTED]:
        score = format_of(table).sheet_start(table)
        values: list[int | None] = [None] * (len(table.sheet) + 1)
        played = [number for number, changes in enumerate(table.sheet) if player in changes]
        for number in played:
            values[number] = score
            score += table.sheet[number][player] + sum(
                each.net(player) for each in table.shared_after(number + 1)
            )
            values[number + 1] = score
        values[played[-1] + 1] = _total(ctx, player)
        lines.append(Line(name(player), values))
    return lines


def _earns_points(table: Table) -> bool:
    return table.night is not None and table.ending is not Ending.NIGHT_OVER


def _something_else(ctx: RenderContext) -> Part | None:
    """Return a button that offers a large group a card night, and a small one the daily."""
    table, tr = ctx.table, ctx.tr
    if table.night or not table.sheet:
        return None
    if len(table.people) >= FEWEST_PEOPLE:
        return button(tr("night-title"), NewNightButton(table.game.name))
    return daily_button(tr, table.game.name) if table.game.search_model else None


def _total(ctx: RenderContext, player: int) -> int:
    """Return a player's final score, including any share-outs of the pot."""
    table = ctx.table
    played = sum(changes.get(player, 0) for changes in table.sheet)
    shared = sum(each.net(player) for each in table.share_outs)
    return format_of(table).sheet_start(table) + played + shared


def _ranking(ctx: RenderContext) -> list[int]:
    """Return everybody who played, from the winner down."""
    table = ctx.table
    players = dict.fromkeys(player for changes in table.sheet for player in changes)
    badness = table.game.scoring.badness
    return sorted(players, key=lambda p: (p != table.closing.winner, badness(_total(ctx, p))))


def _tie_break(ctx: RenderContext) -> str:
    """Explain how the winner was chosen, if the best two scores are equal."""
    table = ctx.table
    if table.ending is not Ending.PLAYED_OUT or table.closing.winner is None:
        return ""
    best, second = (_total(ctx, player) for player in _ranking(ctx)[:2])
    return ctx.tr("summary-tie") if best == second else ""


def _standing(ctx: RenderContext, place: int, player: int) -> str:
    table, tr, total = ctx.table, ctx.tr, _total(ctx, player)
    name = f"{place}\\. **{ctx.name(player)}**"
    held = table.closing.balances.get(player) if player in ctx.members else None
    balance = "" if held is None else tr("summary-balance", markers=held)
    if format_of(table).open_seats:
        return dotted(name, f"**{signed(total)}**", balance)
    unit = table.game.scoring.value
    standing = dotted(name, tr(unit, **{unit: total}).replace("-", "−"))
    if table.night:
        score = scores_at(table).get(player) if _earns_points(table) else None
        return dotted(standing, f"**+{score.points}**" if score else "")
    prize = tr("summary-prize", markers=table.closing.prize)
    return dotted(standing, prize if player == table.closing.winner else "", balance)
