"""Deal records from a file or standard input, each refereed as soon as it has arrived."""

import codecs
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BufferedReader, IncrementalNewlineDecoder
from pathlib import Path
from typing import NamedTuple

from bot.cli import terminal
from bot.cli.json_stream import read_records
from bot.errors import CommandError
from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer
from engine.core.deal import AnyDeal
from engine.core.record import InvalidRecord
from engine.record import IllegalRecordedMove, from_record

NO_EXPERT = "this game has no expert to value its moves"

_STANDARD_INPUT = "-"


class Ruling(NamedTuple):
    """The result of replaying one record, which begins at `line` of its file.

    A valid record has only its last position, and an unreadable one only an error. A record with an
    illegal move has both: the position before that move, and the error.
    """

    line: int
    deal: AnyDeal | None
    error: str | None = None


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one or more records; - is standard input")


def add_answer_arguments(parser: ArgumentParser, in_json: str) -> None:
    """Add the arguments of a command that can answer either in words or in JSON."""
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help=f"print {in_json} as JSON")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH, help="of the words")


def name_of(file: str) -> str:
    return "standard input" if file == _STANDARD_INPUT else file


def referee(file: str) -> Iterator[Ruling]:
    """Replay each record in a file, and yield its verdict.

    Raises `CommandError` if the file cannot be read or holds nothing.
    """
    empty = True
    for line, value in read_records(_chunks(file)):
        empty = False
        for record in _records_in(value):
            yield _verdict(line, record)
    if empty:
        raise CommandError(f"{name_of(file)}: empty; expected a deal record")


def answer_in_json(file: str, answer: Callable[[AnyDeal], Mapping[str, object]]) -> int:
    """Print one line for each record. The exit status is 1 if any of them was an error."""
    failed = False
    for _, deal, error in referee(file):
        reply = {"error": error} if error or deal is None else answer(deal)
        failed |= "error" in reply
        terminal.show(json.dumps(reply))
    return int(failed)


def answer_in_words(file: str, lines: Callable[[AnyDeal], Iterable[str]]) -> int:
    """Print a paragraph for each record, as far as its moves are legal, and complain of errors."""
    failed, gap = False, ""
    for line, deal, error in referee(file):
        if deal:
            terminal.show(gap + "\n".join(lines(deal)))
            gap = "\n"
        if error:
            terminal.complain(f"{name_of(file)}, record at line {line}: {error}")
            failed = True
    return int(failed)


def _records_in(value: object) -> list[object]:
    """The items of a list of records. Any other value stands for one record, good or bad."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return value
    return [value]


def _verdict(line: int, value: object) -> Ruling:
    if isinstance(value, InvalidRecord):
        return Ruling(line, None, str(value))
    try:
        return Ruling(line, from_record(value))
    except IllegalRecordedMove as illegal:
        reason = Localizer()(f"refusal-{illegal.violation}")
        return Ruling(line, illegal.deal, f"move {illegal.number} ({illegal.move}): {reason}")
    except InvalidRecord as invalid:
        return Ruling(line, None, str(invalid))


def _chunks(file: str) -> Iterator[str]:
    """Yield a file's text as it arrives. Raises `CommandError`."""
    try:
        with _open(file) as stream:
            yield from _decoded(stream, file)
    except IsADirectoryError:
        raise CommandError(f"{name_of(file)}: a folder, not a file of deal records") from None
    except OSError as error:
        raise CommandError(f"{name_of(file)}: {error.strerror}") from None


def _open(file: str) -> BufferedReader:
    if file != _STANDARD_INPUT:
        return Path(file).open("rb")
    if sys.stdin is None:
        raise CommandError("standard input is closed")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _decoded(stream: BufferedReader, file: str) -> Iterator[str]:
    """The stream's text as it arrives, with every line ending as a newline."""
    head = stream.peek()
    encoding = json.detect_encoding(head)
    before_first_record = head.decode(encoding, "replace").partition("{")[0]
    if "\0" in before_first_record:
        raise CommandError(f"{name_of(file)}: not a text file")
    chunks = codecs.iterdecode(iter(stream.read1, b""), encoding, "replace")
    return map(IncrementalNewlineDecoder(None, translate=True).decode, chunks)
