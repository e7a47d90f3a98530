"""StackedDeck deals. The last seat deals and hearts are trump, unless a test says otherwise."""

import json

from engine.core.moves import parse_move
from engine.record import from_record
from tests.support import ROOT

RULE_CASES = [
    json.loads(line)
    for line in (ROOT / "tests/contract/rule-cases.jsonl").read_text("utf-8").splitlines()
]

STRONG = "AH KH QH 10H AC"
WEAK = "7S 8S 9S 7C 8C"
MIDDLING = "AS KS 7D 8D 9D"


def swedish_record(moves="", hands=(STRONG, WEAK, MIDDLING), **keys):
    return _record("swedish", 100, hands, moves) | {"extra": "KC QC JC 10C 9C"} | keys


def russian_record(moves="", hands=(STRONG, WEAK), **keys):
    return _record("russian", 25, hands, moves) | keys


def swedish(*args, **keys):
    return from_record(swedish_record(*args, **keys))


def russian(*args, **keys):
    return from_record(russian_record(*args, **keys))


def after(deal, moves):
    for move in _split(moves):
        deal = deal.apply(parse_move(move))
    return deal


def played_out(deal):
    """Each seat plays its first legal card until the deal ends or waits on a call."""
    while plays := [move for move in deal.legal_moves() if move.verb == "play"]:
        if deal.call_due:
            break
        deal = deal.apply(plays[0])
    return deal


def legal(deal):
    return {str(move) for move in deal.legal_moves()}


def violation(deal, move):
    return deal.violation(parse_move(move))


def _record(game, score, hands, moves):
    return {
        "format": 1,
        "game": game,
        "dealer": len(hands) - 1,
        "scores": [score] * len(hands),
        "hands": list(hands),
        "turned": "7H",
        "moves": _split(moves),
    }


def _split(moves):
    return [move.strip() for move in moves.split(",") if move.strip()]
