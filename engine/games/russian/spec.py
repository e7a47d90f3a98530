"""The Russian game's entry in the registry."""

from math import sqrt

from engine.core.cards import Cards
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.russian import heuristics
from engine.games.russian.deal import RussianDeal, clauses_in_force
from engine.games.russian.lessons import LESSONS
from engine.games.russian.record import RussianRecord
from engine.games.russian.rule_masks import masks_for
from engine.games.russian.rules import FIVE, RussianRules
from engine.games.russian.search import RussianModel
from engine.games.spec import GameSpec, Scoring
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice

_LUCK_SPREADS = {2: 0.067, 3: 0.054, 4: 0.039, 5: 0.033}  # By seats, under the classic rules.


class Russian(GameSpec[RussianRules]):
    rules = RussianRules
    deal = RussianDeal
    record = RussianRecord
    scoring = Scoring.POINTS
    least_score = 1
    home_language = "ru"
    choices = (Verb.KEEP, Verb.EXCHANGE, Verb.PASS)
    picking = Verb.EXCHANGE
    search_model = RussianModel
    error_shares = (0.67, 0.14, 0.023)
    table_difficulty = (1.08, 1.0, 1.0, 0.94)
    lessons = LESSONS

    def opening_score(self, rules: RussianRules) -> int:
        return rules.starting_score

    def luck_spread(self, rules: RussianRules, seats: int) -> float:
        # The longer the game, the less one hand matters. These lengths fit the measured spreads.
        start = rules.starting_score
        length = start / 175 if rules.aces else min(start, 45) / 25
        return _LUCK_SPREADS[seats] / sqrt(length)

    def offers_call(self, view: SeatView) -> bool:
        by_hand = view.public.rules.value("party_call") == "manual"
        return by_hand and view.public.scores[view.seat] <= FIVE

    def combinations(self, view: SeatView) -> dict[str, Cards]:
        held: dict[str, Cards] = {}
        for bonus in clauses_in_force(view.public.rules, view.public.trump).bonuses:
            if bonus.announced and bonus.cards.issubset(view.hand):
                held[bonus.reason] = (*held.get(bonus.reason, ()), *sorted(bonus.cards))
        return held

    def plain_choice(self, bits: BitView, rules: RussianRules, *, may_bid: bool) -> Choice:
        public, legal = bits.view.public, bits.view.legal
        masks = masks_for(rules, public.trump)
        if public.phase is Phase.PLAYING:
            return bits.card_by(masks.tactics, masks.unbeatable_leads)
        if public.phase is Phase.TURNED_CARD:
            given = heuristics.card_for_the_turned_one(masks, bits.hand, bits.turned)
            return (Verb.TAKE if given else Verb.LEAVE), given
        most, rivals = max(len(move.cards) for move in legal), len(bits.playing) - 1
        return heuristics.choose(masks, bits.hand, rivals, most, may_pass=Move(Verb.PASS) in legal)
