"""One seat's view of a real deal, in the simulator's terms."""

from collections.abc import Sequence

import numpy as np

from engine.core.deal import Phase
from engine.core.events import Drew
from engine.core.moves import Move, Verb
from engine.search.batch import NOBODY, Batch, Progress
from engine.search.inference import read_evidence
from engine.search.masks import ABOVE, SUIT_OF, SUITS, Mask, weakest
from engine.search.model import SearchModel
from engine.search.network import Networks
from engine.search.simulator import BID, OUT, Openings, Simulator

_STAGES = {
    Phase.CHOOSING: Progress.CHOOSING,
    Phase.SWAPPED: Progress.SECOND_CHOICE,
    Phase.TURNED_CARD: Progress.SECOND_CHOICE,
    Phase.PLAYING: Progress.PLAYING,
    Phase.LAST_CALL: Progress.PLAYED_OUT,
}
_WITHOUT_CARDS = {Verb.FOLD: OUT, Verb.PASS: OUT, Verb.RAMS: BID}
_WHOLE_HAND = OUT - 1


class Position:
    """What the seat on turn knows, as plain numbers for one column of a `Batch`.

    `by_seat` and `shared` have the values of the batch's fields, by name. Seats are counted from
    the eldest, and the other hands have only the cards that were seen.
    """

    def __init__(self, model: SearchModel) -> None:
        self._model, self._bits = model, model.bits
        self.order = list(model.public.order)  # The real number of each seat.
        self.seat = self.order.index(model.seat)
        self.stage = _STAGES[model.public.phase]
        weakest_first = sorted(self._bits.view.hand, key=self._bits.layout.bit_of.__getitem__)
        self._slot_of = {card: slot for slot, card in enumerate(weakest_first)}
        self.by_seat = self._seat_fields()
        self.shared = self._shared_fields() | self._trick_fields()

    def simulator(self, networks: Networks) -> Simulator:
        """Make a simulator, which serves every position of this deal."""
        public = self._model.public
        passes = public.passes or (0,) * len(self.order)
        openings = Openings(
            scores=np.array([[public.opening_scores[seat]] for seat in self.order]),
            passes=np.array([[passes[seat]] for seat in self.order]),
            deals_left=np.array([public.deals_left]),
        )
        return self._model.simulator(openings, networks)

    def row(self, move: Move) -> int:
        """A move's row in the networks' answer: a card's slot, or a choice code."""
        if move.verb is Verb.PLAY:
            return self._slot_of[move.cards[0]]
        if move.verb is Verb.SWAP and not move.cards:
            return _WHOLE_HAND
        return _WITHOUT_CARDS.get(move.verb) or sum([1 << self._slot_of[c] for c in move.cards])

    def kind(self, move: Move, scoring_leads: Mask) -> object:
        """A key that is equal for moves that must have the same result.

        Two cards of a suit are equivalent if no card that matters ranks between them, so the key
        names the next such card above. A card that scores by being led is like no other.
        """
        if move.verb is not Verb.PLAY:
            return move
        bits = self._bits
        card = bits.layout.bit_of[move.cards[0]]
        on_table = bits.layout.mask(play.card for play in self._model.public.trick)
        dividers = self.shared["live"] & ~self.by_seat["given"][self.seat] & ~bits.hand
        ceiling = weakest(ABOVE[card] & (dividers | on_table | scoring_leads))
        return card & scoring_leads, ceiling, SUIT_OF[card]

    def _seat_fields(self) -> dict[str, list[int]]:
        bits, public = self._bits, self._model.public
        by_real_seat = read_evidence(bits, self._model.unbeatable_leads)
        evidence = [by_real_seat[seat] for seat in self.order]
        held = [each.seen & ~each.shown_discards for each in evidence]
        held[self.seat] = bits.hand | bits.played[self._model.seat]
        given = [each.shown_discards for each in evidence]
        given[self.seat] = bits.layout.mask(card for drew in bits.view.draws for card in drew.given)
        return {
            "held": held,
            "given": given,
            "drew": [each.cards_drawn() for each in evidence],
            "void": [_whole_suits(each.barred) for each in evidence],
            "doubted": [each.doubted for each in evidence],
            "tricks": [public.tricks[seat] for seat in self.order],
            "scores": [public.scores[seat] for seat in self.order],
        }

    def _shared_fields(self) -> dict[str, int]:
        bits, public, place = self._bits, self._model.public, self.order.index
        open_draws = [event for event in public.events if isinstance(event, Drew)]
        discarded = bits.layout.mask(card for drew in open_draws for card in drew.given)
        taken = bits.layout.mask(card for drew in open_draws for card in drew.taken)
        return {
            "stage": self.stage,
            "mover": self.seat,
            "playing": sum(1 << place(seat) for seat in bits.playing),
            "bidder": NOBODY if public.bidder is None else place(public.bidder),
            "pot": public.pot,
            "turned": bits.turned,
            "live": bits.live & ~discarded,
            "shown": taken | (bits.live & bits.turned),
            "waiting": len(bits.playing) - len(public.trick) - 1,
            "tricks_done": sum(public.tricks),
            "bottom": public.stock_size,
        }

    def _trick_fields(self) -> dict[str, int]:
        bits, trick = self._bits, self._model.public.trick
        if not trick:
            return {"led": 0, "beating": 0, "taker": 0}
        taker, beating = bits.trick_leader(self._model.unbeatable_leads)
        led = SUIT_OF[bits.layout.bit_of[trick[0].card]]
        return {"led": led, "beating": beating, "taker": self.order.index(taker)}


def batch_of(positions: Sequence[Position], simulator: Simulator) -> Batch:
    """A batch with a column for each of these positions, which are all of one deal."""
    first = positions[0]
    batch = Batch.blank(len(first.order), len(positions))
    for name in first.by_seat:
        getattr(batch, name).T[:] = [each.by_seat[name] for each in positions]
    for name in first.shared:
        getattr(batch, name)[:] = [each.shared[name] for each in positions]
    simulator.resume(batch)
    return batch


def _whole_suits(cards: Mask) -> Mask:
    return sum(suit for suit in SUITS if (cards & suit) == suit)
