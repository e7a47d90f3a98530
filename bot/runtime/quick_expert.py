"""The expert's networks without its search, in the bot's own process."""

import os

from bot.runtime.cpu_budget import ONE_THREAD
from engine.ai.report import Verdict
from engine.core.moves import Move
from engine.core.views import SeatView
from engine.games.registry import GAMES


class QuickExpert:
    """Chooses and judges moves with the networks alone.

    An answer takes about a millisecond, and does not depend on the machine's load.
    """

    def __init__(self) -> None:
        os.environ.update(ONE_THREAD)  # Before numpy is loaded.
        from engine.ai import expert
        from engine.search.network import shipped

        self._judge = expert.judge
        self._latest: tuple[SeatView | None, dict[Move, Verdict]] = None, {}
        for game in GAMES.values():
            if game.search_model:
                shipped(game.name)

    def choose(self, view: SeatView) -> Move:
        return view.legal[0] if len(view.legal) == 1 else next(iter(self._verdicts(view)))

    def judge(self, view: SeatView, move: Move) -> Verdict:
        return self._verdicts(view)[move]

    def _verdicts(self, view: SeatView) -> dict[Move, Verdict]:
        """The verdict on each legal move, best first.

        The last answer is cached, because a computer's move is judged just after it is chosen.
        """
        cached_view, verdicts = self._latest
        if cached_view != view:
            verdicts = self._judge(view)
            self._latest = view, verdicts
        return verdicts
