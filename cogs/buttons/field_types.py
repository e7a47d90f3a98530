"""The types that a button's fields may have, and how each is written in a custom id.

A field is an `int`, `bool`, `str`, `Move`, `Cards`, `StrEnum` or `Literal` of strings. Any other
type, or a narrower range, is declared as `Annotated[type, FieldFormat]`.
"""

from collections.abc import Callable, Collection
from enum import StrEnum
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from engine.core.cards import Cards, parse_cards, spell
from engine.core.moves import Move, parse_move
from engine.games.registry import GAMES

SEPARATOR = ":"


class FieldFormat(NamedTuple):
    """How a value is read from text and written back. `read` raises `ValueError` for bad text."""

    read: Callable[[str], object]
    write: Callable[[Any], str] = str


def read_number(word: str) -> int:
    number = int(word)
    if abs(number) >= 2**63:
        raise ValueError(f"more than SQLite holds: {word}")
    return number


def _read_flag(word: str) -> bool:
    if word not in ("0", "1"):
        raise ValueError(f"neither 0 nor 1: {word}")
    return word == "1"


def _write_flag(flag: bool) -> str:
    return "1" if flag else "0"


def _read_text(word: str) -> str:
    if SEPARATOR in word:
        raise ValueError(f"more than one field: {word}")
    return word


def one_of(allowed: Collection[object], read: Callable[[str], object] = str) -> FieldFormat:
    """The format of a field that may only have one of these values."""

    def read_allowed(word: str) -> object:
        value = read(word)
        if value not in allowed:
            raise ValueError(f"not an allowed value: {word}")
        return value

    return FieldFormat(read_allowed)


GameName = Annotated[str, one_of(GAMES)]

Tag = str
"""Text that only keeps a custom id unique within its message, as Discord requires."""

_FORMATS: dict[object, FieldFormat] = {
    int: FieldFormat(read_number),
    bool: FieldFormat(_read_flag, _write_flag),
    str: FieldFormat(_read_text),
    Move: FieldFormat(parse_move),
    Cards: FieldFormat(parse_cards, spell),
}


def format_for(annotation: Any) -> FieldFormat:
    """The format of a field with this type annotation."""
    arguments = get_args(annotation)
    if NoneType in arguments:  # `X | None` is written as `X` is.
        return format_for(arguments[0])
    if get_origin(annotation) is Annotated:
        declared: FieldFormat = arguments[1]
        return declared
    if get_origin(annotation) is Literal:
        return one_of(arguments)
    if isinstance(annotation, type) and issubclass(annotation, StrEnum):
        return FieldFormat(annotation)
    return _FORMATS[annotation]
