"""A quick, steady player that goes by rules of thumb. It also stands in for absent people."""

from engine.deal import Phase
from engine.moves import Move, Verb
from engine.players.habits import russian
from engine.players.habits.hands import Choice
from engine.players.habits.house import house_for
from engine.players.habits.swedish import SwedishHabits
from engine.players.habits.tactics import FOR_RAMS, FOR_TRICKS, Tactics, leading_first
from engine.players.masks import Mask
from engine.players.sight import Sight
from engine.russian.rules import RussianRules
from engine.swedish.rules import SwedishRules
from engine.views import SeatView

_PARTY = Move(Verb.PARTY)


def choose(view: SeatView) -> Move:
    return _choose(view, may_bid=Move(Verb.RAMS) in view.legal)


def stand_in(view: SeatView) -> Move:
    """As `choose`, but it never stakes another's markers on a rams."""
    return _choose(view, may_bid=False)


def _choose(view: SeatView, *, may_bid: bool) -> Move:
    if _PARTY in view.legal:
        return _PARTY
    if len(view.legal) == 1:
        return view.legal[0]
    sight, rules = Sight(view), view.public.rules
    if isinstance(rules, SwedishRules):
        return sight.move(_swedish(sight, rules, may_bid=may_bid))
    assert isinstance(rules, RussianRules)
    return sight.move(_russian(sight, rules))


def _swedish(sight: Sight, rules: SwedishRules, *, may_bid: bool) -> Choice:
    public, rivals = sight.view.public, len(sight.playing) - 1
    if public.phase is Phase.PLAYING:
        return _card(sight, FOR_TRICKS if public.bidder is None else FOR_RAMS)
    habits = SwedishHabits(rules, public.scores, public.pot, sight.live)
    if may_bid and habits.bids(sight.view.seat, sight.hand, rivals):
        return Verb.RAMS, 0
    if public.phase is Phase.SWAPPED:
        return Verb.JOIN, 0
    return habits.speak_without_bid(sight.hand, rivals, public.stock_size)


def _russian(sight: Sight, rules: RussianRules) -> Choice:
    public, legal = sight.view.public, sight.view.legal
    house = house_for(rules, public.trump)
    if public.phase is Phase.PLAYING:
        return _card(sight, leading_first(house.mushka), house.mushka)
    if public.phase is Phase.TURNED_CARD:
        given = russian.card_for_the_turned_one(house, sight.hand, sight.turned)
        return (Verb.TAKE if given else Verb.LEAVE), given
    most = max(len(move.cards) for move in legal)
    rivals = len(sight.playing) - 1
    return russian.choose(house, sight.hand, rivals, most, may_pass=Move(Verb.PASS) in legal)


def _card(sight: Sight, tactics: Tactics, unbeatable_leads: Mask = 0) -> Choice:
    public = sight.view.public
    if not public.trick:
        return Verb.PLAY, tactics.lead(sight.hand, sight.live ^ sight.hand)
    _, beating = sight.standing(unbeatable_leads)
    last = len(public.trick) == len(sight.playing) - 1
    return Verb.PLAY, tactics.answer(sight.playable(), beating, last)
