"""Seeded positions from both games, under random mixes of house rules."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.ai import easy, plain
from engine.core.cards import ACE, JACK, Suit, pack
from engine.core.moves import Verb
from engine.core.views import seat_view
from engine.games.registry import shuffle_and_deal, start
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules
from tests.support.deals import WEAK, russian, swedish

DEALS = 160
_VALUES = {
    "duty": ["follow", "trump", "beat"],
    "walkover": ["pot", "five"],
    "payout": ["one", "fifth"],
    "deck": [32, 36, 52],
    "start": [None],
    "party_call": ["manual", "auto"],
    "four_aces": ["wins", "fifty"],
}
_FIFTY = {"aces": True, "four_aces": "fifty"}
RARE_DEALS = (
    swedish("fold"),
    swedish("fold", rules={"walkover": "five"}, pot=20),
    russian(hands=["AH KH QH JH 10H", "AC AD AS 7C 8C"], turned="9H", rules=_FIFTY),
    russian(hands=["6C 7C 8C 9C 10C", "AC AD AS 7D 8D"], turned="AH", rules=_FIFTY),
    russian(hands=[WEAK, "JC JD JS 7D 8D"], turned="JH", stock="6C", rules={"four_jacks": True}),
    russian("exchange 7S", [WEAK, "JC JS JD 7H 8H"], turned="JH", rules={"four_jacks": True}),
    russian("pass", [WEAK, "6D 7D 8D 6S 6C", "AH KH QH JH 9C"]),
    russian("keep, keep, leave", ["AH 7S 8S 9S 7C", "6D 7D 8D 6S 6C"], scores=[1, 9]),
    russian(
        "keep, keep, leave, play AS, play 6S, play KS, play 7S, play QS, play 8S, play JS, play 9S",
        ["AS KS QS JS AH", "6S 7S 8S 9S 6C"],
        scores=[5, 9],
    ),
)


def random_rules(game, random):
    """Goes by the model's fields, so that a new house rule is tested without a word here."""
    mix = {rule: random.choice(_VALUES.get(rule, [False, True])) for rule in game.model_fields}
    if mix.get("aces") and mix.get("mushka"):
        mix[random.choice(["aces", "mushka"])] = False
    return game(**mix)


def random_deal(random):
    rules = random_rules(random.choice([SwedishRules, RussianRules]), random)
    players = random.choice(rules.seats)
    dealer = random.randrange(players)
    if isinstance(rules, SwedishRules):
        scores = [random.choice([10, 30, 100, 500]) for _ in range(players)]
        pot = random.choice([0, 10, 60])
        return shuffle_and_deal(rules, random, dealer=dealer, scores=scores, pot=pot)
    scores = [random.choice([1, 2, 5, 6, 11, 25, 70, 70]) for _ in range(players)]
    passes = [random.randrange(3) for _ in range(players)]
    deal = shuffle_and_deal(rules, random, dealer=dealer, scores=scores, passes=passes)
    return with_a_rare_hand(deal, random) if random.random() < 0.4 else deal


def with_a_rare_hand(deal, random):
    """Most of four jacks, four aces or one suit, so that the rules about those come up."""
    cards = pack(deal.rules.pack_size(len(deal.hands)))
    rank, suit = random.choice([JACK, ACE]), random.choice([deal.trump, *Suit])
    by_rank = random.random() < 0.6
    wanted = [card for card in cards if (card.rank == rank if by_rank else card.suit is suit)]
    seat = random.randrange(len(deal.hands))
    setup = deal.setup
    for place, card in enumerate(random.sample(wanted, random.choice([3, 4] if by_rank else [5]))):
        old = setup.hands[seat][place]
        setup = relabelled(setup, {old: card, card: old})
    return start(setup)


def relabelled(setup, labels):
    def relabel(cards):
        return tuple(labels.get(card, card) for card in cards)

    return replace(
        setup,
        hands=tuple(map(relabel, setup.hands)),
        stock=relabel(setup.stock),
        turned=labels.get(setup.turned, setup.turned),
    )


def _any_kind_of_move(view, random):
    """Sensible or senseless, for a person may be either."""
    luck = random.random()
    if luck < 0.4:
        return plain.choose(view)
    if luck < 0.6:
        return easy.choose(view, random)
    verb = random.choice([move.verb for move in view.legal if move.verb is not Verb.RAMS])
    verb = Verb.RAMS if luck > 0.96 and any(m.verb is Verb.RAMS for m in view.legal) else verb
    return random.choice([move for move in view.legal if move.verb is verb])


@cache
def positions():
    """Every position of every deal, with the view of the seat to move."""
    random, found = Random(5), []
    for deal in (*RARE_DEALS, *(random_deal(random) for _ in range(DEALS))):
        while not deal.finished:
            view = turn_of(deal)
            found.append((deal, view))
            deal = deal.apply(_any_kind_of_move(view, random))
    return found


def turn_of(deal):
    return seat_view(deal, deal.on_turn)
