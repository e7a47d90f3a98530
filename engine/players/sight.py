"""A seat's view, turned into masks."""

from engine.cards import HAND_SIZE
from engine.deal import Stance
from engine.events import Chose, Played
from engine.moves import Move, Verb
from engine.players.habits.hands import Choice
from engine.players.masks import BEATING, Mask, layout_for
from engine.views import SeatView


class Sight:
    """`live` is every card that the whole table knows could still be in a hand."""

    def __init__(self, view: SeatView) -> None:
        public = view.public
        self.view = view
        self.layout = layout = layout_for(public.trump)
        self.hand = layout.mask(view.hand)
        self.turned = layout.bits[public.turned]
        self.playing = tuple(s for s in public.order if public.stances[s] is not Stance.OUT)
        self.played = [0] * len(public.scores)
        self.live = layout.packs[public.rules.pack_size(len(public.scores))] ^ self.turned
        for event in public.events:
            if isinstance(event, Played):
                self.played[event.seat] |= layout.bits[event.card]
            elif isinstance(event, Chose) and event.verb is Verb.TAKE:
                self.live |= self.turned
        self.live ^= sum(self.played)

    def playable(self) -> Mask:
        return self.layout.mask(m.cards[0] for m in self.view.legal if m.verb is Verb.PLAY)

    def standing(self, unbeatable_leads: Mask) -> tuple[int, Mask]:
        """Who is winning the trick that has been led, and which cards would beat them."""
        (taker, lead), *answers = self.view.public.trick
        bits = self.layout.bits
        beating = 0 if bits[lead] & unbeatable_leads else BEATING[bits[lead]]
        for seat, card in answers:
            if bits[card] & beating:
                taker, beating = seat, BEATING[bits[card]]
        return taker, beating

    def move(self, choice: Choice) -> Move:
        verb, cards = choice
        whole_swap = verb is Verb.SWAP and cards.bit_count() == HAND_SIZE
        return Move(verb, () if whole_swap else self.layout.cards(cards))

    def choice(self, move: Move) -> Choice:
        whole_swap = move.verb is Verb.SWAP and not move.cards
        return move.verb, self.hand if whole_swap else self.layout.mask(move.cards)
