"""The guide's stacked deals, each played to its end. The learner has seat 0.

The message `guide-GAME-DEAL-MOVE` teaches each of the learner's choices, by how many moves they
have made in that deal.
"""

from engine.core.deal import AnyDeal
from engine.record import from_record


def _deal(game: str, hands: str, moves: str, **more: object) -> AnyDeal:
    """Hearts are trump, and the last seat deals."""
    held = hands.split(", ")
    plays = [move if move[0].islower() else f"play {move}" for move in moves.split(", ")]
    record = {"format": 1, "game": game, "dealer": len(held) - 1, "hands": held, "turned": "7H"}
    return from_record(record | {"moves": plays} | more)


LESSONS = {
    "swedish": [
        _deal(
            "swedish",
            "7C 8C 9D 7S 8S, AC KC QD 10S 8H, AH KH AD 9S 10C",
            "fold, fold",
            scores=[100, 100, 100],
            extra="JC JD JS QS KS",
        ),
        _deal(
            "swedish",
            "AS KD 8D QH 9H, KS 9S AD AC 7C, 7S 10D JD KC 8C",
            "join, join, join, AS, 9S, 7S, KD, AD, 10D, AC, 8C, 9H, QH, 7C, KC, 8D, KS, JD",
            scores=[100, 100, 100],
            extra="JC 9C JS QS 10S",
        ),
        _deal(
            "swedish",
            "AH KH QH JH AS, 8H KS 9S 7D 7C, 9H 7S 10D KC 8C",
            "rams, AH, 8H, 9H, KH, 7C, 8C, QH, 7D, 7S, JH, 9S, 10D, AS, KS, KC",
            scores=[100, 100, 100],
            extra="JC 9C JS QS 10S",
        ),
    ],
    "russian": [
        _deal(
            "russian",
            "AS 9H 8D 6C 7C, KS 9S AD AC 10D",
            "exchange 6C 7C, keep, leave, AS, 9S, 8D, AD, AC, 9H, KH, 10D, QS, KS",
            scores=[25, 25],
            stock="KH QS 6D 6S 8C",
        ),
        _deal(
            "russian",
            "AH KS 8D 6C 7C, 8H AS AD AC 10D",
            "keep, keep, leave, AH, 8H, party",
            scores=[1, 4],
            stock="KH QS 6D 6S 8C",
        ),
    ],
}
