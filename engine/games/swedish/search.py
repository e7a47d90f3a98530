"""The search's model of the Swedish game. Outcomes are valued in markers."""

from collections.abc import Iterable, Iterator
from typing import cast

from engine.core.cards import HAND_SIZE
from engine.core.events import Paid
from engine.core.moves import Verb
from engine.games.swedish import settlement
from engine.games.swedish.heuristics import SwedishHeuristics
from engine.games.swedish.rules import SwedishRules
from engine.search import likelihoods
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice, weakest_few
from engine.search.inference import Evidence
from engine.search.masks import Mask
from engine.search.model import Outcome, SearchModel
from engine.search.playout import OpenTrick, Playout
from engine.search.sampler import Likelihood, Pile, World, any_cards
from engine.search.tactics import FOR_RAMS, FOR_TRICKS

_Result = tuple[tuple[int, ...], int | None, tuple[int, ...]]  # Who played, the bidder, tricks.


class SwedishModel(SearchModel):
    def __init__(self, bits: BitView) -> None:
        super().__init__(bits)
        rules = cast(SwedishRules, self.public.rules)
        self._rules = rules
        self._heuristics = SwedishHeuristics(rules, self.public.scores, self.public.pot, bits.live)
        self._for_tricks = Playout(rules.duty, FOR_TRICKS)
        self._for_rams = Playout(rules.duty, FOR_RAMS)
        self._outcomes: dict[_Result, Outcome] = {}

    def choices(self) -> Iterator[Choice]:
        yield from ((verb, 0) for verb in (Verb.JOIN, Verb.FOLD, Verb.RAMS))
        for count in range(1, HAND_SIZE + 1):
            yield Verb.SWAP, weakest_few(self.bits.hand, count)

    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        swap = evidence.said.get(Verb.SWAP)
        discards: Likelihood = likelihoods.without_keepers
        if swap and swap.cards == HAND_SIZE:
            discards = likelihoods.weaker_than(self._heuristics.joins_from(swap.rivals, swap.stock))
        return (
            Pile(
                evidence.hidden_cards(), evidence.barred, evidence.seen, self._likelihood(evidence)
            ),
            Pile(evidence.hidden_discards(), likelihood=discards),
        )

    def value(self, outcome: Outcome) -> float:
        """The seat's markers, and its share of a pot that stays for the deals to come."""
        return outcome.scores[self.seat] + outcome.pot / len(outcome.scores)

    def outcome(self, world: World, choice: Choice) -> Outcome:
        if choice[0] is not Verb.PLAY:
            return self._speak_and_play(world, choice)
        bidder = self.public.bidder
        playout = self._for_tricks if bidder is None else self._for_rams
        return self._settled(self.bits.playing, bidder, self.play_on(playout, world, choice[1]))

    def _likelihood(self, evidence: Evidence) -> Likelihood:
        if Verb.RAMS in evidence.said:
            live = self.bits.live | sum(self.bits.played)
            return likelihoods.bid_rams(live, len(self.bits.playing) - 1)
        if swap := evidence.said.get(Verb.SWAP):
            return likelihoods.kept_its_best(swap.cards)
        if fold := evidence.said.get(Verb.FOLD):
            return likelihoods.weaker_than(self._heuristics.joins_from(fold.rivals, fold.stock))
        if join := evidence.said.get(Verb.JOIN):
            return likelihoods.stronger_than(self._heuristics.joins_from(join.rivals, join.stock))
        return any_cards

    def _speak_and_play(self, world: World, choice: Choice) -> Outcome:
        hands, stock, playing = list(world.hands), world.stock, self.bits.playing
        for seat in self.still_to_choose:
            rivals = len(playing) - 1
            if seat != self.seat:
                choice = self._heuristics.speak(seat, hands[seat], rivals, len(stock))
            verb, given = choice
            if verb is Verb.SWAP:
                hands[seat] ^= given | sum(stock[: given.bit_count()])
                stock = stock[given.bit_count() :]
                verb = Verb.RAMS if self._heuristics.bids(seat, hands[seat], rivals) else Verb.JOIN
            if verb is Verb.RAMS:
                playing = self.public.order if self._rules.rams_recalls_folded else playing
                taken = self._for_rams.run(hands, playing, self.bits.live, OpenTrick(seat))
                return self._settled(playing, seat, taken)
            if verb is Verb.FOLD:
                playing = tuple(other for other in playing if other != seat)
            if len(playing) == 1:
                return self._paid([settlement.walkover(self._rules, self.public.pot, playing[0])])
        taken = self._for_tricks.run(hands, playing, self.bits.live, OpenTrick(playing[0]))
        return self._settled(playing, None, taken)

    def _settled(
        self, playing: tuple[int, ...], bidder: int | None, taken: list[tuple[int, Mask]]
    ) -> Outcome:
        tricks = self.count_tricks(taken)
        result = (playing, bidder, tricks)
        if result not in self._outcomes:
            pot, others = self.public.pot, [seat for seat in playing if seat != bidder]
            if bidder is None:
                paid = self._paid(settlement.ordinary(self._rules, pot, playing, tricks))
            else:
                made = tricks[bidder] == HAND_SIZE
                settle = settlement.rams_made if made else settlement.rams_failed
                paid = self._paid(settle(pot, bidder, others))
            self._outcomes[result] = paid._replace(tricks=tricks, bidder=bidder)
        return self._outcomes[result]

    def _paid(self, payments: Iterable[Paid]) -> Outcome:
        purses: dict[int | None, int] = {None: self.public.pot}
        purses.update(enumerate(self.public.scores))
        for paid in payments:
            purses[paid.payer] -= paid.amount
            purses[paid.payee] += paid.amount
        pot = purses.pop(None)
        return Outcome(tuple(purses.values()), pot=pot)
