"""The guide's stacked deals, each played to its end.

The message `guide-GAME-DEAL-MOVE` teaches each of the learner's choices, by how many moves they
have made in that deal.
"""

from typing import Any

from engine.core.deal import AnyDeal
from engine.games.registry import GAMES
from engine.record import from_record


def _deal(game: str, hands: str, moves: str, **more: Any) -> AnyDeal:
    held = hands.split(", ")
    plays = [move if move[0].islower() else f"play {move}" for move in moves.split(", ")]
    record = {"format": 1, "game": game, "dealer": len(held) - 1, "hands": held, "turned": "7H"}
    return from_record(record | {"moves": plays} | more)


LESSONS = {
    name: [_deal(name, **lesson) for lesson in game.lessons]
    for name, game in GAMES.items()
    if game.lessons
}
