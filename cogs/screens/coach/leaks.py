"""A member's leaks, as their own profile shows them."""

from bot.domain.coach.leaks import Diagnosis, Leak, Trend
from bot.i18n.localizer import Localizer
from cogs.screens.markup import dotted, small
from engine.games.registry import GAMES
from engine.games.spec import Scoring

_DEALS_IN_AN_EVENING = 12
_DEALS_IN_A_GAME = 15  # About so many, in a game for points.
_MOST_GAMES_LOST = 4  # One in so many. Costs stop adding up as the chance to win runs out.
_LEAST_COST = 0.0001  # A habit can cost nothing, in games that were as good as decided.
_ENOUGH_DEALS = 30  # After so many, it means something that no leak was found.


def leak_lines(tr: Localizer, diagnosis: Diagnosis, *, names_game: bool) -> list[str]:
    game = tr(f"game-{diagnosis.game}") if names_game else ""
    if not diagnosis.leaks:
        key = "leaks-none" if diagnosis.deals >= _ENOUGH_DEALS else "leaks-too-soon"
        return [small(dotted(game, tr(key)))]
    lines = [dotted(f"**{tr('leaks-heading')}**", game)]
    for leak in diagnosis.leaks:
        trend = "" if leak.trend is Trend.UNKNOWN else tr(f"leak-{leak.trend}")
        cost = _cost(tr, GAMES[diagnosis.game].scoring, leak)
        lines += [tr(f"habit-{leak.habit}"), small(dotted(cost, trend))]
    return lines


def _cost(tr: Localizer, scoring: Scoring, leak: Leak) -> str:
    if scoring is Scoring.MARKERS:
        return tr("leak-cost-markers", markers=max(1, round(leak.cost * _DEALS_IN_AN_EVENING)))
    one_in = round(1 / (max(leak.cost, _LEAST_COST) * _DEALS_IN_A_GAME))
    return tr("leak-cost-points", games=max(_MOST_GAMES_LOST, one_in))
