"""A closed table: why it closed, how everybody did, and the chart of the evening."""

from bot.domain.formats import format_of
from bot.domain.table import Ending
from bot.i18n.localizer import signed
from bot.images.chart import Line
from cogs.custom_ids import ButtonKind
from cogs.screens.components import Accent, Screen, Style, panel, picture, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.receipt import all_tricks, receipt
from cogs.screens.renderer import RenderContext
from cogs.screens.status import unseated_notes
from engine.core.views import PublicView

CHART_FILE = "evening.png"
_MOST_RANKED = 7  # With one more, the longest names overrun a message.


def summary(ctx: RenderContext, view: PublicView | None, *, with_chart: bool) -> Screen:
    table, tr = ctx.table, ctx.tr
    ranking = _ranking(ctx)
    unlisted = len(ranking) - _MOST_RANKED
    shares = ctx.changes((player, _share(ctx, player)) for player in ranking[:_MOST_RANKED])
    closing = panel(
        text(
            ctx.title(tr("closed")),
            tr(f"ending-{table.ending}") if view else tr("ending-unplayed"),
            *unseated_notes(ctx)[:2],
        ),
        text(
            *(_standing(ctx, *ranked) for ranked in enumerate(ranking[:_MOST_RANKED], start=1)),
            small(tr("and-more", count=unlisted)) if unlisted > 0 else "",
            small(_tie_break(ctx)),
            small(shares and tr("summary-shares", shares=shares)),
            small(tr("summary-practice")) if view and table.options.practice else "",
        ),
        picture(CHART_FILE, tr("chart-description")) if with_chart else None,
    )
    screen = [closing, *rows(ctx.button(ButtonKind.REMATCH, Style.GOOD))]
    if view:
        screen.insert(0, panel(*receipt(ctx, view), *all_tricks(ctx, view), accent=Accent.QUIET))
    return screen


def outcome(ctx: RenderContext, player: int | None) -> list[str]:
    """The lines of the summary that concern one player, for their last hand."""
    concerned = (player, ctx.table.winner)
    ranked = [(place, p) for place, p in enumerate(_ranking(ctx), start=1) if p in concerned]
    share = ctx.changes((p, _share(ctx, p)) for _, p in ranked)
    return [
        *(_standing(ctx, *each) for each in ranked),
        small(_tie_break(ctx)),
        small(share and ctx.tr("summary-shares", shares=share)),
    ]


def chart_lines(ctx: RenderContext) -> list[Line]:
    """The chart's lines, in the order of the summary's list, whose numbers they repeat."""
    table = ctx.table
    name = ctx.renderer.names(ctx.members, str)
    lines = []
    for player in _ranking(ctx)[:_MOST_RANKED]:
        score = format_of(table).sheet_start(table)
        values: list[int | None] = [None] * (len(table.sheet) + 1)
        played = [number for number, changes in enumerate(table.sheet) if player in changes]
        for number in played:
            values[number] = score
            values[number + 1] = score = score + table.sheet[number][player]
        values[played[-1] + 1] = _total(ctx, player)
        lines.append(Line(name(player), values))
    return lines


def _share(ctx: RenderContext, player: int) -> int:
    return 0 if format_of(ctx.table).has_stake else dict(ctx.table.payouts).get(player, 0)


def _total(ctx: RenderContext, player: int) -> int:
    table = ctx.table
    played = sum(changes.get(player, 0) for changes in table.sheet)
    return format_of(table).sheet_start(table) + played + _share(ctx, player)


def _ranking(ctx: RenderContext) -> list[int]:
    table = ctx.table
    players = dict.fromkeys(player for changes in table.sheet for player in changes)
    badness = table.game.scoring.badness
    return sorted(players, key=lambda p: (p != table.winner, badness(_total(ctx, p))))


def _tie_break(ctx: RenderContext) -> str:
    table = ctx.table
    if table.ending is not Ending.PLAYED_OUT or table.winner is None:
        return ""
    best, second = (_total(ctx, player) for player in _ranking(ctx)[:2])
    return ctx.tr("summary-tie") if best == second else ""


def _standing(ctx: RenderContext, place: int, player: int) -> str:
    table, tr, total = ctx.table, ctx.tr, _total(ctx, player)
    name = f"{place}\\. **{ctx.name(player)}**"
    if not format_of(table).has_stake:
        return dotted(name, f"**{signed(total)}**")
    unit = table.game.scoring.value
    standing = dotted(name, tr(unit, **{unit: total}).replace("-", "−"))
    prize = tr("summary-prize", markers=dict(table.payouts).get(player, 0))
    return dotted(standing, prize if player == table.winner else "")
