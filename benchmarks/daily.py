"""Does the daily's rank follow skill? Simulated members play the bot's own dailies.

python -m benchmarks.daily [--game GAME] [--seed N] [--days N]
"""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean

from bot.domain.learning import dailies, private_games
from bot.domain.learning.daily_deals import DEALS
from bot.domain.learning.daily_scores import DayOrder, Finisher, score_of
from bot.domain.tables.actions import MakeMove
from bot.runtime.cpu_budget import ONE_THREAD
from bot.services import expert_questions as expert
from engine.ai import easy, plain
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import GAMES
from engine.record import from_json, to_json

Player = Callable[[SeatView, Random], Move]


def _always_out(view: SeatView, _: Random) -> Move:
    """Fold or pass. Where the rules forbid that, play as well as `plain`."""
    way_out = (move for move in view.legal if move.verb in (Verb.FOLD, Verb.PASS))
    return next(way_out, None) or plain.choose(view)


PLAYERS: dict[str, Player] = {
    "plain": lambda view, _: plain.choose(view),
    "easy": easy.choose,
    "random": lambda view, random: random.choice(view.legal),
    "always out": _always_out,
}


def play_day(game: str, seed: str) -> dict[str, Finisher]:
    """Have every player play one daily, and rank them."""
    deals = [expert.daily_deal(game, seed, number) for number in range(1, DEALS + 1)]
    finishers = []
    for account, (name, player) in enumerate(PLAYERS.items()):
        score, result = _play(deals, player, Random(f"{seed} {name}"))
        finishers.append(Finisher(account, name, score, result, finished_at=0))
    return {each.name: each for each in DayOrder.of(game, 0, finishers).finishers}


def _play(deals: Sequence[str], player: Player, random: Random) -> tuple[int, int]:
    """One attempt's score and result."""
    table, records = None, []
    for record in deals:
        daily = dailies.with_deal(0, from_json(record), table)
        while not daily.deal.finished:
            if daily.awaits_expert:
                moves = expert.play_on(to_json(daily.deal), daily.computer_seats, ())
                daily = private_games.with_replies(daily, moves)
            else:
                move = MakeMove(daily.table.deal_number, None, player(daily.view, random))
                daily = private_games.play(daily, move, random)
        table = daily.table
        records.append(to_json(daily.deal))
    return score_of(map(expert.mark_deal, records)), dailies.progress(daily.table)[-1]


def report(game: str, seed: int, days: int) -> Iterator[str]:
    """For each player: their mean score, and on how many days `plain` was strictly above them."""
    played = [play_day(game, f"{seed} {day}") for day in range(days)]
    for name in PLAYERS:
        line = f"{name}: mean score {fmean(day[name].score for day in played):.0f}"
        if name != "plain":
            by_rank = sum(day["plain"].rank < day[name].rank for day in played)
            by_result = sum(day["plain"].result > day[name].result for day in played)
            line += f"; plain is above on {by_rank} of {days} days ({by_result} by result alone)"
        yield line


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.daily")
    parser.add_argument("--game", choices=GAMES, help="default: each")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--days", type=int, default=100, help="default: 100")
    asked = parser.parse_args()
    if asked.days < 1:
        parser.error("--days must be at least 1")
    os.environ.update(ONE_THREAD)
    for game in [asked.game] if asked.game else GAMES:
        for line in report(game, asked.seed, asked.days):
            print(f"{game}: {line}", flush=True)


if __name__ == "__main__":
    main()
