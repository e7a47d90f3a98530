"""The Russian game as the search sees it: what choices reveal, and what wrote points off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from engine.core.cards import HAND_SIZE
from engine.core.deal import Phase
from engine.core.moves import Verb
from engine.games.russian.clauses import Position
from engine.games.russian.rule_masks import masks_for
from engine.games.russian.rules import RussianRules
from engine.search import likelihoods
from engine.search.bit_view import BitView
from engine.search.inference import Evidence
from engine.search.model import Playout, SearchModel
from engine.search.sampler import Likelihood, Pile, any_cards

if TYPE_CHECKING:
    from engine.search.network import Networks
    from engine.search.simulator import Openings, Simulator


class RussianModel(SearchModel):
    milliseconds_a_sample = 0.08  # Discards are dealt too, and each hand is checked for claims.

    def __init__(self, bits: BitView) -> None:
        super().__init__(bits)
        self._rules = cast(RussianRules, self.public.rules)
        self._masks = masks_for(self._rules, self.public.trump)
        self.unbeatable_leads = self._masks.unbeatable_leads

    def simulator(self, openings: "Openings", networks: "Networks") -> "Simulator":
        from engine.games.russian.simulator import simulator_for  # It loads numpy.

        return simulator_for(self._rules, self.public.trump, openings, networks["sheet"])

    def write_offs(self, playout: Playout) -> Iterator[tuple[str, int]]:
        masks = self._masks
        # The points written off that tricks and bonuses do not explain came from a claim or a lead.
        rest = -playout.change - playout.new_tricks
        if playout.played_out:
            for points, reason in masks.bonuses(playout.held, playout.tricks):
                rest += points
                if points < 0:
                    yield reason, -points
        if rest <= 0 or playout.alone:
            return
        if claim := masks.claim(playout.held):
            yield claim.reason, rest
        else:
            leads, bit_of = masks.clauses.leads.values(), self.bits.layout.bit_of
            if lead := next((each for each in leads if bit_of[each.card] & playout.held), None):
                yield lead.reason, rest

    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        masks, known, barred = self._masks, evidence.seen, evidence.barred
        for pair in masks.announced:
            if pair & evidence.announced:
                known |= pair  # Announcing one of the pair shows that the seat has the other.
            elif pair & evidence.played and pair.bit_count() == 2:
                barred |= pair  # Playing one in silence shows that it has not.
        if Verb.PASS in evidence.said:
            barred |= masks.binding
        return (
            Pile(HAND_SIZE - known.bit_count(), barred, known, self._likelihood(evidence)),
            Pile(evidence.hidden_discards(), masks.binding, likelihood=likelihoods.discarded),
        )

    def _likelihood(self, evidence: Evidence) -> Likelihood:
        """How likely a hand is. One that would have ended the deal by now is impossible."""
        masks, chosen = self._masks, self._choice_likelihood(evidence)
        if self.public.phase is Phase.PLAYING and evidence.seat in self.bits.playing:
            return lambda h: 0 if masks.claim(h) or masks.wins_outright(h) else chosen(h)
        return lambda hand: 0 if masks.wins_outright(hand) else chosen(hand)

    def _choice_likelihood(self, evidence: Evidence) -> Likelihood:
        if Verb.PASS in evidence.said:
            return likelihoods.passed
        choice = evidence.said.get(Verb.EXCHANGE) or evidence.said.get(Verb.KEEP)
        # A seat that emptied the stock may have wanted more cards, so its choice says little.
        if choice and choice.cards < choice.stock and self._may_exchange(evidence.seat):
            return likelihoods.kept_its_best(choice.cards, self.bits.turned & evidence.seen)
        return any_cards

    def _may_exchange(self, seat: int) -> bool:
        public = self.public
        position = Position.of(seat, public.dealer, public.opening_scores, public.passes)
        return not self._masks.clauses.violation(position, Verb.EXCHANGE)
