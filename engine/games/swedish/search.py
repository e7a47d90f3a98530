"""The Swedish game as the search sees it: what choices reveal."""

from typing import TYPE_CHECKING, cast

from engine.core.cards import HAND_SIZE
from engine.core.moves import Verb
from engine.games.swedish.heuristics import SwedishHeuristics
from engine.games.swedish.rules import SwedishRules
from engine.search import likelihoods
from engine.search.bit_view import BitView
from engine.search.inference import Evidence
from engine.search.model import SearchModel
from engine.search.sampler import Likelihood, Pile, any_cards

if TYPE_CHECKING:
    from engine.search.network import Networks
    from engine.search.simulator import Openings, Simulator


class SwedishModel(SearchModel):
    def __init__(self, bits: BitView) -> None:
        super().__init__(bits)
        self._rules = rules = cast(SwedishRules, self.public.rules)
        self._heuristics = SwedishHeuristics(rules, self.public.scores, self.public.pot, bits.live)

    def simulator(self, openings: "Openings", networks: "Networks") -> "Simulator":
        from engine.games.swedish.simulator import SwedishSimulator  # It loads numpy.

        return SwedishSimulator(self._rules, openings)

    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        swap = evidence.said.get(Verb.SWAP)
        discards: Likelihood = likelihoods.discarded
        if swap and swap.cards == HAND_SIZE:
            discards = likelihoods.weaker_than(self._heuristics.joins_from(swap.rivals, swap.stock))
        return (
            Pile(
                evidence.hidden_cards(), evidence.barred, evidence.seen, self._likelihood(evidence)
            ),
            Pile(evidence.hidden_discards(), likelihood=discards),
        )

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
