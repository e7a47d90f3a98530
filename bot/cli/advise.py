"""`rams advise`: the computer's move for the seat on turn, from that seat's view alone."""

from argparse import ArgumentParser, Namespace
from random import Random

from bot.cli import records
from bot.runtime.cpu_budget import CpuBudget
from engine.ai import easy, expert, plain
from engine.ai.advice import Level
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of

_THINKING_MILLISECONDS = 100


def add_arguments(parser: ArgumentParser) -> None:
    records.add_file_argument(parser)
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.EXPERT,
        help="how well to play (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="fix the work by count, not by time, so that the answer repeats",
    )


def run(arguments: Namespace) -> int:
    def answer(deal: AnyDeal) -> dict[str, str]:
        if deal.finished:
            return {"error": "the deal is finished, so nobody is to move"}
        view = seat_view(deal, deal.on_turn)
        return {"move": str(_choose(view, Level(arguments.level), arguments.seed))}

    return records.answer_in_json(arguments.file, answer)


def _choose(view: SeatView, level: Level, seed: int | None) -> Move:
    random = Random(seed)  # One for each record, so that no answer depends on those before it.
    if level is Level.EASY:
        return easy.choose(view, random)
    if level is Level.PLAIN or not game_of(view.public.rules).search_model:
        return plain.choose(view)
    if seed is None:
        return expert.advise(view, random, CpuBudget(_THINKING_MILLISECONDS)).move
    return expert.advise(view, random, lambda samples: samples < expert.SAMPLES).move
