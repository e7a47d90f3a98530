"""Reads a deal's public events for what they reveal about each seat's cards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.cards import HAND_SIZE
from engine.core.events import Announced, Chose, Drew, Event, Played, TrickTaken
from engine.core.moves import SITTING_OUT, Verb
from engine.core.tricks import Duty
from engine.search.bit_view import BitView
from engine.search.masks import BEATING, SUIT_OF, TRUMPS, Mask

_DRAWING = (Verb.SWAP, Verb.EXCHANGE)


class Said(NamedTuple):
    """The circumstances of a seat's choice before the tricks."""

    cards: int  # How many it gave up.
    rivals: int  # How many other seats had not folded or passed.
    stock: int  # How many cards were left to draw.


@dataclass
class Evidence:
    """What is known of one seat's cards."""

    seat: int
    said: dict[Verb, Said] = field(default_factory=dict)
    played: Mask = 0
    seen: Mask = 0  # Known to have been in its final hand, whether played since or not.
    shown_discards: Mask = 0
    announced: Mask = 0  # Jacks that were played as one of a pair.
    barred: Mask = 0  # Impossible: with one of these, a card that it played would be illegal.
    doubted: Mask = 0  # Unlikely: one of these could have won a trick that it let go.

    def hidden_cards(self) -> int:
        return HAND_SIZE - self.seen.bit_count()

    def cards_drawn(self) -> int:
        return sum(said.cards for verb, said in self.said.items() if verb in _DRAWING)

    def hidden_discards(self) -> int:
        return sum(said.cards for said in self.said.values()) - self.shown_discards.bit_count()


def read_evidence(bits: BitView, unbeatable_leads: Mask) -> list[Evidence]:
    """Collect the evidence about each seat, in the order of the seats' numbers."""
    reader = _Reader(bits, unbeatable_leads)
    for event in bits.view.public.events:
        reader.read(event)
    return reader.evidence


class _Reader:
    """Follows the events in order, and keeps track of the trick, the rivals and the stock."""

    def __init__(self, bits: BitView, unbeatable_leads: Mask) -> None:
        public = bits.view.public
        self.evidence = [Evidence(seat) for seat in range(len(public.scores))]
        self._bits = bits
        self._duty = public.duty
        self._unbeatable_leads = unbeatable_leads
        self._rivals = len(public.scores) - 1
        self._stock = public.stock_size + sum(
            e.count for e in public.events if isinstance(e, Chose) and e.verb in _DRAWING
        )
        self._led = self._beating = 0

    def read(self, event: Event) -> None:
        layout = self._bits.layout
        match event:
            case Played(seat, card):
                self._read_card(self.evidence[seat], layout.bit_of[card])
            case TrickTaken():
                self._led = 0
            case Chose(seat, verb, count):
                self._read_choice(self.evidence[seat], verb, count)
            case Drew(seat, given, taken):
                self.evidence[seat].shown_discards |= layout.mask(given)
                self.evidence[seat].seen |= layout.mask(taken)
            case Announced(seat, card):
                self.evidence[seat].announced |= layout.bit_of[card]

    def _read_choice(self, evidence: Evidence, verb: Verb, count: int) -> None:
        evidence.said[verb] = Said(count, self._rivals, self._stock)
        if verb in SITTING_OUT:
            self._rivals -= 1
        elif verb in _DRAWING:
            self._stock -= count
        elif verb is Verb.TAKE:
            evidence.seen |= self._bits.turned

    def _read_card(self, evidence: Evidence, card: Mask) -> None:
        evidence.played |= card
        evidence.seen |= card
        if not self._led:
            self._led = SUIT_OF[card]
            self._beating = 0 if card & self._unbeatable_leads else BEATING[card]
            return
        if not card & self._led:
            evidence.barred |= self._led
            if self._duty is not Duty.FOLLOW and not card & TRUMPS:
                evidence.barred |= TRUMPS
        if card & self._beating:
            self._beating = BEATING[card]
            return
        winners = self._beating & (self._led if card & self._led else TRUMPS)
        if self._duty is Duty.BEAT:
            evidence.barred |= winners
        evidence.doubted |= winners
