"""Deal records from a file or standard input, each refereed as soon as it has arrived."""

import json
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from io import FileIO, IncrementalNewlineDecoder
from typing import NamedTuple

from bot.cli import terminal
from bot.cli.splitter import Source, split
from bot.encodings import decoder_for, tells_encoding
from bot.errors import CommandError
from bot.words import Words
from engine.core.deal import AnyDeal
from engine.core.record import InvalidRecord
from engine.record import IllegalRecordedMove, from_record

_STANDARD_INPUT = "-"
_CHUNK_BYTES = 65_536
_MOST_DIGITS = 30


class Verdict(NamedTuple):
    """After an illegal move there are both: the position before the move, and the error."""

    line: int
    deal: AnyDeal | None
    error: str | None = None


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one or more records; - is standard input")


def name_of(file: str) -> str:
    return "standard input" if file == _STANDARD_INPUT else file


def referee(file: str) -> Iterator[Verdict]:
    """Raises `CommandError` if the file cannot be read or holds nothing."""
    empty = True
    for source in split(_chunks(file)):
        empty = False
        yield _verdict(source)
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


def _verdict(source: Source) -> Verdict:
    try:
        return Verdict(source.line, from_record(_parse(source)))
    except IllegalRecordedMove as refused:
        reason = Words()(f"refusal-{refused.violation}")
        error = f"move {refused.number} ({refused.move}): {reason}"
        return Verdict(source.line, refused.deal, error)
    except InvalidRecord as invalid:
        return Verdict(source.line, None, str(invalid))


def _parse(source: Source) -> object:
    if source.fault:
        raise InvalidRecord(source.fault)
    if source.text.startswith("["):
        raise InvalidRecord("a record is a JSON object; write several one a line, not as a list")
    text = source.text.rstrip()
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, parse_float=_real)
    except json.JSONDecodeError as error:
        raise InvalidRecord(_syntax_fault(source, error)) from None


def _syntax_fault(source: Source, error: json.JSONDecodeError) -> str:
    line = source.line + error.lineno - 1
    column = error.colno + (source.column - 1 if error.lineno == 1 else 0)
    if error.pos >= len(error.doc):
        cause = "the record stops before its closing }"
    elif error.msg.startswith("Unterminated string"):
        cause = "this quote is never closed"
    elif error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        cause = "remove the comma before this bracket"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return f"not valid JSON at line {line}, column {column}: {cause}"


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidRecord(f"{repr(key[:40])[1:-1]}: given more than once")
    return members


def _integer(digits: str) -> int:
    """Python refuses thousands of digits. Cut short, the number is refused under its key."""
    return int(digits[:_MOST_DIGITS])


def _real(digits: str) -> int | float:
    """Some programs write 100 as 100.0, and JSON does not tell the two apart."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _chunks(file: str) -> Iterator[str]:
    try:
        with _open(file) as stream:
            yield from _decoded(stream, file)
    except IsADirectoryError:
        raise CommandError(f"{name_of(file)}: a folder, not a file of deal records") from None
    except OSError as error:
        raise CommandError(f"{name_of(file)}: {error.strerror}") from None


def _open(file: str) -> FileIO:
    """Unbuffered, so that a read returns whatever has arrived."""
    if file != _STANDARD_INPUT:
        return FileIO(file)
    if sys.stdin is None:
        raise CommandError("standard input is closed")
    return FileIO(sys.stdin.fileno(), closefd=False)


def _decoded(stream: FileIO, file: str) -> Iterator[str]:
    head = b""
    while not tells_encoding(head) and (data := stream.read(_CHUNK_BYTES)):
        head += data
    decoder = IncrementalNewlineDecoder(decoder_for(head), translate=True)
    text = decoder.decode(head)
    if "\0" in text and "{" not in text.partition("\0")[0]:
        raise CommandError(f"{name_of(file)}: not a text file")
    yield text
    while data := stream.read(_CHUNK_BYTES):
        yield decoder.decode(data)
    yield decoder.decode(b"", final=True)
