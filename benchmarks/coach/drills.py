"""Measures whether a drill's answers hold, and whether they can be guessed without looking."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from time import process_time

from benchmarks.coach.leaks import leaks_in, mistakes_of
from benchmarks.coach.plants import PLANTS, planted
from benchmarks.strength.players import Player, easy_player, plain_player, view_of_mover
from bot.domain.coach import drills
from bot.domain.coach.drills import Position, Question
from engine.ai import expert, judge
from engine.ai.habits import strength
from engine.ai.puzzle_search import DEALS_TO_CONFIRM, advantage, search_further
from engine.core.deal import AnyDeal
from engine.core.moves import Move, Verb
from engine.record import from_record

_DEALS_PLAYED = (0, 10, 30)  # Before a drill. With few, it has to find positions.
_LONGER, _ANOTHER_SEED = 10, 99

Guess = Callable[[AnyDeal, tuple[Move, Move], Move], Move]
"""Chooses one of two moves in a position, given also the one that the pupil's habit favours."""


def report(game: str, seeds: Sequence[int]) -> Iterator[str]:
    pupils = [planted(plant.fault, judge.values) for plant in PLANTS[game].values()]
    pupils += [easy_player, plain_player]
    scores: Counter[str] = Counter()
    held, own, times = 0, 0, []
    for seed in seeds:
        pupil, random = pupils[seed % len(pupils)], Random(seed)
        for question, seconds in sitting(pupil, game, seed, random.choice(_DEALS_PLAYED)):
            puzzle = question.puzzle
            position = from_record(puzzle.trap.record)
            deals = _LONGER * DEALS_TO_CONFIRM
            moves = puzzle.right, puzzle.trap.wrong
            playouts = expert.play_both_out(view_of_mover(position), *moves, deals, _ANOTHER_SEED)
            gain, _ = advantage(*playouts)
            held += gain > 0
            own += question.is_own
            times.append(seconds)
            # The move on the side of the mistake from which the question was made.
            habit = puzzle.right if question.is_look_alike else puzzle.trap.wrong
            for name, guess in GUESSES.items():
                scores[name] += guess(position, question.choices, habit) == puzzle.right
    yield f"{len(times)} questions, {own} from the pupil's own mistakes"
    yield f"the answer holds in {held} under {_LONGER} times as many playouts"
    yield f"CPU to find one: median {1000 * median(times):.0f} ms, most {1000 * max(times):.0f} ms"
    for name, right in scores.items():
        yield f"{name}: {right / len(times):.0%} right"


def sitting(pupil: Player, game: str, seed: int, deals: int) -> Iterator[tuple[Question, float]]:
    """A drill's questions for a pupil who has played so many deals, and the CPU that each took."""
    random, played = Random(f"drill {seed}"), mistakes_of(pupil, game, seed, deals)
    leaks = leaks_in(played)
    clear = [each for made in played for each in made if drills.is_worth_asking(each.mistake)]
    due = [
        Position(number, trap, mistake.habits, is_own=True, was_missed=False, successes=0)
        for number, (mistake, trap) in enumerate(clear)
    ]
    for _ in range(drills.QUESTIONS):
        started, positions = process_time(), drills.most_urgent(due, leaks, random)
        search = drills.search_for(game, positions, leaks, random)
        while not search.is_done:
            search = search_further(search)
        question = drills.question_from(positions, search, random)
        assert question is not None
        gone = [question.position, *drills.unfit(positions, search)]
        due = [each for each in due if each not in gone]
        yield question, process_time() - started


def _preferring(*verbs: Verb) -> Guess:
    return lambda _, choices, __: max(choices, key=lambda move: move.verb in verbs)


def _highest(position: AnyDeal, choices: tuple[Move, Move], _: Move) -> Move:
    view = view_of_mover(position)
    return max(choices, key=lambda move: sum(strength(view, card) for card in move.cards))


GUESSES: dict[str, Guess] = {
    "the first button": lambda _, choices, __: choices[0],
    "Fold or Pass": _preferring(Verb.FOLD, Verb.PASS),
    "Swap or Exchange": _preferring(Verb.SWAP, Verb.EXCHANGE),
    "the higher cards": _highest,
    "never what one played": lambda _, choices, habit: next(m for m in choices if m != habit),
}
