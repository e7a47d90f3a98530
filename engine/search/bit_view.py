"""A seat's view, turned into masks."""

from engine.core.cards import HAND_SIZE
from engine.core.deal import Stance
from engine.core.events import Chose, Played
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.search.hand_strength import Choice
from engine.search.masks import BEATING, Mask, layout_for
from engine.search.tactics import Tactics


class BitView:
    """A `SeatView` with its cards as masks.

    `playing` is the seats that have not folded or passed, and `played` has a mask for each seat.
    `live` is every card that a spectator would think may still be in a hand.
    """

    def __init__(self, view: SeatView) -> None:
        public = view.public
        self.view = view
        self.layout = layout = layout_for(public.trump)
        self.hand = layout.mask(view.hand)
        self.turned = layout.bit_of[public.turned]
        self.playing = tuple(s for s in public.order if public.stances[s] is not Stance.OUT)
        self.played = [0] * len(public.scores)
        self.live = layout.packs[public.rules.pack_size(len(public.scores))] ^ self.turned
        for event in public.events:
            if isinstance(event, Played):
                self.played[event.seat] |= layout.bit_of[event.card]
            elif isinstance(event, Chose) and event.verb is Verb.TAKE:
                self.live |= self.turned
        self.live ^= sum(self.played)

    def playable(self) -> Mask:
        """The cards that the seat may play now."""
        return self.layout.mask(m.cards[0] for m in self.view.legal if m.verb is Verb.PLAY)

    def trick_leader(self, unbeatable_leads: Mask) -> tuple[int, Mask]:
        """The seat that is winning the current trick, and the cards that would beat its card."""
        (taker, lead), *answers = self.view.public.trick
        bit_of = self.layout.bit_of
        beating = 0 if bit_of[lead] & unbeatable_leads else BEATING[bit_of[lead]]
        for seat, card in answers:
            if bit_of[card] & beating:
                taker, beating = seat, BEATING[bit_of[card]]
        return taker, beating

    def card_by(self, tactics: Tactics, unbeatable_leads: Mask = 0) -> Choice:
        """Choose a card to play by these tactics."""
        trick = self.view.public.trick
        if not trick:
            return Verb.PLAY, tactics.lead(self.hand, self.live ^ self.hand)
        _, beating = self.trick_leader(unbeatable_leads)
        last = len(trick) == len(self.playing) - 1
        return Verb.PLAY, tactics.answer(self.playable(), beating, last)

    def move(self, choice: Choice) -> Move:
        """Convert a `Choice` to a `Move`. A swap of the whole hand names no cards in a `Move`."""
        verb, cards = choice
        whole_swap = verb is Verb.SWAP and cards.bit_count() == HAND_SIZE
        return Move(verb, () if whole_swap else self.layout.cards(cards))

    def choice(self, move: Move) -> Choice:
        """Convert a `Move` to a `Choice`. This is the inverse of `move`."""
        whole_swap = move.verb is Verb.SWAP and not move.cards
        return move.verb, self.hand if whole_swap else self.layout.mask(move.cards)
