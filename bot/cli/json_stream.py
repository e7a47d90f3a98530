"""Reading JSON records from a stream of text, each as soon as it has arrived."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.core.record import InvalidRecord

MAX_BYTES = 1_000_000

_TOO_LARGE = f"a record may be at most {MAX_BYTES // 10**6} MB, and so may a list of records"
_START_OF_VALUE = re.compile(r"[^\s,\ufeff]")  # Files that were joined keep their byte-order marks.
_UNINDENTED_LINE = re.compile(r"\n[^\s\]}]")  # A closing bracket belongs to the lines above it.


class _Input:
    """The text that has arrived and is still unread, with the line and column where it begins."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self.text = ""
        self.line = 1
        self.column = 1

    def read_more(self) -> bool:
        """Wait for more text. Returns false at the end of the stream."""
        chunk = next(self._chunks, None)
        self.text += chunk or ""
        return chunk is not None

    def place_of(self, index: int) -> tuple[int, int]:
        """The line and column in the file of a character of `text`."""
        newlines = self.text.count("\n", 0, index)
        if newlines:
            return self.line + newlines, index - self.text.rindex("\n", 0, index)
        return self.line, self.column + index

    def drop(self, count: int) -> None:
        self.line, self.column = self.place_of(count)
        self.text = self.text[count:]

    def skip_to(self, pattern: re.Pattern[str]) -> bool:
        """Drop the text before the next match. Returns false if the stream ends without one."""
        while not (found := pattern.search(self.text)):
            self.drop(max(len(self.text) - 1, 0))  # A match may begin at the last character.
            if not self.read_more():
                return False
        self.drop(found.start())
        return True


def read_records(chunks: Iterable[str]) -> Iterator[tuple[int, object]]:
    """Each value in the stream, with the number of its first line.

    Text that cannot be decoded gives an `InvalidRecord` in place of a value. Reading then goes on
    at the next line that is not indented.
    """
    source = _Input(chunks)
    while source.skip_to(_START_OF_VALUE):
        line = source.line
        try:
            yield line, _read_value(source)
        except InvalidRecord as fault:
            yield line, fault
            if not source.skip_to(_UNINDENTED_LINE):
                return


def _read_value(source: _Input) -> object:
    """Take one object or list from the input. Raises `InvalidRecord`."""
    if not source.text.startswith(("{", "[")):
        raise InvalidRecord(f"line {source.line}: a record is a JSON object and begins with {{")
    while True:
        try:
            value, end = _DECODER.raw_decode(source.text)
            break
        except RecursionError:
            raise InvalidRecord("a record is nested too deeply") from None
        except json.JSONDecodeError as error:
            # No JSON token spans lines, so more text cannot mend a line that has ended.
            is_final = "\n" in source.text[error.pos :]
            if not is_final and len(source.text) > MAX_BYTES:
                raise InvalidRecord(_TOO_LARGE) from None
            if is_final or not source.read_more():
                raise _syntax_fault(source, error) from None
    if len(source.text[:end].encode()) > MAX_BYTES:
        raise InvalidRecord(_TOO_LARGE)
    source.drop(end)
    return value


def _syntax_fault(source: _Input, error: json.JSONDecodeError) -> InvalidRecord:
    """Turn a decoding error into one that gives the place in the file, and a plain cause."""
    line, column = source.place_of(error.pos)
    before, found = source.text[: error.pos], source.text[error.pos : error.pos + 1]
    if found == "\n" or error.msg.startswith("Unterminated"):
        cause = "this quote is never closed"
    elif found in ("]", "}") and before.rstrip().endswith(","):
        cause = "remove the comma before this bracket"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return InvalidRecord(f"not valid JSON at line {line}, column {column}: {cause}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Build a JSON object, and refuse a key that is repeated."""
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidRecord(f"{repr(key[:40])[1:-1]}: given more than once")
    return members


def _number(digits: str) -> int | float:
    """Read a JSON number, as an integer if it is whole, as 100.0 is."""
    # Python refuses to convert thousands of digits. Thirty are still too many for any key.
    number = int(digits[:30]) if digits.lstrip("-").isdecimal() else float(digits)
    return int(number) if number % 1 == 0 else number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_number, parse_float=_number)
