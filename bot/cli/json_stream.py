"""A stream of JSON records in any layout, each read as soon as it has arrived."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from engine.core.record import InvalidRecord

MAX_BYTES = 1_000_000

_KEYS = ("format", "game", "rules", "dealer", "scores", "pot", "hands", "moves")
_TOO_LARGE = f"a record may be at most {MAX_BYTES // 10**6} MB"
_GAP = re.compile(r"[\s,\ufeff]*")  # Joined files keep their byte-order marks.
# After a fault, reading goes on at a line that opens a record. If the fault was in the first
# line, it also goes on at any that does not look like more of the same record.
_NEXT_RECORD = re.compile(r'\n(?=\ufeff?\{|[ \t]+\{\s*"(' + "|".join(_KEYS) + ')")')
_NEXT_LINE = re.compile(_NEXT_RECORD.pattern + r'|\n(?=(?!"[^"\n]*"\s*:)[^\s\]},].*\n)')


def read_records(chunks: Iterable[str]) -> Iterator[tuple[int, object]]:
    """Each record's first line, with its value or an `InvalidRecord`. A fault takes no other."""
    text, line, column, resume = "", 1, 0, None
    for chunk in chain(chunks, [None]):
        text += "\n" if chunk is None else chunk
        while text:
            if resume:
                found = resume.search(text)
                if not found:  # Only the start of the last line can still matter.
                    line += text.count("\n", 0, end := max(0, text.rfind("\n")))
                    text = text[end : end + 200]
                    break
                end, resume = found.end(), None
            elif not (end := len(_GAP.match(text)[0])):  # type: ignore[index]
                value, end, resume = _decode(text, line, column, ended=chunk is None)
                if not (end or resume):
                    break
                yield line, value
            read, text = text[:end], text[end:]
            line += read.count("\n")
            column = len(read) - read.rfind("\n") - 1 + (0 if "\n" in read else column)


def _decode(
    text: str, line: int, column: int, *, ended: bool
) -> tuple[object, int, re.Pattern[str] | None]:
    """A value with its length, or a fault with where to go on, or neither if more must come."""
    if text[0] not in "{[":
        fault = f"line {line}: a record is a JSON object and begins with {{"
        return InvalidRecord(fault), 0, _NEXT_LINE
    try:
        value, end = _DECODER.raw_decode(text)
    except RecursionError:
        return InvalidRecord("a record is nested too deeply"), 0, _NEXT_RECORD
    except json.JSONDecodeError as error:
        ends = "\n" if error.msg.startswith("Unterminated") else "\n}"
        if ended or any(sign in text[error.pos :] for sign in ends):
            resume = _NEXT_LINE if error.lineno == 1 else _NEXT_RECORD
            return _syntax_fault(resume.split(text, 1)[0].rstrip(), line, column), 0, resume
        return InvalidRecord(_TOO_LARGE), 0, _NEXT_RECORD if len(text) > MAX_BYTES else None
    if len(text[:end].encode()) > MAX_BYTES:
        value = InvalidRecord(_TOO_LARGE)
    return value, end, None


def _syntax_fault(record: str, line: int, column: int) -> InvalidRecord:
    try:
        _DECODER.raw_decode(record)
    except json.JSONDecodeError as error:
        if error.pos >= len(record):
            cause = "the record stops before its closing }"
        elif error.msg.startswith("Unterminated") or record[error.pos] == "\n":
            cause = "this quote is never closed"
        elif record[error.pos] in "]}" and record[: error.pos].rstrip().endswith(","):
            cause = "remove the comma before this bracket"
        else:
            cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        line, column = line + error.lineno - 1, error.colno + (column if error.lineno == 1 else 0)
    return InvalidRecord(f"not valid JSON at line {line}, column {column}: {cause}")


def _object(pairs: list[tuple[str, object]]) -> object:
    """An object, or its fault as a value, so that the end of the record is still found."""
    if len(members := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        return InvalidRecord(f"{repr(key[:40])[1:-1]}: given more than once")
    return next((value for _, value in pairs if isinstance(value, InvalidRecord)), members)


def _number(digits: str) -> int | float:
    """A number, 100.0 being 100. Thousands of digits are cut, to be refused under their key."""
    number = int(digits[:30]) if digits.lstrip("-").isdecimal() else float(digits)
    return int(number) if number % 1 == 0 else number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_number, parse_float=_number)
