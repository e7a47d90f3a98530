"""The screens of the daily: a result, and the morning message. None reveals a card."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.domain.learning.dailies import Best, Outcome
from bot.domain.places import places
from bot.i18n.localizer import Localizer, signed
from bot.images.chart import Line, chart_png
from cogs.buttons.learning import DailyButton, ReviewButton, ShareDailyButton
from cogs.screens.components import Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning_buttons import daily_button, practice_button, rating_button
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.pictures import Picture
from cogs.screens.user_text import escaped
from engine.games.registry import GAMES
from engine.games.spec import Scoring


def own_result(tr: Localizer, name: str, outcome: Outcome, chart: Part | None) -> Screen:
    """Build a player's private result, with a button to review each deal."""
    daily_id, game = outcome.attempt.id, outcome.attempt.game
    reviews = (
        button(str(number), ReviewButton(daily_id, number)) for number in range(1, len(outcome.own))
    )
    share = button(tr("button-share"), ShareDailyButton(daily_id), Style.PRIMARY)
    after = text(small(tr("daily-next", time=relative_time(outcome.next_at))), tr("daily-review"))
    return [
        panel(_result(tr, name, outcome), chart, after),
        *rows(*reviews),
        *rows(share, rating_button(tr, game), practice_button(tr, game)),
    ]


def shared_result(tr: Localizer, name: str, outcome: Outcome, chart: Part | None) -> Screen:
    return [panel(_result(tr, name, outcome), chart), *rows(daily_button(tr, outcome.attempt.game))]


def chart_picture(tr: Localizer, name: str, outcome: Outcome) -> Picture:
    lines = [Line(name, outcome.own), Line(tr("daily-expert"), outcome.experts)]
    lines.sort(key=lambda line: -(line.values[-1] or 0))
    y_label = tr(f"daily-chart-{GAMES[outcome.attempt.game].scoring}")
    numbers = places(line.values[-1] for line in lines)
    draw = partial(chart_png, lines, numbers, x_label=tr("chart-deals"), y_label=y_label)
    return Picture("daily.png", tr("chart-description"), draw)


def morning(tr: Localizer, best: Sequence[Best]) -> Screen:
    """Build the morning message, which names the best players and offers today's daily."""
    lines = (
        tr(
            "daily-best",
            game=tr(f"game-{each.game}"),
            names=", ".join(map(escaped, each.names)),
            result=_amount(tr, each.game, each.result),
            count=each.finishers,
        )
        for each in best
    )
    games = (button(tr(f"game-{game}"), DailyButton(game)) for game in GAMES)
    return [panel(text(f"### {tr('private-daily')}", *lines, tr("daily-ready"))), *rows(*games)]


def _result(tr: Localizer, name: str, outcome: Outcome) -> Part | None:
    attempt, (rank, finishers), own, experts, _ = outcome
    place = tr("daily-rank", rank=rank, count=finishers) if rank else tr("daily-unranked")
    return text(
        f"### {dotted(tr('private-daily'), tr(f'game-{attempt.game}'))}",
        small(dotted(date.fromordinal(attempt.day).isoformat(), tr("daily-same-cards"))),
        f"**{escaped(name)}**: {_amount(tr, attempt.game, own[-1])}",
        f"{tr('daily-expert')}: {_amount(tr, attempt.game, experts[-1])}",
        dotted(place, tr("daily-streak", days=attempt.streak)),
    )


def _amount(tr: Localizer, game: str, result: int) -> str:
    if GAMES[game].scoring is Scoring.MARKERS:
        return tr("daily-result-markers", result=signed(result))
    return tr("daily-result-added" if result < 0 else "daily-result-points", result=abs(result))
