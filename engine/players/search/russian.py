"""The Russian game for the search. Endings are valued by the chance of winning the game."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt

from engine.cards import HAND_SIZE
from engine.deal import Phase
from engine.moves import Verb
from engine.players.habits import russian as habits
from engine.players.habits.hands import Choice, weakest_few
from engine.players.habits.house import house_for, permitted_verbs
from engine.players.habits.tactics import leading_first
from engine.players.masks import SUITS, Mask, singles
from engine.players.search import tells
from engine.players.search.clues import Clues
from engine.players.search.game import Ending, Game
from engine.players.search.playout import OpenTrick, Playout
from engine.players.search.sampler import Likelihood, Pile, World, any_cards
from engine.players.sight import Sight
from engine.russian.clauses import FIVE
from engine.russian.rules import RussianRules


class RussianGame(Game):
    def __init__(self, sight: Sight, rules: RussianRules) -> None:
        self._house = house = house_for(rules, sight.view.public.trump)
        super().__init__(sight, house.mushka)
        self._playout = Playout(self.public.duty, leading_first(house.mushka), house.mushka)
        self._permitted = permitted_verbs(self.public, rules)
        # How much scores vary for each point still to go. Fitted to games between plain players.
        self._swing = 1.5 * len(self.public.scores) + abs(house.settlement(house.binding, 1)) / 6

    def choices(self) -> Iterator[Choice]:
        hand, house = self.sight.hand, self._house
        yield from ((verb, 0) for verb in (Verb.KEEP, Verb.PASS, Verb.LEAVE))
        yield from ((Verb.TAKE, card) for card in singles(hand))
        for kept in house.precious(hand), house.binding | house.jacks:
            for count in range(1, HAND_SIZE + 1):
                yield Verb.EXCHANGE, weakest_few(hand & ~kept, count)
        for suit in SUITS:
            if (hand & suit).bit_count() >= 3:
                yield Verb.EXCHANGE, hand & ~suit

    def piles(self, clues: Clues) -> tuple[Pile, Pile]:
        house, known, barred = self._house, clues.seen, clues.barred
        for pair in house.pairs:
            if pair & clues.announced:
                known |= pair
            elif pair & clues.played:
                barred |= pair
        if Verb.PASS in clues.said:
            barred |= house.binding
        return (
            Pile(HAND_SIZE - known.bit_count(), barred, known, self._likelihood(clues)),
            Pile(clues.hidden_discards(), house.binding, likelihood=tells.without_keepers),
        )

    def value(self, ending: Ending) -> float:
        if ending.winner is not None:
            return float(ending.winner == self.seat)
        # A lead counts for more, the fewer deals are left in which to lose it.
        lowest = min(ending.scores)
        spread = sqrt(self._swing * (lowest + 3))
        odds = [exp((lowest - score) / spread) for score in ending.scores]
        return odds[self.seat] / sum(odds)

    def wins_at_once(self, choice: Choice) -> bool:
        (verb, card), house = choice, self._house
        if verb is Verb.TAKE:
            return house.wins_outright(self.sight.hand ^ card | self.sight.turned)
        leads_mushka = verb is Verb.PLAY and card == house.mushka and not self.public.trick
        return leads_mushka and 0 < self.public.scores[self.seat] <= house.mushka_worth

    def ending(self, world: World, choice: Choice) -> Ending:
        verb, cards = choice
        if verb is Verb.PLAY:
            held = [now | gone for now, gone in zip(world.hands, self.sight.played, strict=True)]
            return self._scored(held, self.sight.playing, self.play_on(self._playout, world, cards))
        if self.public.phase is Phase.TURNED_CARD:
            return self._take_and_play(list(world.hands), self.sight.playing, cards)
        return self._exchange_and_play(world, choice)

    def _likelihood(self, clues: Clues) -> Likelihood:
        """A hand that would have ended the deal by now is impossible."""
        house, tell = self._house, self._tell(clues)
        if self.public.phase is Phase.PLAYING and clues.seat in self.sight.playing:
            return lambda hand: 0 if house.claim(hand) or house.wins_outright(hand) else tell(hand)
        return lambda hand: 0 if house.wins_outright(hand) else tell(hand)

    def _tell(self, clues: Clues) -> Likelihood:
        if Verb.PASS in clues.said:
            return tells.without_keepers
        choice = clues.said.get(Verb.EXCHANGE) or clues.said.get(Verb.KEEP)
        # One that drew all that it could may have wanted more, and so has shown little.
        if choice and choice.cards < choice.stock and Verb.EXCHANGE in self._permitted[clues.seat]:
            return tells.kept_its_best(choice.cards, self.sight.turned)
        return any_cards

    def _exchange_and_play(self, world: World, choice: Choice) -> Ending:
        house, dealer = self._house, self.public.dealer
        hands, stock, playing = list(world.hands), world.stock, self.sight.playing
        for seat in self.still_to_choose:
            if seat != self.seat:
                permitted = self._permitted[seat]
                most = len(stock) if Verb.EXCHANGE in permitted else 0
                may_pass = Verb.PASS in permitted
                choice = habits.choose(
                    house, hands[seat], len(playing) - 1, most, may_pass=may_pass
                )
            verb, given = choice
            hands[seat] ^= given | sum(stock[: given.bit_count()])
            stock = stock[given.bit_count() :]
            if house.wins_outright(hands[seat]):
                return Ending(self.public.scores, winner=seat)
            if verb is Verb.PASS:
                playing = tuple(other for other in playing if other != seat)
            if len(playing) == 1:
                return self._claimed(dealer, -FIVE, 0, ())
        given = habits.card_for_the_turned_one(house, hands[dealer], self.sight.turned)
        return self._take_and_play(hands, playing, given * (Verb.TAKE in self._permitted[dealer]))

    def _take_and_play(self, hands: list[Mask], playing: tuple[int, ...], given: Mask) -> Ending:
        house, dealer, live = self._house, self.public.dealer, self.sight.live
        if given:
            hands[dealer] ^= given | self.sight.turned
            live |= self.sight.turned
            if house.wins_outright(hands[dealer]):
                return Ending(self.public.scores, winner=dealer)
        taken = self._playout.run(hands, playing, live, OpenTrick(playing[0]))
        if claims := [(claim, seat) for seat in playing if (claim := house.claim(hands[seat]))]:
            claim, seat = min(claims, key=lambda made: made[0].precedence)
            return self._claimed(seat, claim.own, claim.others, self.count_tricks(taken))
        return self._scored(hands, playing, taken)

    def _claimed(self, claimant: int, own: int, others: int, tricks: Sequence[int]) -> Ending:
        scores = [score + others for score in self.public.scores]
        scores[claimant] += own - others
        return self._ended(scores, tricks)

    def _scored(
        self, held: list[Mask], playing: tuple[int, ...], taken: list[tuple[int, Mask]]
    ) -> Ending:
        house, scores, tricks = self._house, list(self.public.scores), self.count_tricks(taken)
        scores[self.seat] = scores[self.seat] or FIVE  # Playing on at zero is a missed call.
        already_led = bool(self.public.trick)
        for taker, lead in taken:
            if lead == house.mushka and not already_led:
                scores[taker] -= house.mushka_worth
            already_led = False
            if scores[taker] > 0:
                scores[taker] -= 1
            if scores[taker] <= 0:
                return Ending(scores, tricks, winner=taker)
        for seat in playing:
            scores[seat] += house.settlement(held[seat], tricks[seat])
        return self._ended(scores, tricks)

    def _ended(self, scores: list[int], tricks: Sequence[int]) -> Ending:
        if min(scores) > 0:
            return Ending(scores, tricks)
        return Ending(scores, tricks, winner=min(self.public.order, key=scores.__getitem__))
