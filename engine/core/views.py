"""What may be seen of a deal. Anything that these types do not list is secret."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.cards import Card, Cards, Suit
from engine.core.deal import AnyDeal, Phase, Stance, in_order
from engine.core.events import Drew, Event, PublicEvent
from engine.core.moves import Move
from engine.core.rules import Rules
from engine.core.tricks import Duty, Trick


@dataclass(frozen=True, kw_only=True, slots=True)
class PublicView:
    """What a spectator knows."""

    rules: Rules
    duty: Duty
    dealer: int
    turned: Card
    opening_scores: tuple[int, ...]
    passes: tuple[int, ...]
    deals_left: int
    scores: tuple[int, ...]
    pot: int
    stock_size: int
    phase: Phase
    to_move: int | None
    stances: tuple[Stance, ...]
    trick: Trick
    tricks: tuple[int, ...]
    bidder: int | None
    bid_stake: int
    winner: int | None
    events: tuple[Event, ...]

    @property
    def trump(self) -> Suit:
        return self.turned.suit

    @property
    def order(self) -> tuple[int, ...]:
        return in_order(self.dealer, len(self.scores))


@dataclass(frozen=True, kw_only=True, slots=True)
class SeatView:
    """What one player knows. `legal` and `violations` are empty unless it is their turn."""

    public: PublicView
    seat: int
    hand: Cards
    bound: Cards  # The binding cards in the hand.
    draws: tuple[Drew, ...]  # The seat's own swaps and exchanges.
    moves_made: int
    legal: tuple[Move, ...]
    violations: Mapping[Move, str]


def visible_to(seat: int | None, event: Event) -> bool:
    """Whether a seat, or with `None` a spectator, may know of an event."""
    if isinstance(event, Drew):
        return event.shown or event.seat == seat
    return isinstance(event, PublicEvent)


def public_view(deal: AnyDeal) -> PublicView:
    setup = deal.setup
    return PublicView(
        rules=setup.rules,
        duty=deal.duty,
        dealer=setup.dealer,
        turned=setup.turned,
        opening_scores=setup.scores,
        passes=setup.passes,
        deals_left=setup.deals_left,
        scores=deal.scores,
        pot=deal.pot,
        stock_size=len(deal.stock),
        phase=deal.phase,
        to_move=deal.to_move,
        stances=deal.stances,
        trick=deal.trick,
        tricks=deal.tricks,
        bidder=deal.bidder,
        bid_stake=deal.bid_stake,
        winner=deal.winner,
        events=tuple(event for event in deal.events if visible_to(None, event)),
    )


def seat_view(deal: AnyDeal, seat: int, public: PublicView | None = None) -> SeatView:
    """What one seat can see. Pass the deal's `public` view, if you have it, to save making it."""
    hand = tuple(sorted(deal.hands[seat]))
    candidates = deal.candidates() if seat == deal.to_move else ()
    violations = {move: deal.violation(move) for move in candidates}
    return SeatView(
        public=public or public_view(deal),
        seat=seat,
        hand=hand,
        bound=tuple(card for card in hand if card in deal.binding_cards),
        draws=tuple(e for e in deal.events if isinstance(e, Drew) and e.seat == seat),
        moves_made=deal.moves_made[seat],
        legal=tuple(move for move, violation in violations.items() if violation is None),
        violations={move: violation for move, violation in violations.items() if violation},
    )
