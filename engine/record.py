"""The deal record: one deal as a JSON object, for storage, export, bug reports and tests."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)

from engine.cards import HAND_SIZE, Card, Cards, pack, parse_card, parse_cards, spell
from engine.deal import AnyDeal, Setup
from engine.games import start
from engine.moves import IllegalMove, parse_move
from engine.rules import Rules
from engine.russian.rules import RussianRules
from engine.swedish.rules import ANTE, MARKERS_TO_PLAY, SwedishRules

FORMAT = 1
_LARGEST_NUMBER = 2**53  # What every JSON reader can hold exactly.

T = TypeVar("T")
R = TypeVar("R", bound=Rules)


class InvalidRecord(ValueError):
    """The message says which key or move is at fault, and why."""


class RefusedMove(InvalidRecord):
    """`number` counts from 1, and `deal` is the position in which the move was refused."""

    def __init__(self, number: int, cause: IllegalMove, deal: AnyDeal) -> None:
        super().__init__(f"move {number} ({cause.move}): {cause.refusal}")
        self.number = number
        self.move = cause.move
        self.refusal = cause.refusal
        self.deal = deal


def _from_text(parse: Callable[[str], object]) -> PlainValidator:
    def validate(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError('write cards as text, as in "AS 10H"')
        return parse(value)

    return PlainValidator(validate)


def _five_cards(text: str) -> Cards:
    cards = parse_cards(text)
    if len(cards) != HAND_SIZE:
        raise ValueError(f"needs {HAND_SIZE} cards, not {len(cards)}")
    return cards


_Count = Annotated[int, Field(strict=True, ge=0, le=_LARGEST_NUMBER)]
_Hand = Annotated[Cards, _from_text(_five_cards)]
_List = Annotated[tuple[T, ...], Field(fail_fast=True)]  # Or a megabyte of faults fills memory.


class _Record(BaseModel, Generic[R]):
    model_config = ConfigDict(extra="forbid")

    format: Annotated[int, Field(strict=True, ge=1)]
    game: str
    rules: R
    dealer: _Count
    scores: _List[_Count]
    hands: _List[_Hand]
    turned: Annotated[Card, _from_text(parse_card)]
    moves: _List[str]

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        players, seats = len(self.hands), self.rules.seats
        if players not in seats:
            raise ValueError(f"hands: the game seats {seats[0]} to {seats[-1]}, not {players}")
        if len(self.scores) != players:
            raise ValueError(f"scores: needs one for each of the {players} hands")
        if self.dealer >= players:
            raise ValueError(f"dealer: must be a seat from 0 to {players - 1}")
        return self

    def _unnamed_cards(self, key: str, more: Cards) -> Cards:
        """The rest of the pack, once the named cards are known to be distinct and in it."""
        whole = pack(self.rules.pack_size(len(self.hands)))
        dealt = [card for hand in self.hands for card in hand]
        seen: Counter[Card] = Counter()
        for name, cards in ("hands", dealt), ("turned", [self.turned]), (key, more):
            seen.update(cards)
            for card in cards:
                if card not in whole:
                    raise InvalidRecord(f"{name}: {card} is not in a pack of {len(whole)}")
                if seen[card] > 1:
                    raise InvalidRecord(f"{name}: {card} appears twice in the record")
        return tuple(card for card in whole if card not in seen)

    def _setup(self, stock: Cards, pot: int = 0, passes: tuple[int, ...] = ()) -> Setup[Rules]:
        return Setup(
            rules=self.rules,
            dealer=self.dealer,
            scores=self.scores,
            hands=self.hands,
            turned=self.turned,
            stock=stock,
            pot=pot,
            passes=passes or (0,) * len(self.hands),
        )


class _SwedishRecord(_Record[SwedishRules]):
    rules: SwedishRules = SwedishRules()
    scores: _List[Annotated[_Count, Field(ge=MARKERS_TO_PLAY)]]
    pot: Annotated[_Count, Field(multiple_of=ANTE)] = 0
    extra: _Hand

    def setup(self) -> Setup[Rules]:
        self._unnamed_cards("extra", self.extra)
        return self._setup(self.extra, pot=self.pot)


class _RussianRecord(_Record[RussianRules]):
    rules: RussianRules = RussianRules()
    scores: _List[Annotated[_Count, Field(ge=1)]]
    stock: Annotated[Cards, _from_text(parse_cards)] = ()
    passes: _List[_Count] | None = None

    def setup(self) -> Setup[Rules]:
        if self.passes is not None and len(self.passes) != len(self.hands):
            raise InvalidRecord(f"passes: needs one for each of the {len(self.hands)} hands")
        stock = self.stock + self._unnamed_cards("stock", self.stock)
        return self._setup(stock, passes=self.passes or ())


_RECORDS: dict[str, type[_SwedishRecord | _RussianRecord]] = {
    "swedish": _SwedishRecord,
    "russian": _RussianRecord,
}


def from_record(data: object) -> AnyDeal:
    """The position after a record's last move. Raises `InvalidRecord`."""
    record = _validated(data)
    deal = start(record.setup())
    for number, text in enumerate(record.moves, start=1):
        try:
            deal = deal.apply(parse_move(text))
        except IllegalMove as error:
            raise RefusedMove(number, error, deal) from None
        except ValueError as error:
            raise InvalidRecord(f"move {number}: {error}") from None
    return deal


def to_record(deal: AnyDeal) -> dict[str, Any]:
    setup = deal.setup
    own_keys = (
        {"pot": setup.pot, "extra": spell(setup.stock)}
        if isinstance(setup.rules, SwedishRules)
        else {"passes": list(setup.passes), "stock": spell(setup.stock)}
    )
    return {
        "format": FORMAT,
        "game": setup.rules.game,
        "rules": setup.rules.changes(),
        "dealer": setup.dealer,
        "scores": list(setup.scores),
        "hands": [spell(hand) for hand in setup.hands],
        "turned": str(setup.turned),
        **own_keys,
        "moves": [str(move) for move in deal.moves],
    }


def _validated(data: object) -> _SwedishRecord | _RussianRecord:
    if not isinstance(data, dict):
        raise InvalidRecord("a record is a JSON object")
    version, game = data.get("format"), data.get("game")
    if isinstance(version, int) and version > FORMAT:
        raise InvalidRecord(f"format: this version reads format {FORMAT}; upgrade to read a newer")
    if not isinstance(game, str) or game not in _RECORDS:
        raise InvalidRecord(f"game: must be {' or '.join(_RECORDS)}")
    try:
        return _RECORDS[game].model_validate(data)
    except ValidationError as error:
        raise InvalidRecord(_first_fault(error, game)) from None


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
    match path:
        case "moves", int(index):
            return f"move {index + 1}"
        case key, int(seat):
            return f"{key}, seat {seat}"
        case _:
            return ".".join(repr(str(part)[:40])[1:-1] for part in path)
