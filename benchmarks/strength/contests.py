"""The matches that the manual reports, each with the number of seeds behind its figure."""

from collections.abc import Callable
from operator import sub
from typing import NamedTuple

from benchmarks.strength.arena import DEALS_IN_AN_EVENING, Estimate, match
from benchmarks.strength.players import (
    Player,
    all_seeing,
    always,
    easy_player,
    expert_by_count,
    expert_by_time,
    plain_player,
)
from engine.ai.expert import SAMPLES
from engine.core.moves import Verb
from engine.core.rules import Rules
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules

FIRST_SEED = 1_000_000  # Tune on lower seeds only.

_SWEDISH, _RUSSIAN = SwedishRules(), RussianRules()
_CUTTHROAT = _SWEDISH.model_validate(SwedishRules.presets["cutthroat"])
_EXPERT = expert_by_count(SAMPLES)


class Contest(NamedTuple):
    """With a `yardstick`, also how far that player would do better in the challenger's place."""

    rules: Rules
    seats: int
    challenger: Player
    field: Player
    seeds: int
    yardstick: Player | None = None

    def report(self, seeds: int) -> str:
        numbers = range(FIRST_SEED, FIRST_SEED + seeds)
        results = match(self.rules, self.seats, self.challenger, self.field, numbers)
        report = f"{self._size(seeds)}: {self._spell(results)}"
        if self.yardstick:
            best = match(self.rules, self.seats, self.yardstick, self.field, numbers)
            gaps = list(map(sub, best, results))
            report += f"; seeing every card {self._spell(best)}, a gap of {self._spell(gaps)}"
        return report

    def _size(self, seeds: int) -> str:
        if isinstance(self.rules, RussianRules):
            return f"share of {seeds * self.seats} games won (even is {1 / self.seats:.3f})"
        return f"markers a deal over {seeds * self.seats * DEALS_IN_AN_EVENING} deals (even is 0)"

    def _spell(self, results: list[float]) -> str:
        return "{:+.3f} ± {:.3f}".format(*Estimate.of(results))


def _ismcts(milliseconds: int, seeds: int, *, our_playouts: bool) -> Contest:
    from benchmarks.strength.peer import ismcts_player  # Only this needs the `bench` extra.

    peer = ismcts_player(milliseconds, our_playouts=our_playouts)
    return Contest(_SWEDISH, 3, peer, expert_by_time(milliseconds), seeds)


# Named game-challenger-field.
CONTESTS: dict[str, Callable[[], Contest]] = {
    "swedish-plain-easy": lambda: Contest(_SWEDISH, 4, plain_player, easy_player, 200),
    "russian-plain-easy": lambda: Contest(_RUSSIAN, 3, plain_player, easy_player, 200),
    "swedish-expert-plain": lambda: Contest(_SWEDISH, 4, _EXPERT, plain_player, 200, all_seeing),
    "russian-expert-plain": lambda: Contest(_RUSSIAN, 3, _EXPERT, plain_player, 120, all_seeing),
    "swedish-join-expert": lambda: Contest(_SWEDISH, 3, always(Verb.JOIN), _EXPERT, 30),
    "swedish-swap-expert": lambda: Contest(_SWEDISH, 3, always(Verb.SWAP), _EXPERT, 30),
    "swedish-rams-expert": lambda: Contest(_SWEDISH, 3, always(Verb.RAMS), _EXPERT, 12),
    "swedish-ismcts-expert": lambda: _ismcts(100, 18, our_playouts=False),
    "swedish-guided-expert": lambda: _ismcts(20, 72, our_playouts=True),
    "cutthroat-expert-plain": lambda: Contest(_CUTTHROAT, 4, _EXPERT, plain_player, 30),
    "aces-expert-plain": lambda: Contest(RussianRules(aces=True), 3, _EXPERT, plain_player, 30),
}
