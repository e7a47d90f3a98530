"""`rams replay`: referee deal records, and tell each in words or give its last position."""

from argparse import ArgumentParser, Namespace

from bot.cli import records
from bot.cli.story import Story
from bot.i18n.localizer import Localizer
from engine.core.deal import AnyDeal


def add_arguments(parser: ArgumentParser) -> None:
    records.add_answer_arguments(parser, in_json="each last position")


def run(arguments: Namespace) -> int:
    if arguments.json:
        return records.answer_in_json(arguments.file, _position)
    tr = Localizer(arguments.language)
    return records.answer_in_words(arguments.file, lambda deal: Story(deal, tr).lines())


def _position(deal: AnyDeal) -> dict[str, object]:
    return {
        "finished": deal.finished,
        "to_move": deal.to_move,
        "legal": [str(move) for move in deal.legal_moves()],
        "tricks": deal.tricks,
        "scores": deal.scores,
        "pot": deal.pot,
        "winner": deal.winner,
    }
