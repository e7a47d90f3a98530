"""The search's model of the Russian game. Outcomes are valued by the chance of winning it."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt
from typing import cast

from engine.core.cards import HAND_SIZE
from engine.core.deal import Phase
from engine.core.moves import Verb
from engine.games.russian import heuristics
from engine.games.russian.clauses import Position
from engine.games.russian.rule_masks import masks_for
from engine.games.russian.rules import FIVE, RussianRules
from engine.search import likelihoods
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice, weakest_few
from engine.search.inference import Evidence
from engine.search.masks import Mask, singles
from engine.search.model import Outcome, SearchModel
from engine.search.playout import OpenTrick, Playout
from engine.search.sampler import Likelihood, Pile, World, any_cards

_OPTIONAL = (Verb.PASS, Verb.EXCHANGE, Verb.TAKE)


class RussianModel(SearchModel):
    def __init__(self, bits: BitView) -> None:
        public = bits.view.public
        self._masks = masks = masks_for(cast(RussianRules, public.rules), public.trump)
        super().__init__(bits, masks.unbeatable_leads, sum(masks.lead_points))
        self._playout = Playout(public.duty, masks.tactics, masks.unbeatable_leads)
        positions = (
            Position.of(seat, public.dealer, public.opening_scores, public.passes)
            for seat in range(len(public.scores))
        )
        self._permitted = [
            {verb for verb in _OPTIONAL if not masks.clauses.violation(position, verb)}
            for position in positions
        ]
        # How much scores vary for each point still to go. Fitted to games between plain players.
        self._swing = 1.5 * len(self.public.scores) + abs(masks.settlement(masks.binding, 1)) / 6

    def choices(self) -> Iterator[Choice]:
        hand, masks = self.bits.hand, self._masks
        yield from ((verb, 0) for verb in (Verb.KEEP, Verb.PASS, Verb.LEAVE))
        yield from ((Verb.TAKE, card) for card in singles(hand))
        for kept in masks.precious(hand), masks.special:
            for count in range(1, HAND_SIZE + 1):
                yield Verb.EXCHANGE, weakest_few(hand & ~kept, count)
        for cards, claim in masks.claims:
            if (hand & cards).bit_count() > claim.count_needed / 2:
                yield Verb.EXCHANGE, hand & ~cards

    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        masks, known, barred = self._masks, evidence.seen, evidence.barred
        for pair in masks.announced:
            if pair & evidence.announced:
                known |= pair
            elif pair & evidence.played and pair.bit_count() == 2:
                barred |= pair
        if Verb.PASS in evidence.said:
            barred |= masks.binding
        return (
            Pile(HAND_SIZE - known.bit_count(), barred, known, self._likelihood(evidence)),
            Pile(evidence.hidden_discards(), masks.binding, likelihood=likelihoods.without_keepers),
        )

    def value(self, outcome: Outcome) -> float:
        if outcome.winner is not None:
            return float(outcome.winner == self.seat)
        # A lead counts for more, the fewer deals are left in which to lose it.
        lowest = min(outcome.scores)
        spread = sqrt(self._swing * (lowest + 3))
        odds = [exp((lowest - score) / spread) for score in outcome.scores]
        return odds[self.seat] / sum(odds)

    def wins_at_once(self, choice: Choice) -> bool:
        (verb, card), masks = choice, self._masks
        if verb is Verb.TAKE:
            return masks.wins_outright(self.bits.hand ^ card | self.bits.turned)
        leads = verb is Verb.PLAY and not self.public.trick
        return leads and 0 < self.public.scores[self.seat] <= -masks.lead_points.get(card, 0)

    def outcome(self, world: World, choice: Choice) -> Outcome:
        verb, cards = choice
        if verb is Verb.PLAY:
            held = [now | gone for now, gone in zip(world.hands, self.bits.played, strict=True)]
            return self._scored(held, self.bits.playing, self.play_on(self._playout, world, cards))
        if self.public.phase is Phase.TURNED_CARD:
            return self._take_and_play(list(world.hands), self.bits.playing, cards)
        return self._exchange_and_play(world, choice)

    def _likelihood(self, evidence: Evidence) -> Likelihood:
        """How likely a hand is. One that would have ended the deal by now is impossible."""
        masks, chosen = self._masks, self._choice_likelihood(evidence)
        if self.public.phase is Phase.PLAYING and evidence.seat in self.bits.playing:
            return lambda h: 0 if masks.claim(h) or masks.wins_outright(h) else chosen(h)
        return lambda hand: 0 if masks.wins_outright(hand) else chosen(hand)

    def _choice_likelihood(self, evidence: Evidence) -> Likelihood:
        if Verb.PASS in evidence.said:
            return likelihoods.without_keepers
        choice = evidence.said.get(Verb.EXCHANGE) or evidence.said.get(Verb.KEEP)
        # One that drew all that it could may have wanted more, and so has shown little.
        if (
            choice
            and choice.cards < choice.stock
            and Verb.EXCHANGE in self._permitted[evidence.seat]
        ):
            return likelihoods.kept_its_best(choice.cards, self.bits.turned)
        return any_cards

    def _exchange_and_play(self, world: World, choice: Choice) -> Outcome:
        masks, dealer = self._masks, self.public.dealer
        hands, stock, playing = list(world.hands), world.stock, self.bits.playing
        for seat in self.still_to_choose:
            if seat != self.seat:
                permitted = self._permitted[seat]
                most = len(stock) if Verb.EXCHANGE in permitted else 0
                may_pass = Verb.PASS in permitted
                rivals = len(playing) - 1
                choice = heuristics.choose(masks, hands[seat], rivals, most, may_pass=may_pass)
            verb, given = choice
            hands[seat] ^= given | sum(stock[: given.bit_count()])
            stock = stock[given.bit_count() :]
            if masks.wins_outright(hands[seat]):
                return Outcome(self.public.scores, winner=seat)
            if verb is Verb.PASS:
                playing = tuple(other for other in playing if other != seat)
            if len(playing) == 1:
                return self._claimed(dealer, -FIVE, 0, ())
        given = heuristics.card_for_the_turned_one(masks, hands[dealer], self.bits.turned)
        return self._take_and_play(hands, playing, given * (Verb.TAKE in self._permitted[dealer]))

    def _take_and_play(self, hands: list[Mask], playing: tuple[int, ...], given: Mask) -> Outcome:
        masks, dealer, live = self._masks, self.public.dealer, self.bits.live
        if given:
            hands[dealer] ^= given | self.bits.turned
            live |= self.bits.turned
            if masks.wins_outright(hands[dealer]):
                return Outcome(self.public.scores, winner=dealer)
        taken = self._playout.run(hands, playing, live, OpenTrick(playing[0]))
        if claims := [(claim, seat) for seat in playing if (claim := masks.claim(hands[seat]))]:
            claim, seat = min(claims, key=lambda made: made[0].precedence)
            return self._claimed(seat, claim.points, claim.others_points, self.count_tricks(taken))
        return self._scored(hands, playing, taken)

    def _claimed(self, claimant: int, own: int, others: int, tricks: Sequence[int]) -> Outcome:
        scores = [score + others for score in self.public.scores]
        scores[claimant] += own - others
        return self._ended(scores, tricks)

    def _scored(
        self, held: list[Mask], playing: tuple[int, ...], taken: list[tuple[int, Mask]]
    ) -> Outcome:
        masks, scores, tricks = self._masks, list(self.public.scores), self.count_tricks(taken)
        scores[self.seat] = scores[self.seat] or FIVE  # Playing on at zero is a missed call.
        # A card that is already led has scored what it scores.
        playing_now = self.public.phase is Phase.PLAYING
        leader = None if self.public.trick else self.seat if playing_now else playing[0]
        for taker, lead in taken:
            if lead in masks.lead_points and leader is not None:
                scores[leader] += masks.lead_points[lead]
                if scores[leader] <= 0:
                    return Outcome(scores, tricks, winner=leader)
            leader = taker
            scores[taker] -= 1
            if scores[taker] <= 0:
                return Outcome(scores, tricks, winner=taker)
        for seat in playing:
            scores[seat] += masks.settlement(held[seat], tricks[seat])
        return self._ended(scores, tricks)

    def _ended(self, scores: list[int], tricks: Sequence[int]) -> Outcome:
        if min(scores) > 0:
            return Outcome(scores, tricks)
        return Outcome(scores, tricks, winner=min(self.public.order, key=scores.__getitem__))
