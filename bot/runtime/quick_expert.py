"""The expert's networks without its search, in the bot's own process.

A move takes about a millisecond, and is the same whatever the load or the thinking process does.
"""

import os
from collections.abc import Callable
from functools import cache, partial

from bot.runtime.cpu_budget import ONE_THREAD
from engine.ai.budget import NO_SEARCH
from engine.core.moves import Move
from engine.core.views import SeatView
from engine.games.registry import GAMES


@cache
def load() -> Callable[[SeatView], Move]:
    """Slow the first time, so call it in a thread. Until then it takes no memory."""
    os.environ.update(ONE_THREAD)
    from engine.ai import expert
    from engine.search.network import shipped

    for game in GAMES.values():
        if game.search_model:
            shipped(game.name)
    return partial(expert.choose, budget=NO_SEARCH)
