"""The Swedish game for the search. Endings are valued in markers."""

from collections.abc import Iterable, Iterator

from engine.cards import HAND_SIZE
from engine.events import Paid
from engine.moves import Verb
from engine.players.habits.hands import Choice, weakest_few
from engine.players.habits.swedish import SwedishHabits
from engine.players.habits.tactics import FOR_RAMS, FOR_TRICKS
from engine.players.masks import Mask
from engine.players.search import tells
from engine.players.search.clues import Clues
from engine.players.search.game import Ending, Game
from engine.players.search.playout import OpenTrick, Playout
from engine.players.search.sampler import Likelihood, Pile, World, any_cards
from engine.players.sight import Sight
from engine.swedish import settlement
from engine.swedish.rules import SwedishRules

_Result = tuple[tuple[int, ...], int | None, tuple[int, ...]]  # Who played, the bidder, tricks.


class SwedishGame(Game):
    def __init__(self, sight: Sight, rules: SwedishRules) -> None:
        super().__init__(sight)
        self._rules = rules
        self._habits = SwedishHabits(rules, self.public.scores, self.public.pot, sight.live)
        self._for_tricks = Playout(rules.duty, FOR_TRICKS)
        self._for_rams = Playout(rules.duty, FOR_RAMS)
        self._endings: dict[_Result, Ending] = {}

    def choices(self) -> Iterator[Choice]:
        yield from ((verb, 0) for verb in (Verb.JOIN, Verb.FOLD, Verb.RAMS))
        for count in range(1, HAND_SIZE + 1):
            yield Verb.SWAP, weakest_few(self.sight.hand, count)

    def piles(self, clues: Clues) -> tuple[Pile, Pile]:
        swap = clues.said.get(Verb.SWAP)
        discards: Likelihood = tells.without_keepers
        if swap and swap.cards == HAND_SIZE:
            discards = tells.weaker_than(self._habits.joins_from(swap.rivals, swap.stock))
        return (
            Pile(clues.hidden_cards(), clues.barred, clues.seen, self._likelihood(clues)),
            Pile(clues.hidden_discards(), likelihood=discards),
        )

    def value(self, ending: Ending) -> float:
        """A pot that stays is not lost: each seat can expect its share in the deals to come."""
        return ending.scores[self.seat] + ending.pot / len(ending.scores)

    def ending(self, world: World, choice: Choice) -> Ending:
        if choice[0] is not Verb.PLAY:
            return self._speak_and_play(world, choice)
        bidder = self.public.bidder
        playout = self._for_tricks if bidder is None else self._for_rams
        return self._settled(self.sight.playing, bidder, self.play_on(playout, world, choice[1]))

    def _likelihood(self, clues: Clues) -> Likelihood:
        if Verb.RAMS in clues.said:
            live = self.sight.live | sum(self.sight.played)
            return tells.bid_rams(live, len(self.sight.playing) - 1)
        if swap := clues.said.get(Verb.SWAP):
            return tells.kept_its_best(swap.cards)
        if fold := clues.said.get(Verb.FOLD):
            return tells.weaker_than(self._habits.joins_from(fold.rivals, fold.stock))
        if join := clues.said.get(Verb.JOIN):
            return tells.stronger_than(self._habits.joins_from(join.rivals, join.stock))
        return any_cards

    def _speak_and_play(self, world: World, choice: Choice) -> Ending:
        hands, stock, playing = list(world.hands), world.stock, self.sight.playing
        for seat in self.still_to_choose:
            rivals = len(playing) - 1
            if seat != self.seat:
                choice = self._habits.speak(seat, hands[seat], rivals, len(stock))
            verb, given = choice
            if verb is Verb.SWAP:
                hands[seat] ^= given | sum(stock[: given.bit_count()])
                stock = stock[given.bit_count() :]
                verb = Verb.RAMS if self._habits.bids(seat, hands[seat], rivals) else Verb.JOIN
            if verb is Verb.RAMS:
                playing = self.public.order if self._rules.rams_recalls_folded else playing
                taken = self._for_rams.run(hands, playing, self.sight.live, OpenTrick(seat))
                return self._settled(playing, seat, taken)
            if verb is Verb.FOLD:
                playing = tuple(other for other in playing if other != seat)
            if len(playing) == 1:
                return self._paid([settlement.walkover(self._rules, self.public.pot, playing[0])])
        taken = self._for_tricks.run(hands, playing, self.sight.live, OpenTrick(playing[0]))
        return self._settled(playing, None, taken)

    def _settled(
        self, playing: tuple[int, ...], bidder: int | None, taken: list[tuple[int, Mask]]
    ) -> Ending:
        tricks = self.count_tricks(taken)
        result = (playing, bidder, tricks)
        if result not in self._endings:
            paid = self._paid(self._payments(*result))
            self._endings[result] = paid._replace(tricks=tricks, bidder=bidder)
        return self._endings[result]

    def _payments(
        self, playing: tuple[int, ...], bidder: int | None, tricks: tuple[int, ...]
    ) -> Iterator[Paid]:
        if bidder is None:
            return settlement.ordinary(self._rules, self.public.pot, playing, tricks)
        settle = settlement.rams_made if tricks[bidder] == HAND_SIZE else settlement.rams_failed
        return settle(self.public.pot, bidder, [seat for seat in playing if seat != bidder])

    def _paid(self, payments: Iterable[Paid]) -> Ending:
        purses: dict[int | None, int] = {None: self.public.pot}
        purses.update(enumerate(self.public.scores))
        for paid in payments:
            purses[paid.payer] -= paid.amount
            purses[paid.payee] += paid.amount
        pot = purses.pop(None)
        return Ending(tuple(purses.values()), pot=pot)
