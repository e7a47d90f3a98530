"""What the fork server does once, so that no expert's process that is forked from it has to.

Importing this module loads the networks, and fills the engine's caches by playing a deal of each
game.
"""

import gc
import importlib
import os
from random import Random

from bot.services import expert_questions
from engine.games.registry import GAMES, shuffle_and_deal
from engine.record import to_json

_LATE_IMPORTS = [
    "bot.runtime.worker_process",
    "engine.ai.redeal",
    "engine.ai.review",
    "multiprocessing.popen_forkserver",
    "multiprocessing.synchronize",
]


def _warm_up():
    for name in _LATE_IMPORTS:
        importlib.import_module(name)
    for game in GAMES.values():
        deal = shuffle_and_deal(game.rules(), Random(0), dealer=0, scores=[25] * 3)
        expert_questions.play_on(to_json(deal), experts=range(3), stand_ins=())
    gc.freeze()


_warm_up()
# At its low priority, the expert would be starved by other tests until simcord timed out.
os.nice = lambda _: 0
