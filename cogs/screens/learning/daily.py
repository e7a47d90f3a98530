"""The screens of the daily: a result, and the morning message. None reveals a card."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.domain.learning.dailies import Outcome
from bot.domain.learning.daily_scores import FULL_SCORE, Best, score_of
from bot.i18n.localizer import Localizer
from bot.images.chart import Line, chart_png
from cogs.buttons.learning import DailyButton, ExpertsDealButton, ReviewButton, ShareDailyButton
from cogs.screens.components import Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning.results import result_in_words
from cogs.screens.learning_buttons import daily_button, practice_button, rating_button
from cogs.screens.markup import dotted, relative_time, small, unbroken
from cogs.screens.pictures import Picture
from cogs.screens.user_text import escaped
from engine.ai.report import Grade
from engine.games.registry import GAMES

_SQUARES = {None: "🟩", Grade.SLIP: "🟨", Grade.MISTAKE: "🟧", Grade.BLUNDER: "🟥"}


def own_result(tr: Localizer, name: str, outcome: Outcome, chart: Part | None) -> Screen:
    """Build a player's private result, with a button to review each deal."""
    daily_id, game = outcome.attempt.id, outcome.attempt.game
    numbers = range(1, len(outcome.marks) + 1)
    reviews = (button(str(number), ReviewButton(daily_id, number)) for number in numbers)
    share = button(tr("button-share"), ShareDailyButton(daily_id), Style.PRIMARY)
    experts = button(tr("button-experts_deal"), ExpertsDealButton(daily_id, 1))
    if outcome.next_at is None:
        when, onward = "", button(tr("button-todays-daily"), DailyButton(game), Style.GOOD)
    else:
        when = tr("daily-next", time=relative_time(outcome.next_at))
        onward = practice_button(tr, game)
    after = text(small(tr("daily-ranked-by")), small(when), tr("daily-review"))
    return [
        panel(_result(tr, name, outcome), chart, after),
        *rows(*reviews),
        *rows(share, experts),
        *rows(onward, rating_button(tr, game)),
    ]


def shared_result(tr: Localizer, name: str, outcome: Outcome) -> Screen:
    """Build the public result. It has no chart, which would tell others which hands to play."""
    return [panel(_result(tr, name, outcome)), *rows(daily_button(tr, outcome.attempt.game))]


def chart_picture(tr: Localizer, name: str, outcome: Outcome) -> Picture:
    lines = [Line(name, outcome.own), Line(tr("daily-expert"), outcome.experts)]
    y_label = tr(f"daily-chart-{GAMES[outcome.attempt.game].scoring}")
    draw = partial(chart_png, lines, x_label=tr("chart-deals"), y_label=y_label)
    return Picture("daily.png", tr("chart-description"), draw)


def morning(tr: Localizer, best: Sequence[Best]) -> Screen:
    """Build the morning message, which names the best players and offers today's daily."""
    lines = (line for each in best for line in _best(tr, each))
    games = (button(tr(f"game-{game}"), DailyButton(game)) for game in GAMES)
    return [panel(text(f"### {tr('private-daily')}", *lines, tr("daily-ready"))), *rows(*games)]


def _best(tr: Localizer, best: Best) -> tuple[str, str]:
    game, played = tr(f"game-{best.game}"), tr("daily-finishers", count=best.finishers)
    names = ", ".join(map(escaped, best.names))
    return tr("daily-best", names=names), small(
        dotted(game, played, unbroken(_score(tr, best.score)))
    )


def _result(tr: Localizer, name: str, outcome: Outcome) -> Part | None:
    attempt, (rank, finishers), marks, own, _ = outcome
    place = tr("daily-rank", rank=rank, count=finishers) if rank else tr("daily-unranked")
    return text(
        f"### {dotted(tr('private-daily'), tr(f'game-{attempt.game}'))}",
        small(dotted(date.fromordinal(attempt.day).isoformat(), tr("daily-same-cards"))),
        f"## {''.join(_SQUARES[each.worst] for each in marks)}",
        small(_key(tr)),
        f"**{escaped(name)}**: {_score(tr, score_of(marks))}",
        dotted(place, tr("daily-streak", days=attempt.streak)),
        tr("daily-own-result", result=result_in_words(tr, attempt.game, own[-1])),
        f"{tr('daily-expert')}: {result_in_words(tr, attempt.game, outcome.experts[-1])}",
    )


def _score(tr: Localizer, score: int) -> str:
    return tr("daily-score", score=score, full=FULL_SCORE)


def _key(tr: Localizer) -> str:
    """Say what each colour of square means."""
    words = {grade: tr(f"grade-{grade}" if grade else "daily-sound") for grade in _SQUARES}
    return " ".join(unbroken(f"{_SQUARES[grade]} {word}") for grade, word in words.items())
