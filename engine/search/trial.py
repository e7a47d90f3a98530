"""A seat's decision, set up in the simulator so that its moves can be judged and played out."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.core.deal import Phase
from engine.core.events import Drew
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.search.batch import NOBODY, Batch, Ints, Stage, count
from engine.search.inference import read_evidence
from engine.search.masks import ABOVE, SUIT_OF, SUITS, Mask, singles, weakest
from engine.search.model import Ending, SearchModel
from engine.search.network import Networks
from engine.search.policy import Policy, Question, make
from engine.search.sampler import World
from engine.search.simulator import BID, OUT, Openings

_STAGES = {
    Phase.CHOOSING: Stage.CHOOSING,
    Phase.SWAPPED: Stage.SECOND_CHOICE,
    Phase.TURNED_CARD: Stage.SECOND_CHOICE,
    Phase.PLAYING: Stage.PLAYING,
    Phase.LAST_CALL: Stage.PLAYED_OUT,
}
_WITHOUT_CARDS = {Verb.FOLD: OUT, Verb.PASS: OUT, Verb.RAMS: BID}


class Trial:
    """Any legal move but the call can be tried."""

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
        """What the networks take each move to be worth, without a search."""
        if self.position.stage[0] == Stage.PLAYED_OUT:
            settled = self.position.take(self.position.columns)
            self.simulator.settle(settled)
            return [float(self.simulator.worth(settled)[self.seat, 0])]
        merits, level = self.policy.judge(Question.of(self.simulator, self.position))
        worths = level[0] + merits[:, 0] - merits.max()
        return [self.zero + self.unit * float(worths[self._row(move)]) for move in moves]

    def worth_of(self, ended: PublicView) -> float:
        """What the deal's real end is worth to the seat, on the scale of its moves."""
        batch = self.position.take(self.position.columns)
        batch.scores[:], batch.pot[:] = self._column(ended.scores), ended.pot
        batch.winner[:] = NOBODY if ended.winner is None else self._order.index(ended.winner)
        return float(self.simulator.worth(batch)[self.seat, 0])

    def kind(self, move: Move) -> object:
        """Equal for cards that no other card can come between, and else different."""
        if move.verb is not Verb.PLAY:
            return move
        bits, scoring = self._bits, self.simulator.scoring_leads
        card = bits.layout.bit_of[move.cards[0]]
        on_table = bits.layout.mask(play.card for play in self._model.public.trick)
        dividers = int(self.position.live[0] & ~self.position.given[self.seat, 0]) & ~bits.hand
        ceiling = weakest(ABOVE[card] & (dividers | on_table | scoring))
        return card & scoring, ceiling, SUIT_OF[card]

    def dealt(self, worlds: Sequence[World]) -> Batch:
        """The position, once for each way that the cards may lie."""
        batch = self.position.take(np.zeros(len(worlds), np.int64))
        hands, stocks, discards = (np.array(each, np.int64).T for each in zip(*worlds, strict=True))
        batch.held[:] = hands[self._order] | self._column(self._bits.played)
        batch.given[:] |= discards[self._order]
        self.simulator.stack(batch, stocks)
        return batch

    def play_out(
        self, worlds: Sequence[World], moves: Sequence[Move], check: Callable[[], None]
    ) -> Batch:
        """The settled deals: the first move in every world, then the second, and so on."""
        batch = self.dealt(worlds).take(np.tile(np.arange(len(worlds)), len(moves)))
        make(self.simulator, batch, np.repeat([self.code(move) for move in moves], len(worlds)))
        self.policy.play_out(self.simulator, batch, check)
        return batch

    def endings(self, batch: Batch) -> list[Ending]:
        seat, alone = self.seat, count(batch.playing) == 1
        fields = (
            self.simulator.worth(batch)[seat],
            batch.scores[seat] - self.position.scores[seat],
            batch.held[seat],
            batch.tricks[seat],
            batch.tricks[seat] - self.position.tricks[seat],
            (batch.stage == Stage.PLAYED_OUT) & (batch.is_playing()[seat] == 1),
            self._is_own(np.where(alone, batch.is_playing().argmax(axis=0), NOBODY)),
            self._is_own(batch.bidder),
            (batch.tricks * batch.is_seat(batch.bidder)).sum(axis=0) == HAND_SIZE,
            self._is_own(batch.winner),
        )
        columns = zip(*(field.tolist() for field in fields), strict=True)
        endings = [Ending._make((*column, {})) for column in columns]
        for ending in endings:
            for reason, points in self._model.write_offs(ending):
                ending.write_offs[reason] = ending.write_offs.get(reason, 0) + points
        return endings

    def code(self, move: Move) -> int:
        """A move as the simulator takes it."""
        return self._bits.choice(move)[1] if move.verb is Verb.PLAY else self._row(move)

    def _row(self, move: Move) -> int:
        verb, cards = self._bits.choice(move)
        hand = singles(self._bits.hand)
        if verb is Verb.PLAY:
            return hand.index(cards)
        slots = sum(1 << slot for slot, card in enumerate(hand) if card & cards)
        return _WITHOUT_CARDS.get(verb, slots)

    def _is_own(self, seats: Ints) -> Ints:
        own: Ints = np.array([False, True, None])[np.where(seats == NOBODY, 2, seats == self.seat)]
        return own

    def _column(self, by_seat: Sequence[int]) -> Ints:
        return np.array([[by_seat[seat]] for seat in self._order])

    def _position(self) -> Batch:
        """All that the seat knows. Of the others' cards it has only those that were seen."""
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
        batch.shown[:] = bits.layout.mask(taken) | bits.live & bits.turned
        batch.waiting[:] = len(bits.playing) - len(public.trick) - 1
        batch.tricks_done[:] = sum(public.tricks)
        if public.trick:
            taker, batch.beating[:] = bits.standing(self.simulator.unbeatable_leads)
            batch.taker[:] = place(taker)
            batch.led[:] = SUIT_OF[bits.layout.bit_of[public.trick[0].card]]
        self.simulator.resume(batch)
        return batch


def _whole_suits(cards: Mask) -> Mask:
    return sum(suit for suit in SUITS if cards & suit == suit)
