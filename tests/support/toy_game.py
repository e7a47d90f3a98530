"""A third game that the source has never heard of, with every file that a new game needs.

In Toy Rams all who play put a marker in the pot, and whoever takes the last trick takes the pot,
but for one marker that stays.
"""

from contextlib import contextmanager
from typing import ClassVar

from fluent.runtime import FluentResource
from pydantic import StrictBool

from bot.i18n.localizer import LANGUAGES, bundle_of
from engine.core.deal import Deal, Phase, Stance
from engine.core.events import Chose, Paid
from engine.core.moves import Move, Verb, Violation, choices_of_cards
from engine.core.record import Count, Record
from engine.core.rules import Rules
from engine.core.tricks import Duty
from engine.games.registry import GAMES
from engine.games.spec import GameSpec, Scoring

MESSAGES = """
game-toy = Toy Rams
manual-toy = Pay to play, and take the last trick.
manual-toy-details = One marker always stays in the pot.
hand-out-toy = You sat out
sat-out-toy = sat out
choice-toy-join = Pay to play.
choice-toy-pass = Sit out.
rule-double = Double
rule-double-about = Playing costs two markers.
reason-toy_entry = entry
reason-toy_last_trick = last trick
refusal-toy_dealer_plays = The dealer always plays.
"""


class ToyRules(Rules):
    game: ClassVar = "toy"
    seats: ClassVar = range(2, 5)
    presets: ClassVar = {"classic": {}}

    double: StrictBool = False

    def pack_size(self, players):
        return 32


class ToyDeal(Deal[ToyRules]):
    duty = Duty.FOLLOW

    def candidates(self):
        if self.phase is Phase.PLAYING:
            return choices_of_cards(Verb.PLAY, self.hands[self.on_turn], 1)
        return map(Move, Toy.choices) if self.phase is Phase.CHOOSING else ()

    def _open(self):
        return self

    def _choice_violation(self, move):
        if self.phase is not Phase.CHOOSING or move.verb not in Toy.choices:
            return Violation.NOT_NOW
        sits_out = move.verb is Verb.PASS
        return "toy_dealer_plays" if sits_out and self.on_turn == self.setup.dealer else None

    def _choose(self, move):
        seat, deal = self.on_turn, self._log(Chose(self.on_turn, move.verb))
        if move.verb is Verb.PASS:
            return deal._declare(Stance.OUT)._next_to_choose()
        deal = deal._declare(Stance.IN)._log(Paid(seat, None, 1 + self.rules.double, "toy_entry"))
        return (
            deal._lead(deal.contenders[0]) if seat == self.setup.dealer else deal._next_to_choose()
        )

    def _after_trick(self, taker):
        if self.hands[taker]:
            return self
        return self._log(Paid(None, taker, self.pot - 1, "toy_last_trick"))._finish()


class ToyRecord(Record[ToyRules]):
    rules: ToyRules = ToyRules()
    pot: Count = 0

    def setup(self):
        return self._setup(stock=(), pot=self.pot)

    @staticmethod
    def own_keys(setup):
        return {"pot": setup.pot}


class Toy(GameSpec[ToyRules]):
    rules = ToyRules
    deal = ToyDeal
    record = ToyRecord
    scoring = Scoring.MARKERS
    least_score = 2
    choices = (Verb.JOIN, Verb.PASS)
    extra_hand = 0

    def opening_score(self, rules):
        return 20


@contextmanager
def toy_registered():
    """What a line in the registry, and a file in each catalogue, would do."""
    for language in LANGUAGES:
        bundle_of(language).add_resource(FluentResource(MESSAGES))
    GAMES["toy"] = Toy()
    try:
        yield
    finally:
        del GAMES["toy"]
