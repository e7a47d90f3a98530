"""The schema of a deal record, as far as all games share it."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, model_validator

from engine.core.cards import HAND_SIZE, Card, Cards, pack, parse_card, parse_cards
from engine.core.deal import Setup
from engine.core.rules import Rules

_LARGEST_NUMBER = 2**53  # What every JSON reader can hold exactly.

T = TypeVar("T")
R = TypeVar("R", bound=Rules)


class InvalidRecord(ValueError):
    """A record that cannot be played. The message names the key or the move, and says why."""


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


Count = Annotated[int, Field(strict=True, ge=0, le=_LARGEST_NUMBER)]
Hand = Annotated[Cards, _from_text(_five_cards)]
CardList = Annotated[Cards, _from_text(parse_cards)]
# Validation stops at the first bad item, or the errors of a huge list would fill memory.
Items = Annotated[tuple[T, ...], Field(fail_fast=True)]


class Record(BaseModel, Generic[R]):
    """The keys that every deal record has. A game's subclass adds the rest of its `Setup`."""

    model_config = ConfigDict(extra="forbid")

    format: Annotated[int, Field(strict=True, ge=1)]
    game: str
    rules: R
    dealer: Count
    scores: Items[Count]
    hands: Items[Hand]
    turned: Annotated[Card, _from_text(parse_card)]
    moves: Items[str]

    @abstractmethod
    def setup(self) -> Setup[R]:
        """The deal before its first move. Raises `InvalidRecord`."""

    @staticmethod
    @abstractmethod
    def own_keys(setup: Setup[R]) -> dict[str, Any]:
        """The inverse of `setup`, for the keys that the subclass adds."""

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
        """Check that the record's cards are distinct and in the pack, and return the rest of it.

        `more` is the cards under the subclass's own `key`.
        """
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

    def _setup(self, stock: Cards, **carried: Any) -> Setup[R]:
        keys = "rules", "dealer", "scores", "hands", "turned"
        return Setup(**{key: getattr(self, key) for key in keys}, stock=stock, **carried)
