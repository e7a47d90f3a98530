"""What a deal or a daily gave a player, in words."""

from bot.i18n.localizer import Localizer, signed
from engine.games.registry import GAMES
from engine.games.spec import Scoring


def result_in_words(tr: Localizer, game: str, result: int) -> str:
    """Say a result of which more is better, in either game: markers won, or points written off."""
    if GAMES[game].scoring is Scoring.MARKERS:
        return tr("daily-result-markers", result=signed(result), count=abs(result))
    return tr("daily-result-added" if result < 0 else "daily-result-points", count=abs(result))
