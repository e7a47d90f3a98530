"""A closed table: why it closed, how everybody did, and the chart of the evening."""

from collections.abc import Sequence
from functools import partial

from bot.domain.nights.scoring import scores_at
from bot.domain.nights.state import FEWEST_PEOPLE
from bot.domain.places import places
from bot.domain.tables.formats import format_of
from bot.domain.tables.judging import best_by_decisions
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Ending, Table
from bot.i18n.advice import signed_worth
from bot.i18n.localizer import signed
from bot.images.chart import Line, chart_png
from cogs.buttons.learning import FiguresButton
from cogs.buttons.nights import NewNightButton
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, button, fits, panel, rows, text
from cogs.screens.learning_buttons import daily_button
from cogs.screens.markup import dotted, small
from cogs.screens.nights.standings import stars
from cogs.screens.pictures import Picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.receipt import full_receipt, score_sheet
from cogs.screens.tables.status import unseated_notes
from engine.ai.report import Luck, luck_of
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
        tr("summary-played-by-computers") if view and _was_ended_early(table) else "",
        *unseated_notes(ctx)[:2],
    )
    notes = (
        small(_about_stars(ctx) if view and _earns_points(table) else _tie_break(ctx)),
        small(
            tr("summary-no-markers") if view and not (table.options.markers or table.night) else ""
        ),
        _after_a_round(ctx),
    )
    lines = standings(ctx)

    def listing(count: int) -> Screen:
        more = small(tr("and-more", count=len(lines) - count)) if count < len(lines) else ""
        # The standings come last, since a phone shows the end of a long message.
        closing = panel(heading, chart, text(*lines[:count], more, *notes, *judgements(ctx)))
        offers = ctx.next_game_button(), _something_else(ctx), figures_button(ctx)
        return [*last_deal, closing, *rows(*offers)]

    if not fits(listing(0)):  # Long names and two share-outs can fill it with the receipt alone.
        last_deal.clear()
    count = len(lines)
    while count and not fits(listing(count)):
        count -= 1
    return listing(count)


def standings(ctx: RenderContext) -> list[str]:
    """A line for each player. At a card night the members lead, and the computers follow small."""
    lines = {player: _standing(ctx, place, player) for player, place in _places(ctx).items()}
    if ctx.table.night is None:
        return list(lines.values())
    computers = (small(line) for player, line in lines.items() if not is_person(player))
    return [*(line for player, line in lines.items() if is_person(player)), *computers]


def judgements(ctx: RenderContext) -> list[str]:
    """Name the player who made the best decisions, and those who had good or poor cards."""
    tr, best = ctx.tr, best_by_decisions(ctx.table.conduct.tallies)
    by_player = _luck(ctx)
    notable = [
        tr("summary-luck-of", luck=tr(f"cards-were-{luck}"), names=ctx.listed(players))
        for luck in Luck
        if luck is not Luck.AVERAGE
        and (players := [player for player, own in by_player.items() if own is luck])
    ]
    everybody = dotted(*notable) or tr("summary-luck-even")
    return [
        tr("best-by-decisions", name=ctx.listed(best)) if best else "",
        small(tr("summary-luck", players=everybody)) if by_player else "",
    ]


def figures_button(ctx: RenderContext) -> Part | None:
    """Build the button that opens `figures`, or None if there is nothing to show."""
    table = ctx.table
    if not _luck(ctx) and not (table.sheet and score_sheet(ctx)):
        return None
    return button(ctx.tr("button-figures"), FiguresButton(table.id))


def figures(ctx: RenderContext) -> Screen:
    """Build the private page behind a summary: each player's luck, and the score sheet."""
    table, tr, scoring = ctx.table, ctx.tr, ctx.table.game.scoring
    lines = [
        dotted(
            ctx.name(player),
            f"**{signed_worth(tr, scoring, table.conduct.tallies[player].luck)}**",
            tr(f"cards-were-{luck}"),
        )
        for player, luck in _luck(ctx).items()
    ]
    about = small(tr(f"figures-luck-{scoring}")) if lines else ""
    body = text(f"### {tr('button-figures')}", *lines, about)
    return [
        panel(body, *(score_sheet(ctx) if table.sheet else []), accent=Accent.QUIET),
        *rows(button(tr("button-done"), DismissButton())),
    ]


def chart_picture(ctx: RenderContext) -> Picture:
    tr, lines = ctx.tr, _chart_lines(ctx)
    scoring = ctx.table.game.scoring
    stacks = scoring is Scoring.MARKERS and not format_of(ctx.table).open_seats
    x_label, y_label = tr("chart-deals"), tr("scores-markers" if stacks else f"chart-{scoring}")
    numbers = tuple(_places(ctx).values())
    draw = partial(
        chart_png, lines, numbers, x_label=x_label, y_label=y_label, from_zero=not stacks
    )
    return Picture("evening.png", tr("chart-description"), draw)


def outcome(ctx: RenderContext, player: int | None) -> list[str]:
    """The lines of the summary that concern one player, for their last hand."""
    shown = player, None if ctx.table.night else ctx.table.closing.winner
    lines = [_standing(ctx, place, p) for p, place in _places(ctx).items() if p in shown]
    return [*lines, small(_tie_break(ctx)), _after_a_round(ctx)]


def _chart_lines(ctx: RenderContext) -> list[Line]:
    """The chart's lines, in the order of the summary's list, whose numbers they repeat."""
    table = ctx.table
    name = ctx.names(str)
    lines = []
    for player in _ranking(ctx)[:_MOST_CHARTED]:
        score = format_of(table).sheet_start(table)
        values: list[int | None] = [None] * (len(table.sheet) + 1)
        played = [number for number, changes in enumerate(table.sheet) if player in changes]
        for number in played:
            values[number] = score
            score += table.sheet[number][player] + table.net_shared(player, number + 1)
            values[number + 1] = score
        values[played[-1] + 1] = _total(ctx, player)
        is_forgotten = is_person(player) and player not in ctx.members
        lines.append(Line(ctx.tr("chart-forgotten") if is_forgotten else name(player), values))
    return lines


def _was_ended_early(table: Table) -> bool:
    """Whether the host ended a game that must have a winner."""
    return table.ending is Ending.HOST and not format_of(table).open_seats


def _earns_points(table: Table) -> bool:
    return table.night is not None and table.ending is not Ending.NIGHT_OVER


def _about_stars(ctx: RenderContext) -> str:
    """Say what the stars are and, if a member has none, why."""
    all_played = set(filter(is_person, ctx.table.lineup)) <= set(scores_at(ctx.table))
    return ctx.tr("night-stars" if all_played else "night-stars-for-play")


def _after_a_round(ctx: RenderContext) -> str:
    """Say what follows a card night's table, and where."""
    table, place = ctx.table, ctx.table.night
    if place is None:
        return ""
    if table.ending in (Ending.NIGHT_OVER, Ending.CUT_SHORT):
        key = "night-goes-on"
    else:
        key = "night-wait-last" if place.round == place.rounds else "night-wait"
    return ctx.tr(key, channel=str(place.channel_id))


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


def _places(ctx: RenderContext) -> dict[int, int]:
    """Return each player's place, from the winner down. Only a match's winner never shares one."""
    ranking = _ranking(ctx)
    results = ((player == ctx.table.closing.winner, _total(ctx, player)) for player in ranking)
    return dict(zip(ranking, places(results), strict=True))


def _luck(ctx: RenderContext) -> dict[int, Luck]:
    """Return how good the cards of the first players were, over the deals that each was in."""
    table, luck = ctx.table, {}
    for player in _ranking(ctx)[:_MOST_CHARTED]:
        if tally := table.conduct.tallies.get(player):
            deals = sum(player in changes for changes in table.sheet)
            luck[player] = luck_of(tally.luck, table.options.rules, len(table.lineup), deals)
    return luck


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
        loan = table.pot.loans.get(player)
        borrowed = tr("summary-borrowed", markers=loan) if loan else ""
        return dotted(name, f"**{signed(total)}**", balance, borrowed)
    unit = table.game.scoring.value
    standing = dotted(name, tr(unit, **{unit: total}).replace("-", "−"))
    if table.night:
        score = scores_at(table).get(player) if _earns_points(table) else None
        return dotted(standing, stars(score.points) if score else "")
    prize = tr("summary-prize", markers=table.closing.prize)
    return dotted(standing, prize if player == table.closing.winner else "", balance)
