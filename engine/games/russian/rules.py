"""The Russian rules. To add a house rule, add a field and yield its clauses from `clauses`."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StrictBool, model_validator

from engine.core.cards import ACE, HAND_SIZE, JACK, Suit, pack, parse_card, parse_cards
from engine.core.events import Reason
from engine.core.moves import Verb
from engine.core.rules import Rules, RuleValue
from engine.games.russian.clauses import Ban, Binding, Bonus, CardSet, Claim, Clause, Lead, Win

FIVE = 5
_PASS = (Verb.PASS,)
_JACKS, _ACES = (CardSet(card for card in pack(52) if card.rank == rank) for rank in (JACK, ACE))


class RussianRules(Rules):
    game: ClassVar[str] = "russian"
    seats: ClassVar[range] = range(2, 6)
    presets: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "classic": {},
        "beginners": {"start": 15, "party_call": "auto"},
        "mushka": {"mushka": True},
        "aces": {"aces": True},
    }

    deck: Literal[36, 32, 52] = 36
    start: Annotated[int, Field(strict=True, ge=5, le=200)] | None = None
    party_call: Literal["manual", "auto"] = "manual"
    four_jacks: StrictBool = False
    queen_of_spades: StrictBool = False
    aces: StrictBool = False
    four_aces: Literal["wins", "fifty"] = "wins"
    mushka: StrictBool = False
    no_exchange_at_five: StrictBool = False
    eldest_must_play: StrictBool = False
    no_third_pass: StrictBool = False
    no_pass_at_five: StrictBool = False

    @model_validator(mode="after")
    def _one_use_for_the_ace_of_spades(self) -> Self:
        if self.mushka and self.aces:
            raise ValueError("mushka cannot be combined with aces")
        return self

    @property
    def starting_score(self) -> int:
        return self.start or (100 if self.aces else 25)

    def value(self, rule: str) -> RuleValue:
        return self.starting_score if rule == "start" else super().value(rule)

    def counts(self, rule: str) -> bool:
        return self.aces or rule != "four_aces"

    def pack_size(self, players: int) -> int:
        return self.deck

    def clauses(self, trump: Suit) -> Iterator[Clause]:  # noqa: C901 - one branch for each rule
        """The clauses of the classic game, and of each house rule that is on."""
        yield Ban("dealer_must_play", _PASS, lambda seat: seat.is_dealer)
        yield Bonus(Reason.NO_TRICK, CardSet(), lambda _, tricks: 0 if tricks else FIVE)
        for suit in Suit:
            reason, fine = ("five_trumps", FIVE) if suit is trump else ("five_of_a_suit", 0)
            cards = CardSet(card for card in pack(self.deck) if card.suit is suit)
            yield Claim(reason, cards, HAND_SIZE, -FIVE, fine, precedence=1)
        if self.mushka:
            ace = parse_card("AS")
            yield Binding(CardSet({ace}))
            yield Lead("mushka", ace, -10 if trump is ace.suit else -FIVE, unbeatable=True)
        else:
            for pair in (CardSet(parse_cards(two)) for two in ("JC JS", "JD JH")):
                yield Bonus(
                    "jack_pair", pair, lambda held, _: -FIVE * (len(held) == 2), announced=True
                )
        if self.four_jacks:
            yield Win("four_jacks", _JACKS)
        if self.queen_of_spades:
            yield from _priced("queen_of_spades", QS=5)
        if self.aces:
            yield from _priced("aces", AS=5, AC=10, AD=15, AH=20)
            fifty = Claim("four_aces", _ACES, len(_ACES), -50, FIVE)
            yield Win("four_aces", _ACES) if self.four_aces == "wins" else fifty
        if self.eldest_must_play:
            yield Ban("eldest_must_play", _PASS, lambda seat: seat.is_eldest)
        if self.no_third_pass:
            yield Ban("no_third_pass", _PASS, lambda seat: seat.passes >= 2)
        if self.no_pass_at_five:
            yield Ban("no_pass_at_five", _PASS, lambda seat: seat.score <= FIVE)
        if self.no_exchange_at_five:
            drawing = Verb.EXCHANGE, Verb.TAKE
            yield Ban("no_exchange_at_five", drawing, lambda seat: seat.score <= FIVE)


def _priced(reason: str, **prices: int) -> Iterator[Clause]:
    """Clauses for binding cards that write off their price with a trick, and add it without."""

    def points(held: CardSet, tricks: int) -> int:
        return sum(prices[str(card)] for card in held) * (-1 if tricks else 1)

    cards = CardSet(map(parse_card, prices))
    yield from (Binding(cards), Bonus(reason, cards, points))
