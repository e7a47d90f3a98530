"""The players of the benchmarks. Each is handed the whole deal, but may use only its own view."""

import atexit
import json
import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.ai import easy, expert, plain
from engine.ai.budget import NO_SEARCH
from engine.core.deal import AnyDeal
from engine.core.events import Drew
from engine.core.moves import Move, Verb, parse_move
from engine.core.views import SeatView, seat_view
from engine.record import to_record
from engine.search.masks import layout_for
from engine.search.sampler import World

Player = Callable[[AnyDeal, Random], Move]

RELEASE = "bae8fc5"


def view_of_mover(deal: AnyDeal) -> SeatView:
    return seat_view(deal, deal.on_turn)


def easy_player(deal: AnyDeal, random: Random) -> Move:
    return easy.choose(view_of_mover(deal), random)


def plain_player(deal: AnyDeal, random: Random) -> Move:
    return plain.choose(view_of_mover(deal))


def expert_player(deal: AnyDeal, random: Random) -> Move:
    return expert.choose(view_of_mover(deal))


def hurried_expert(deal: AnyDeal, random: Random) -> Move:
    """The expert with no time to search, which goes by its networks alone."""
    return expert.choose(view_of_mover(deal), NO_SEARCH)


def released_expert(deal: AnyDeal, random: Random) -> Move:
    """The expert of version 1.0.0 at its full 300 samples, asked through its own `rams advise`."""
    if len(legal := deal.legal_moves()) == 1:
        return legal[0]
    process, record = _release(), to_record(deal)
    record.pop("deals_left", None)
    assert process.stdin
    assert process.stdout
    print(json.dumps(record), file=process.stdin, flush=True)
    return parse_move(json.loads(process.stdout.readline())["move"])


@cache
def _release() -> subprocess.Popen[str]:
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    command, pipe = [sys.executable, "-m", "bot", "advise", "-", "--seed", "1"], subprocess.PIPE
    process = subprocess.Popen(command, cwd=folder.name, stdin=pipe, stdout=pipe, text=True)
    atexit.register(process.communicate)
    return process


def always(verb: Verb) -> Player:
    """A player that says `verb` if it may and otherwise joins, then plays as `plain` does."""

    def player(deal: AnyDeal, random: Random) -> Move:
        view = view_of_mover(deal)
        heuristics = (move for move in (Move(verb), Move(Verb.JOIN)) if move in view.legal)
        return next(heuristics, None) or plain.choose(view)

    return player


def true_world(deal: AnyDeal) -> World:
    """The real cards of a deal, in the form of a sampled world."""
    layout, discards = layout_for(deal.trump), [0] * len(deal.hands)
    for event in deal.events:
        if isinstance(event, Drew):
            discards[event.seat] |= layout.mask(event.given)
    stock = [layout.bit_of[card] for card in deal.stock]
    return World(list(map(layout.mask, deal.hands)), stock, discards)
