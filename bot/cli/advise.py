"""`rams advise`: the computer's move for the seat on turn, from that seat's view alone."""

from argparse import ArgumentParser, Namespace
from random import Random

from bot.cli import records
from engine.ai import easy, expert, plain
from engine.ai.advice import Level
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of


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
        "--seed", type=int, metavar="N", help="fix the easy player's luck, or vary the expert's"
    )
    parser.add_argument(
        "--values", action="store_true", help="add what the expert takes each move to be worth"
    )


def run(arguments: Namespace) -> int:
    level, seed = Level(arguments.level), arguments.seed

    def answer(deal: AnyDeal) -> dict[str, object]:
        if deal.finished:
            return {"error": "the deal is finished, so nobody is to move"}
        view = seat_view(deal, deal.on_turn)
        if not arguments.values:
            return {"move": str(_choose(view, level, seed))}
        if not game_of(deal.rules).search_model:
            return {"error": records.NO_EXPERT}
        values = expert.evaluate(view, seed=seed or 0)
        return {
            "move": str(values[0].move if level is Level.EXPERT else _choose(view, level, seed)),
            "values": {str(value.move): value.worth for value in values},
            "standard_errors": {str(value.move): value.error for value in values},
        }

    return records.answer_in_json(arguments.file, answer)


def _choose(view: SeatView, level: Level, seed: int | None) -> Move:
    if level is Level.EASY:
        # Each record gets its own generator, so that no answer depends on those before it.
        return easy.choose(view, Random(seed))
    if level is Level.PLAIN or not game_of(view.public.rules).search_model:
        return plain.choose(view)
    return expert.choose(view, seed=seed or 0)
