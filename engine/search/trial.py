"""Translates one real decision into the simulator's terms, and the results back."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.search.batch import NOBODY, Batch, Ints, Progress, count
from engine.search.impression import impressions
from engine.search.model import Playout, SearchModel
from engine.search.network import Networks
from engine.search.policy import Policy, make
from engine.search.position import Position, batch_of
from engine.search.sampler import World


class Trial:
    """One seat's decision, as a batch of one position in which its moves can be played out.

    `seat` is its number in the batch, which counts from the eldest. `zero` and `unit` are from
    `Simulator.yardstick`. Any legal move can be tried, except the call «партия».
    """

    def __init__(self, model: SearchModel, networks: Networks) -> None:
        self._model, self._bits, self._known = model, model.bits, Position(model)
        self._order, self.seat = self._known.order, self._known.seat
        self.policy = Policy(networks)
        self.simulator = self._known.simulator(networks)
        self.position = batch_of([self._known], self.simulator)
        self.zero, self.unit = (float(x[0]) for x in self.simulator.yardstick(self.position))

    def first_impression(self, moves: Sequence[Move]) -> list[float]:
        """The worth of each move according to the networks, without a search."""
        (impression,) = impressions(self.simulator, self.policy, self.position)
        return [impression.worth(self._known.row(move)) for move in moves]

    def worth_of(self, ended: PublicView) -> float:
        """What the real result of the deal is worth to the seat, on the same scale as its moves."""
        batch = self.position.take(self.position.columns)
        batch.scores[:], batch.pot[:] = self._column(ended.scores), ended.pot
        batch.winner[:] = NOBODY if ended.winner is None else self._order.index(ended.winner)
        return float(self.simulator.worth(batch)[self.seat, 0])

    def kind(self, move: Move) -> object:
        """A key that is equal for moves that must have the same result."""
        return self._known.kind(move, self.simulator.scoring_leads)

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
        return self._bits.choice(move)[1] if move.verb is Verb.PLAY else self._known.row(move)

    def _is_own(self, seats: Ints) -> Ints:
        """An array of objects: True for this seat, False for another, and None for NOBODY."""
        answers = np.array([False, True, None])
        own: Ints = answers[np.where(seats == NOBODY, 2, seats == self.seat)]
        return own

    def _column(self, by_seat: Sequence[int]) -> Ints:
        """Convert values by real seat number to the shape (seats, 1), with the eldest first."""
        return np.array([[by_seat[seat]] for seat in self._order])
