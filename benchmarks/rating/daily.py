"""Measures whether a player is rated alike on the daily's chosen deals and on ordinary ones."""

from collections.abc import Iterable, Iterator
from random import Random

from benchmarks.strength.arena import FIRST_SEED, played
from benchmarks.strength.players import Player, easy_player, plain_player, view_of_mover
from bot.domain.learning import daily_deals
from bot.domain.learning.private_games import usual_players
from bot.domain.ratings import JudgedDeal, Skill
from bot.domain.tables.judging import DealToJudge, sum_up
from engine.ai import judge
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.games.registry import GAMES, shuffle_and_deal
from engine.record import to_record


def report(game: str, days: int) -> Iterator[str]:
    spec, random = GAMES[game], Random(FIRST_SEED)
    numbers = range(1, daily_deals.DEALS + 1)
    seeds = (f"rating {day}" for day in range(days))
    chosen = [daily_deals.chosen(game, seed, n, judge.values) for seed in seeds for n in numbers]
    scores = [spec.opening_score(spec.rules())] * usual_players(spec.rules())
    ordinary = [
        shuffle_and_deal(spec.rules(), random, dealer=number % len(scores), scores=scores)
        for number in range(len(chosen))
    ]
    for name, player in ("easy", easy_player), ("plain", plain_player):
        in_dailies = _rating(game, player, chosen, spec.daily_difficulty)
        otherwise = _rating(game, player, ordinary, 1)
        yield f"{name}: {in_dailies} in {len(chosen)} daily deals, {otherwise} in ordinary ones"


def _rating(game: str, player: Player, deals: Iterable[AnyDeal], difficulty: float) -> int | None:
    """The rating of seat 0, among experts, over all of these deals."""
    random, judged = Random(FIRST_SEED), []
    for deal in deals:
        experts = [_networks] * (len(deal.hands) - 1)
        ended = played(deal, [player, *experts], random)
        moves = tuple(range(len(ended.moves)))
        asked = DealToJudge(
            game=game,
            number=1,
            record=to_record(ended),
            lineup=tuple(range(len(deal.hands))),
            own_moves=moves,
            rated={0: JudgedDeal()},
            difficulty=difficulty,
        )
        judged.append(sum_up(asked, judge.judge_moves(ended, moves)).rated[0])
    return Skill(game, tuple(judged)).rating


def _networks(deal: AnyDeal, _: Random) -> Move:
    return judge.choose(view_of_mover(deal))
