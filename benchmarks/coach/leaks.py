"""Measures how often a planted fault is named first, and how often the expert is told of any."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice

from benchmarks.coach.plants import PLANTS, planted
from benchmarks.strength.arena import sitting
from benchmarks.strength.players import Player, expert_player, plain_player
from bot.domain.coach.leaks import History, Leak, leaks_of
from bot.domain.learning.private_games import usual_players
from bot.domain.tables.mistakes import MistakeInDeal, mistakes_by_seat
from engine.ai import expert
from engine.ai.judge import judge_moves
from engine.core.deal import AnyDeal
from engine.games.registry import GAMES, start
from engine.record import to_record

DEALS = 60
_SITTINGS_TO_A_SEED = 100


def report(game: str, seeds: Sequence[int]) -> Iterator[str]:
    """Every player here searches, so its good moves too can differ from those of the judge."""
    for name, plant in PLANTS[game].items():
        player = planted(plant.fault, expert.evaluate)
        first = Counter(_first(leaks_in(mistakes_of(player, game, seed))) for seed in seeds)
        found = first.pop(plant.habit, 0)
        yield f"{name}: named first {found} times in {len(seeds)}; otherwise {dict(first)}"
    told = Counter(_first(leaks_in(mistakes_of(expert_player, game, seed))) for seed in seeds)
    clean = told.pop("none", 0)
    yield f"the expert: told of no leak {clean} times in {len(seeds)}; otherwise {dict(told)}"


def mistakes_of(
    player: Player, game: str, seed: int, deals: int = DEALS
) -> list[list[MistakeInDeal]]:
    """A player's mistakes in each of its deals against `plain`."""
    rules = GAMES[game].rules()
    players = [player, *[plain_player] * (usual_players(rules) - 1)]
    seeds = count(seed * _SITTINGS_TO_A_SEED)
    played = (deal for each in seeds for deal in sitting(rules, players, each))
    return [
        mistakes_by_seat(to_record(deal), judge_moves(deal, _moves_of_seat_0(deal))).get(0, [])
        for deal in islice(played, deals)
    ]


def leaks_in(deals: list[list[MistakeInDeal]]) -> list[Leak]:
    numbered = [(number, each.mistake) for number, made in enumerate(deals, 1) for each in made]
    return leaks_of(History(len(deals), numbered))


def _first(leaks: list[Leak]) -> str:
    return leaks[0].habit.value if leaks else "none"


def _moves_of_seat_0(deal: AnyDeal) -> list[int]:
    position, own = start(deal.setup), []
    for index, move in enumerate(deal.moves):
        if position.on_turn == 0:
            own.append(index)
        position = position.apply(move)
    return own
