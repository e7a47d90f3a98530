"""Reading and writing deal records: one deal as a JSON object, for storage and export."""

import json
from typing import Any

from pydantic import ValidationError

from engine.core.cards import spell
from engine.core.deal import AnyDeal
from engine.core.moves import IllegalMove, parse_move
from engine.core.record import InvalidRecord, Record
from engine.games.registry import GAMES, game_of, start

FORMAT = 1


class IllegalRecordedMove(InvalidRecord):
    """A record's illegal move. `number` counts from 1, and `deal` is the position before it."""

    def __init__(self, number: int, cause: IllegalMove, deal: AnyDeal) -> None:
        super().__init__(f"move {number} ({cause.move}): {cause.violation}")
        self.number = number
        self.move = cause.move
        self.violation = cause.violation
        self.deal = deal


def from_record(data: object) -> AnyDeal:
    """The position after a record's last move. Raises `InvalidRecord`."""
    record = _validated(data)
    deal = start(record.setup())
    for number, text in enumerate(record.moves, start=1):
        try:
            deal = deal.apply(parse_move(text))
        except IllegalMove as error:
            raise IllegalRecordedMove(number, error, deal) from None
        except ValueError as error:
            raise InvalidRecord(f"move {number}: {error}") from None
    return deal


def to_record(deal: AnyDeal) -> dict[str, Any]:
    """The record of a deal so far, ready for `json.dumps`."""
    setup = deal.setup
    return {
        "format": FORMAT,
        "game": setup.rules.game,
        "rules": setup.rules.changes(),
        "dealer": setup.dealer,
        "scores": list(setup.scores),
        "hands": [spell(hand) for hand in setup.hands],
        "turned": str(setup.turned),
        **game_of(setup.rules).record.own_keys(setup),
        "moves": [str(move) for move in deal.moves],
    }


def to_json(deal: AnyDeal) -> str:
    """The record of a deal so far, as text."""
    return json.dumps(to_record(deal))


def from_json(record: str) -> AnyDeal:
    """The inverse of `to_json`. Raises `ValueError`."""
    return from_record(json.loads(record))


def _validated(data: object) -> Record[Any]:
    if not isinstance(data, dict):
        raise InvalidRecord("a record is a JSON object")
    data = _in_lower_case(data)
    version, game = data.get("format"), data.get("game")
    if isinstance(version, int) and version > FORMAT:
        raise InvalidRecord(f"format: this version reads format {FORMAT}; upgrade to read a newer")
    if not isinstance(game, str) or game not in GAMES:
        raise InvalidRecord(f"game: must be {' or '.join(GAMES)}")
    try:
        return GAMES[game].record.model_validate(data)
    except ValidationError as error:
        raise InvalidRecord(_first_fault(error, game)) from None


def _in_lower_case(record: dict[str, Any]) -> dict[str, Any]:
    """A copy of a record with its keys, its game and its house rules in lower case.

    Cards and moves are left to their own parsers, which read any case.
    """
    record = _with_lower_case_keys(record)
    if "game" in record:
        record["game"] = _lower_case_word(record["game"])
    if isinstance(record.get("rules"), dict):
        rules = _with_lower_case_keys(record["rules"])
        record["rules"] = {rule: _lower_case_word(value) for rule, value in rules.items()}
    return record


def _with_lower_case_keys(members: dict[str, Any]) -> dict[str, Any]:
    lowered = {}
    for key, value in members.items():
        name = key.strip().lower()
        if name in lowered:
            raise InvalidRecord(f"{_place((name,))}: given more than once")
        lowered[name] = value
    return lowered


def _lower_case_word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _first_fault(error: ValidationError, game: str) -> str:
    # A misspelt key is also a missing one, and the misspelling is the better clue.
    faults = error.errors(include_url=False, include_input=False)
    fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
    reason = {
        "extra_forbidden": f"unknown in the {game} game",
        "missing": "missing",
        "tuple_type": "must be a list",
        "model_type": "must be an object",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, ").replace("Input should", "must"))
    return f"{_place(fault['loc'])}: {reason}" if fault["loc"] else reason


def _place(path: tuple[int | str, ...]) -> str:
    """Name a place in a record for an error message, with control characters escaped."""
    match path:
        case "moves", int(index):
            return f"move {index + 1}"
        case key, int(seat):
            return f"{key}, seat {seat}"
        case _:
            return ".".join(repr(str(part)[:40])[1:-1] for part in path)
