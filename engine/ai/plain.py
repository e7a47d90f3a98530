"""The `plain` player, which follows fixed rules of thumb. It also stands in for absent people."""

from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import game_of
from engine.search.bit_view import BitView

_PARTY = Move(Verb.PARTY)


def stand_in(view: SeatView) -> Move:
    """As `choose`, but it never bids rams, because the markers at risk are somebody else's."""
    return choose(view, may_bid=False)


def choose(view: SeatView, *, may_bid: bool = True) -> Move:
    if _PARTY in view.legal:
        return _PARTY
    if len(view.legal) == 1:
        return view.legal[0]
    bits, rules = BitView(view), view.public.rules
    may_bid = may_bid and Move(Verb.RAMS) in view.legal
    return bits.move(game_of(rules).plain_choice(bits, rules, may_bid=may_bid))
