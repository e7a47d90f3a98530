"""What the search needs of a game: the moves to try, how each ends, and what that is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.moves import Verb
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice
from engine.search.inference import Evidence
from engine.search.masks import ABOVE, BEATING, SUIT_OF, Mask, singles, weakest
from engine.search.playout import OpenTrick, Playout, followers
from engine.search.sampler import Pile, World


class Outcome(NamedTuple):
    """A finished deal. `tricks` are counted as if all five were played, and empty if none was."""

    scores: Sequence[int]
    tricks: Sequence[int] = ()
    pot: int = 0
    bidder: int | None = None
    winner: int | None = None


class SearchModel(ABC):
    """A game as one seat faces one decision. After it, every seat is taken to play as `plain`."""

    def __init__(self, bits: BitView, unbeatable_leads: Mask = 0, scoring_leads: Mask = 0) -> None:
        self.bits = bits
        self.public = bits.view.public
        self.seat = bits.view.seat
        self.still_to_choose = self.public.order[self.public.order.index(self.seat) :]
        self._unbeatable_leads = unbeatable_leads
        self._scoring_leads = scoring_leads | unbeatable_leads
        self._tricks_after: dict[Mask, OpenTrick] = {}

    @abstractmethod
    def choices(self) -> Iterable[Choice]:
        """The moves before the tricks that are worth a search. Illegal ones do no harm."""

    @abstractmethod
    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        """What another seat's choices say of its hidden cards, and of its discards."""

    @abstractmethod
    def outcome(self, world: World, choice: Choice) -> Outcome: ...

    @abstractmethod
    def value(self, outcome: Outcome) -> float: ...

    def wins_at_once(self, choice: Choice) -> bool:
        return False

    def distinct_cards(self, preferred: Mask) -> list[Choice]:
        """One card from each run of playable cards that no other card can come between."""
        bits = self.bits
        on_table = bits.layout.mask(play.card for play in self.public.trick)
        dividers = bits.live ^ bits.hand | on_table | self._scoring_leads
        runs: dict[tuple[Mask, Mask], Mask] = {}
        for card in preferred, *singles(bits.playable()):
            ceiling = weakest(ABOVE[card] & dividers) or -SUIT_OF[card]
            runs.setdefault((card & self._scoring_leads, ceiling), card)
        return [(Verb.PLAY, card) for card in runs.values()]

    def play_on(self, playout: Playout, world: World, card: Mask) -> list[tuple[int, Mask]]:
        """The rest of the tricks, once this seat has played `card`."""
        if card not in self._tricks_after:
            self._tricks_after[card] = self._trick_after(card)
        hands = list(world.hands)
        hands[self.seat] ^= card
        bits = self.bits
        return playout.run(hands, bits.playing, bits.live ^ card, self._tricks_after[card])

    def count_tricks(self, taken: list[tuple[int, Mask]]) -> tuple[int, ...]:
        tricks = list(self.public.tricks)
        for taker, _ in taken:
            tricks[taker] += 1
        return tuple(tricks)

    def _trick_after(self, card: Mask) -> OpenTrick:
        trick, after = self.public.trick, followers(self.bits.playing)
        if not trick:
            beating = 0 if card & self._unbeatable_leads else BEATING[card]
            return OpenTrick(self.seat, card, beating, after[self.seat])
        taker, beating = self.bits.standing(self._unbeatable_leads)
        if card & beating:
            taker, beating = self.seat, BEATING[card]
        leader, lead = trick[0]
        return OpenTrick(taker, self.bits.layout.bit_of[lead], beating, after[leader][len(trick) :])
