"""The two games by name, and how a deal of either begins."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.cards import HAND_SIZE, pack
from engine.deal import AnyDeal, Deal, Setup
from engine.rules import Rules
from engine.russian.deal import RussianDeal
from engine.russian.rules import RussianRules
from engine.swedish.deal import SwedishDeal
from engine.swedish.rules import SwedishRules

GAMES: dict[str, type[Rules]] = {rules.game: rules for rules in (SwedishRules, RussianRules)}
_DEALS: dict[str, type[Deal[Any]]] = {"swedish": SwedishDeal, "russian": RussianDeal}


def start(setup: Setup[Rules]) -> AnyDeal:
    return _DEALS[setup.rules.game].start(setup)


def shuffle_and_deal(
    rules: Rules,
    random: Random,
    *,
    dealer: int,
    scores: Sequence[int],
    pot: int = 0,
    passes: Sequence[int] = (),
) -> AnyDeal:
    players = len(scores)
    cards = list(pack(rules.pack_size(players)))
    random.shuffle(cards)
    hands = tuple(tuple(cards.pop() for _ in range(HAND_SIZE)) for _ in range(players))
    turned, *stock = cards
    return start(
        Setup(
            rules=rules,
            dealer=dealer,
            scores=tuple(scores),
            hands=hands,
            turned=turned,
            stock=tuple(stock[:HAND_SIZE] if isinstance(rules, SwedishRules) else stock),
            pot=pot,
            passes=tuple(passes) or (0,) * players,
        )
    )
