"""Cuts a stream of text into JSON records, whatever their layout, in bounded memory.

A record ends at its closing brace. One that never closes ends where a line opens the next, so
a broken record costs one error and takes no other record with it.
"""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_MARK = re.compile(r'\\.|["{}\[\]]')
_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff]*")  # Joined files keep their byte-order marks.
_WHOLE_RECORD = re.compile(r'\{[^{}]*(\{|"(format|game)"\s*:)')  # As against its `rules`.
_INSIDE_A_RECORD = re.compile(r'"[^"]*"\s*:|[\]},]')


class Source(NamedTuple):
    """A record's text, not yet parsed, and where it starts. `fault` refuses it unread."""

    line: int
    column: int
    text: str
    fault: str | None = None


class _Piece(NamedTuple):
    """A line, or as much of it as has arrived."""

    line: int
    offset: int
    text: str


@dataclass
class _Pending:
    """The latest record. Once `refused`, it only swallows the rest of its own lines."""

    line: int
    indent: int
    last_line: int
    parts: list[str] = field(default_factory=list)
    size: int = 0
    lines_taken: int = 0
    depth: int = 0
    in_string: bool = False
    awaits_value: bool = False
    is_list: bool = False
    refused: bool = False

    def owns(self, piece: _Piece) -> bool:
        body = piece.text.lstrip().lstrip("\ufeff")
        if piece.line == self.last_line or not body:
            return True
        indented = len(piece.text) - len(piece.text.lstrip()) > self.indent
        if body.startswith("{"):
            whole_record = not self.is_list and _WHOLE_RECORD.match(body)
            return (indented or self.awaits_value) and not whole_record
        one_bad_line = self.refused and self.last_line == self.line
        return not one_bad_line or indented or bool(_INSIDE_A_RECORD.match(body))

    def take(self, text: str) -> str:
        """Keep the text up to the closing brace, and return what follows it."""
        end = self._scan(text)
        kept = text[:end]
        self.parts.append(kept)
        self.size += len(kept.encode())
        self.lines_taken += kept.endswith("\n")
        if kept.strip():
            self.awaits_value = kept.rstrip().endswith(":")
        return text[end:]

    def _scan(self, text: str) -> int:
        for mark in _MARK.finditer(text):
            if mark[0] == '"':
                self.in_string = not self.in_string
            elif not self.in_string and len(mark[0]) == 1:
                self.depth += 1 if mark[0] in "{[" else -1
                if not 0 < self.depth <= MAX_DEPTH:
                    return mark.end()
        return len(text)

    def over_a_limit(self) -> str | None:
        if self.size > MAX_BYTES:
            return f"a record may be at most {MAX_BYTES // 10**6} MB"
        if self.depth > MAX_DEPTH:
            return f"a record may be nested at most {MAX_DEPTH} deep"
        return None

    def is_broken(self) -> bool:
        """Whether no text to come could make this JSON. Asked when a piece has been taken."""
        if self.depth:
            line_ended = self.parts[-1].endswith("\n")
            # Parsing at every line would be quadratic, and the first is the one a pipe waits on.
            if not line_ended or self.in_string or self.lines_taken > 1:
                return line_ended and self.in_string
        text = "".join(self.parts).rstrip()
        try:
            json.loads(text, parse_int=str)
        except json.JSONDecodeError as error:
            return not self.depth or error.pos < len(text)
        return False

    def source(self, fault: str | None = None) -> Source:
        return Source(self.line, self.indent + 1, "" if fault else "".join(self.parts), fault)

    def refuse(self, fault: str | None) -> Source:
        source = self.source(fault)
        self.parts, self.refused = [], True
        return source


def split(chunks: Iterable[str]) -> Iterator[Source]:
    """Each record is yielded before the chunk after its last is asked for."""
    pending: _Pending | None = None
    for piece in _pieces(chunks):
        if pending and not pending.owns(piece):
            if not pending.refused:
                yield pending.source()
            pending = None
        pending = yield from _consume(piece, pending)
    if pending and not pending.refused:
        yield pending.source()


def _consume(piece: _Piece, pending: _Pending | None) -> Generator[Source, None, _Pending | None]:
    rest = piece.text
    if pending and rest.strip():
        pending.last_line = piece.line
    while rest and not (pending and pending.refused):
        if pending is None:
            if not (rest := _BETWEEN_RECORDS.sub("", rest, count=1)):
                break
            indent = piece.offset + len(piece.text) - len(rest)
            pending = _Pending(piece.line, indent, piece.line, is_list=rest[0] == "[")
            if rest[0] not in "{[":
                yield pending.refuse(
                    f"line {piece.line}: a record is a JSON object and begins with {{"
                )
                break
        rest = pending.take(rest)
        if (fault := pending.over_a_limit()) or pending.is_broken():
            yield pending.refuse(fault)
        elif not pending.depth:
            yield pending.source()
            pending = None
    return pending


def _pieces(chunks: Iterable[str]) -> Iterator[_Piece]:
    """Whole lines; an unfinished one is cut where a record could end, or when it is too long."""
    line, offset, held = 1, 0, ""
    for chunk in chunks:
        *complete, held = (held + chunk).split("\n")
        for text in complete:
            yield _Piece(line, offset, text + "\n")
            line, offset = line + 1, 0
        if cut := len(held) if len(held) > MAX_BYTES else held.rfind("}") + 1:
            yield _Piece(line, offset, held[:cut])
            offset, held = offset + cut, held[cut:]
    yield _Piece(line, offset, held)
