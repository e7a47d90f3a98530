"""The Swedish game's entry in the registry."""

from engine.core.cards import HAND_SIZE
from engine.core.deal import Phase
from engine.core.moves import Verb
from engine.games.spec import GameSpec, Scoring
from engine.games.swedish.deal import CHOICES, SwedishDeal
from engine.games.swedish.heuristics import SwedishHeuristics
from engine.games.swedish.lessons import LESSONS
from engine.games.swedish.record import SwedishRecord
from engine.games.swedish.rules import ANTE, MARKERS_TO_PLAY, SwedishRules
from engine.games.swedish.search import SwedishModel
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice
from engine.search.tactics import FOR_RAMS, FOR_TRICKS


class Swedish(GameSpec[SwedishRules]):
    rules = SwedishRules
    deal = SwedishDeal
    record = SwedishRecord
    scoring = Scoring.MARKERS
    least_score = MARKERS_TO_PLAY
    ante = ANTE
    choices = CHOICES
    picking = Verb.SWAP
    extra_hand = HAND_SIZE
    search_model = SwedishModel
    error_shares = (0.55, 0.107, 0.021)
    table_difficulty = (0.83, 1.0, 1.13, 1.22)
    daily_difficulty = 0.65
    lessons = LESSONS

    def luck_spread(self, rules: SwedishRules, seats: int) -> float:
        return 1.1

    def opening_score(self, rules: SwedishRules) -> int:
        return 100

    def picks_cards(self, rules: SwedishRules) -> bool:
        return rules.partial_swap

    def plain_choice(self, bits: BitView, rules: SwedishRules, *, may_bid: bool) -> Choice:
        public, rivals = bits.view.public, len(bits.playing) - 1
        if public.phase is Phase.PLAYING:
            return bits.card_by(FOR_TRICKS if public.bidder is None else FOR_RAMS)
        heuristics = SwedishHeuristics(rules, public.scores, public.pot, bits.live)
        if may_bid and heuristics.bids(bits.view.seat, bits.hand, rivals):
            return Verb.RAMS, 0
        if public.phase is Phase.SWAPPED:
            return Verb.JOIN, 0
        return heuristics.speak_without_bid(bits.hand, rivals, public.stock_size)
