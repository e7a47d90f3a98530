"""An attempt at a challenge, from any seat and under any rules."""

from random import Random

import pytest

from bot.domain.learning import private_games
from bot.domain.learning.challenges import result_of
from bot.domain.tables.actions import MakeMove, NextDeal
from bot.domain.tables.table import Stage
from bot.errors import Refused
from engine.ai import plain
from engine.core.moves import parse_move
from engine.core.views import seat_view
from tests.support.deals import swedish
from tests.support.positions import random_deal


def played_out(game, random):
    while not game.deal.finished:
        if game.awaits_expert:
            reply = plain.choose(seat_view(game.deal, game.deal.on_turn))
            game = private_games.with_replies(game, [reply])
        else:
            move = MakeMove(1, None, random.choice(game.view.legal))
            game = private_games.play(game, move, random)
    return game


def test_it_is_one_deal_whose_result_is_that_of_its_receipt():
    random = Random(1)
    deals = [deal for deal in (random_deal(random) for _ in range(150)) if not deal.finished]
    for deal in deals:
        seat = random.choice(deal.order)
        game = played_out(private_games.challenge(-1, deal, seat), random)
        (changes,) = game.table.sheet
        sign = 1 if deal.rules.game == "swedish" else -1
        assert result_of(game.deal, seat) == sign * changes[private_games.YOU]
        assert game.table.stage is not Stage.PLAYING
        with pytest.raises(Refused):
            private_games.play(game, NextDeal(after=1), random)


def test_the_others_can_end_it_before_its_seat_has_moved():
    game = private_games.challenge(-1, swedish(), seat=2)
    game = private_games.with_replies(game, [parse_move("fold")] * 2)
    assert game.deal.finished
    assert result_of(game.deal, 2) == 0, "the dealer has the ante back"
