"""The worker's program. It answers until its input closes, as that does when the bot dies."""

import gc
import os
import signal
import sys
from contextlib import suppress
from random import Random

from bot.thinker.budget import CpuBudget
from bot.thinker.wire import encode_advice, read_question
from engine.ai import expert

_NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    gc.disable()  # A collection could overrun a move's budget, so it is done between moves.
    random = Random()
    with suppress(BrokenPipeError):
        while question := read_question(sys.stdin.buffer):
            advice = expert.advise(question.view, random, CpuBudget(question.milliseconds))
            os.write(sys.stdout.fileno(), encode_advice(advice))
            gc.collect(generation=0)


if __name__ == "__main__":
    main()
