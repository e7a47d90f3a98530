"""The expert's networks without its search, in the bot's own process."""

import os

from bot.runtime.cpu_budget import ONE_THREAD
from engine.ai.budget import NO_SEARCH
from engine.ai.report import Verdict
from engine.core.moves import Move
from engine.core.views import SeatView
from engine.games.registry import GAMES


class QuickExpert:
    """An answer takes about a millisecond, and is the same whatever the load."""

    def __init__(self) -> None:
        os.environ.update(ONE_THREAD)  # Before numpy is loaded.
        from engine.ai import expert
        from engine.search.network import shipped

        self._expert = expert
        for game in GAMES.values():
            if game.search_model:
                shipped(game.name)

    def choose(self, view: SeatView) -> Move:
        return self._expert.choose(view, NO_SEARCH)

    def judge(self, view: SeatView, move: Move) -> Verdict:
        return self._expert.judge(view, move)
