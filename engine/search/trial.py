"""Translates one real decision into the simulator's terms, and the results back."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.core.deal import Phase
from engine.core.events import Drew
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.search.batch import NOBODY, Batch, Ints, Progress, count
from engine.search.inference import read_evidence
from engine.search.masks import ABOVE, SUIT_OF, SUITS, Mask, singles, weakest
from engine.search.model import Playout, SearchModel
from engine.search.network import Networks
from engine.search.policy import Policy, Question, make
from engine.search.sampler import World
from engine.search.simulator import BID, OUT, Openings

_STAGES = {
    Phase.CHOOSING: Progress.CHOOSING,
    Phase.SWAPPED: Progress.SECOND_CHOICE,
    Phase.TURNED_CARD: Progress.SECOND_CHOICE,
    Phase.PLAYING: Progress.PLAYING,
    Phase.LAST_CALL: Progress.PLAYED_OUT,
}
_WITHOUT_CARDS = {Verb.FOLD: OUT, Verb.PASS: OUT, Verb.RAMS: BID}


class Trial:
    """One seat's decision, as a batch of one position in which its moves can be played out.

    `seat` is its number in the batch, which counts from the eldest. `zero` and `unit` are from
    `Simulator.yardstick`. Any legal move can be tried, except the call «партия».
    """

    def __init__(self, model: SearchModel, networks: Networks) -> None:
        public = model.public
        self._model, self._bits, self._order = model, model.bits, list(public.order)
        self.seat = self._order.index(model.seat)
        self.policy = Policy(networks)
        passes = public.passes or (0,) * len(self._order)
        openings = Openings(
            self._column(public.opening_scores), self._column(passes), np.array([public.deals_left])
        )
        self.simulator = model.simulator(openings, networks)
        self.position = self._position()
        self.zero, self.unit = (float(x[0]) for x in self.simulator.yardstick(self.position))

    def first_impression(self, moves: Sequence[Move]) -> list[float]:
        """The worth of each move according to the networks, without a search."""
        if self.position.stage[0] == Progress.PLAYED_OUT:
            settled = self.position.take(self.position.columns)
            self.simulator.settle(settled)
            return [float(self.simulator.worth(settled)[self.seat, 0])]
        merits, level = self.policy.judge(Question.of(self.simulator, self.position))
        worths = level[0] + merits[:, 0] - merits.max()
        return [self.zero + self.unit * float(worths[self._row(move)]) for move in moves]

    def worth_of(self, ended: PublicView) -> float:
        """What the real result of the deal is worth to the seat, on the same scale as its moves."""
        batch = self.position.take(self.position.columns)
        batch.scores[:], batch.pot[:] = self._column(ended.scores), ended.pot
        batch.winner[:] = NOBODY if ended.winner is None else self._order.index(ended.winner)
        return float(self.simulator.worth(batch)[self.seat, 0])

    def kind(self, move: Move) -> object:
        """A key that is equal for moves that must have the same result.

        Two cards of a suit are equivalent if no card that matters ranks between them, so the key
        names the next such card above. A card that scores by being led is like no other.
        """
        if move.verb is not Verb.PLAY:
            return move
        bits, scoring = self._bits, self.simulator.scoring_leads
        card = bits.layout.bit_of[move.cards[0]]
        on_table = bits.layout.mask(play.card for play in self._model.public.trick)
        dividers = int(self.position.live[0] & ~self.position.given[self.seat, 0]) & ~bits.hand
        ceiling = weakest(ABOVE[card] & (dividers | on_table | scoring))
        return card & scoring, ceiling, SUIT_OF[card]

    def dealt(self, worlds: Sequence[World]) -> Batch:
        """A batch with a copy of the position for each world, filled in with that world's cards."""
        batch = self.position.take(np.zeros(len(worlds), np.int64))
        hands, stocks, discards = (np.array(each, np.int64).T for each in zip(*worlds, strict=True))
        batch.held[:] = hands[self._order] | self._column(self._bits.played)
        batch.given[:] |= discards[self._order]
        self.simulator.stack(batch, stocks)
        return batch

    def play_out(
        self, worlds: Sequence[World], moves: Sequence[Move], check: Callable[[], None]
    ) -> Batch:
        """Play each move out in every world, and return the settled deals.

        The columns have the first move in all the worlds, then the second move, and so on.
        """
        batch = self.dealt(worlds).take(np.tile(np.arange(len(worlds)), len(moves)))
        make(self.simulator, batch, np.repeat([self.code(move) for move in moves], len(worlds)))
        self.policy.play_out(self.simulator, batch, check)
        return batch

    def playouts(self, batch: Batch) -> list[Playout]:
        """Summarise each settled deal of a batch from this seat's point of view."""
        seat, alone = self.seat, count(batch.playing) == 1
        fields = (  # In the order of the fields of `Playout`.
            self.simulator.worth(batch)[seat],
            batch.scores[seat] - self.position.scores[seat],
            batch.held[seat],
            batch.tricks[seat],
            batch.tricks[seat] - self.position.tricks[seat],
            (batch.stage == Progress.PLAYED_OUT) & (batch.is_playing()[seat] == 1),
            self._is_own(np.where(alone, batch.is_playing().argmax(axis=0), NOBODY)),
            self._is_own(batch.bidder),
            (batch.tricks * batch.is_seat(batch.bidder)).sum(axis=0) == HAND_SIZE,
            self._is_own(batch.winner),
        )
        columns = zip(*(field.tolist() for field in fields), strict=True)
        playouts = [Playout._make((*column, {})) for column in columns]
        for playout in playouts:
            for reason, points in self._model.write_offs(playout):
                playout.write_offs[reason] = playout.write_offs.get(reason, 0) + points
        return playouts

    def code(self, move: Move) -> int:
        """Convert a move to what the simulator takes: a card's mask, or a choice code."""
        return self._bits.choice(move)[1] if move.verb is Verb.PLAY else self._row(move)

    def _row(self, move: Move) -> int:
        """A move's row in the networks' answer: a card's slot, or a choice code."""
        verb, cards = self._bits.choice(move)
        hand = singles(self._bits.hand)
        if verb is Verb.PLAY:
            return hand.index(cards)
        slots = sum(1 << slot for slot, card in enumerate(hand) if card & cards)
        return _WITHOUT_CARDS.get(verb, slots)

    def _is_own(self, seats: Ints) -> Ints:
        """An array of objects: True for this seat, False for another, and None for NOBODY."""
        answers = np.array([False, True, None])
        own: Ints = answers[np.where(seats == NOBODY, 2, seats == self.seat)]
        return own

    def _column(self, by_seat: Sequence[int]) -> Ints:
        """Convert values by real seat number to the shape (seats, 1), with the eldest first."""
        return np.array([[by_seat[seat]] for seat in self._order])

    def _position(self) -> Batch:
        """The seat's view as a batch of one. Other hands have only the cards that were seen."""
        bits, public, place = self._bits, self._model.public, self._order.index
        batch = Batch.blank(len(self._order), 1)
        evidence = read_evidence(bits, self._model.unbeatable_leads)
        batch.held[:] = self._column([each.seen & ~each.shown_discards for each in evidence])
        batch.held[self.seat] = bits.hand | bits.played[self._model.seat]
        batch.given[:] = self._column([each.shown_discards for each in evidence])
        batch.given[self.seat] = bits.layout.mask(c for drew in bits.view.draws for c in drew.given)
        batch.drew[:] = self._column([each.cards_drawn() for each in evidence])
        batch.void[:] = self._column([_whole_suits(each.barred) for each in evidence])
        batch.doubted[:] = self._column([each.doubted for each in evidence])
        batch.tricks[:], batch.scores[:] = self._column(public.tricks), self._column(public.scores)
        batch.stage[:], batch.mover[:], batch.pot[:] = _STAGES[public.phase], self.seat, public.pot
        batch.playing[:] = sum(1 << place(seat) for seat in bits.playing)
        batch.bidder[:] = NOBODY if public.bidder is None else place(public.bidder)
        batch.turned[:], batch.bottom[:] = bits.turned, public.stock_size
        batch.live[:] = bits.live & ~sum(each.shown_discards for each in evidence)
        taken = (card for e in public.events if isinstance(e, Drew) for card in e.taken)
        batch.shown[:] = bits.layout.mask(taken) | (bits.live & bits.turned)
        batch.waiting[:] = len(bits.playing) - len(public.trick) - 1
        batch.tricks_done[:] = sum(public.tricks)
        if public.trick:
            taker, batch.beating[:] = bits.trick_leader(self.simulator.unbeatable_leads)
            batch.taker[:] = place(taker)
            batch.led[:] = SUIT_OF[bits.layout.bit_of[public.trick[0].card]]
        self.simulator.resume(batch)
        return batch


def _whole_suits(cards: Mask) -> Mask:
    return sum(suit for suit in SUITS if (cards & suit) == suit)
