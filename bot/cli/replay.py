"""`rams replay`: referee deal records, and tell each in words or give its last position."""

from argparse import ArgumentParser, Namespace

from bot.cli import records, terminal
from bot.cli.story import Story
from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer
from engine.core.deal import AnyDeal


def add_arguments(parser: ArgumentParser) -> None:
    records.add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print each last position as JSON")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH, help="of the telling")


def run(arguments: Namespace) -> int:
    if arguments.json:
        return records.answer_in_json(arguments.file, _position)
    failed, gap = False, ""
    for line, deal, error in records.referee(arguments.file):
        if deal:
            terminal.show(gap + "\n".join(Story(deal, Localizer(arguments.language)).lines()))
            gap = "\n"
        if error:
            terminal.complain(f"{records.name_of(arguments.file)}, record at line {line}: {error}")
            failed = True
    return int(failed)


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
