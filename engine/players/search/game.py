"""What the search needs of a game: the moves to try, how each ends, and what that is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.moves import Verb
from engine.players.habits.hands import Choice
from engine.players.masks import ABOVE, BEATING, SUIT_OF, Mask, singles, weakest
from engine.players.search.clues import Clues
from engine.players.search.playout import OpenTrick, Playout, followers
from engine.players.search.sampler import Pile, World
from engine.players.sight import Sight


class Ending(NamedTuple):
    """A finished deal. `tricks` are counted as if all five were played, and empty if none was."""

    scores: Sequence[int]
    tricks: Sequence[int] = ()
    pot: int = 0
    bidder: int | None = None
    winner: int | None = None


class Game(ABC):
    """One decision of one seat. After it, every seat is taken to follow the plain habits."""

    def __init__(self, sight: Sight, unbeatable_leads: Mask = 0) -> None:
        self.sight = sight
        self.public = sight.view.public
        self.seat = sight.view.seat
        self.still_to_choose = self.public.order[self.public.order.index(self.seat) :]
        self._unbeatable_leads = unbeatable_leads
        self._tricks_after: dict[Mask, OpenTrick] = {}

    @abstractmethod
    def choices(self) -> Iterable[Choice]:
        """The moves before the tricks that are worth a search. Illegal ones do no harm."""

    @abstractmethod
    def piles(self, clues: Clues) -> tuple[Pile, Pile]:
        """What another seat's choices say of its hidden cards, and of its discards."""

    @abstractmethod
    def ending(self, world: World, choice: Choice) -> Ending: ...

    @abstractmethod
    def value(self, ending: Ending) -> float: ...

    def wins_at_once(self, choice: Choice) -> bool:
        return False

    def distinct_cards(self, preferred: Mask) -> list[Choice]:
        """One card from each run of playable cards that no other card can come between."""
        sight = self.sight
        on_table = sight.layout.mask(play.card for play in self.public.trick)
        dividers = sight.live ^ sight.hand | on_table | self._unbeatable_leads
        runs: dict[Mask, Mask] = {}
        for card in preferred, *singles(sight.playable()):
            ceiling = weakest(ABOVE[card] & dividers) or -SUIT_OF[card]
            runs.setdefault(0 if card & self._unbeatable_leads else ceiling, card)
        return [(Verb.PLAY, card) for card in runs.values()]

    def play_on(self, playout: Playout, world: World, card: Mask) -> list[tuple[int, Mask]]:
        """The rest of the tricks, once this seat has played `card`."""
        if card not in self._tricks_after:
            self._tricks_after[card] = self._trick_after(card)
        hands = list(world.hands)
        hands[self.seat] ^= card
        sight = self.sight
        return playout.run(hands, sight.playing, sight.live ^ card, self._tricks_after[card])

    def count_tricks(self, taken: list[tuple[int, Mask]]) -> tuple[int, ...]:
        tricks = list(self.public.tricks)
        for taker, _ in taken:
            tricks[taker] += 1
        return tuple(tricks)

    def _trick_after(self, card: Mask) -> OpenTrick:
        trick, after = self.public.trick, followers(self.sight.playing)
        if not trick:
            beating = 0 if card & self._unbeatable_leads else BEATING[card]
            return OpenTrick(self.seat, card, beating, after[self.seat])
        taker, beating = self.sight.standing(self._unbeatable_leads)
        if card & beating:
            taker, beating = self.seat, BEATING[card]
        leader, lead = trick[0]
        return OpenTrick(taker, self.sight.layout.bits[lead], beating, after[leader][len(trick) :])
