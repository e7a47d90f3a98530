"""The games by name, and how a deal of any of them begins."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from engine.core.cards import HAND_SIZE, pack
from engine.core.deal import FAR_OFF, AnyDeal, Setup
from engine.core.rules import Rules
from engine.games.russian.spec import Russian
from engine.games.spec import GameSpec
from engine.games.swedish.spec import Swedish

GAMES: dict[str, GameSpec[Any]] = {game.name: game for game in (Swedish(), Russian())}
DEFAULT_GAME = next(iter(GAMES))


def game_of(rules: Rules) -> GameSpec[Any]:
    return GAMES[rules.game]


def rules_for(game: str, changes: Mapping[str, object]) -> Rules:
    """A game's rules with these house rules. Raises `KeyError` or `ValueError`."""
    rules: Rules = GAMES[game].rules.model_validate(changes)
    return rules


def start(setup: Setup[Rules]) -> AnyDeal:
    """Begin a deal of whichever game the setup's rules belong to."""
    return game_of(setup.rules).deal.start(setup)


def shuffle_and_deal(
    rules: Rules,
    random: Random,
    *,
    dealer: int,
    scores: Sequence[int],
    pot: int = 0,
    passes: Sequence[int] = (),
    deals_left: int = FAR_OFF,
) -> AnyDeal:
    """Begin a deal with random cards, and a seat for each score. See `Setup` for the arguments."""
    players = len(scores)
    cards = list(pack(rules.pack_size(players)))
    random.shuffle(cards)
    hands = tuple(tuple(cards.pop() for _ in range(HAND_SIZE)) for _ in range(players))
    setup = Setup(
        rules=rules,
        dealer=dealer,
        scores=tuple(scores),
        hands=hands,
        turned=cards[0],
        stock=tuple(cards[1:]),
        pot=pot,
        passes=tuple(passes) or (0,) * players,
        deals_left=deals_left,
    )
    return start(game_of(rules).trimmed(setup))
