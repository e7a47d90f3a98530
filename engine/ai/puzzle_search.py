"""Makes a drill's puzzles: from a member's own mistake, or by dealing until one turns up."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import permutations
from math import sqrt
from random import Random

import numpy as np

from engine.ai import expert, judge, plain
from engine.ai.advice import Ground, Value
from engine.ai.habits import habits_shown, strength
from engine.ai.puzzles import CLEAR_LOSS, Puzzle, PuzzleSearch, Trap
from engine.ai.reasons import reason
from engine.ai.redeal import with_cards
from engine.ai.report import Grade, Verdict, grade_of
from engine.core.cards import Card, Suit, pack
from engine.core.deal import AnyDeal, Phase, Setup
from engine.core.moves import IllegalMove, Move, Verb
from engine.core.rules import Rules
from engine.core.views import SeatView, seat_view
from engine.games.registry import GAMES, game_of, shuffle_and_deal
from engine.record import from_record, to_record
from engine.search.model import Playout

# So many positions are judged in the search for a puzzle: at first, and once one has failed.
_MOST_POSITIONS, _HURRIED_POSITIONS = 300, 150
_POSITIONS_TO_A_CHECK = 40  # Confirming a puzzle takes as long as judging so many.
_MOST_DISGUISES = 4
DEALS_TO_CONFIRM = 256
_SURE = 3  # So many standard errors must lie between the two moves.

Wanted = Callable[[SeatView, Move, Move], bool]
"""Whether a position, with this right move and this wrong one, is of the kind looked for."""


def search_further(search: PuzzleSearch) -> PuzzleSearch:
    """Do the next short piece of a search: try one trap, or one new deal."""
    random = Random(search.seed)
    search = search._replace(seed=random.getrandbits(48))
    if search.puzzle is None and search.trap:
        puzzle = _in_other_suits(search.trap, random)
        return search._replace(puzzle=puzzle) if puzzle else _given_up(search)
    if search.puzzle is None:
        habit = search.habits[0]
        deal = _first_deal(search.game, random)
        found, tried = _found_in(
            deal, lambda v, right, wrong: habit in habits_shown(v, wrong, right)
        )
        search = search._replace(puzzle=found)
    else:
        position = from_record(search.puzzle.trap.record)
        deal = _dealt_like(position.setup, random)
        opening_only = position.phase is not Phase.PLAYING
        found, tried = _found_in(deal, _opposite_of(search.puzzle, position), opening_only)
        search = search._replace(look_alike=found)
    search = search._replace(positions_tried=0 if found else search.positions_tried + tried)
    if search.positions_tried > _most_positions(search):
        return _given_up(search)._replace(has_failed=True)
    return search


def advantage(ends: list[Playout], others: list[Playout]) -> tuple[float, float]:
    """How much more one move's playouts are worth than another's, and the standard error."""
    gains = np.array([end.worth - other.worth for end, other in zip(ends, others, strict=True)])
    return float(gains.mean()), float(gains.std()) / sqrt(len(gains))


def _most_positions(search: PuzzleSearch) -> int:
    is_the_last_hope = len(search.habits) == 1
    return _HURRIED_POSITIONS if search.has_failed and not is_the_last_hope else _MOST_POSITIONS


def _given_up(search: PuzzleSearch) -> PuzzleSearch:
    """The search without the trap or habit that it was working on."""
    rest = search._replace(puzzle=None, positions_tried=0)
    if search.trap:
        return rest._replace(traps=search.traps[1:])
    return rest._replace(habits=search.habits[1:])


def _in_other_suits(trap: Trap, random: Random) -> Puzzle | None:
    """A trap as a puzzle with another trump suit, if the mistake is still a clear one there."""
    position = from_record(trap.record)
    for swaps in _suit_changes(position, random):
        with suppress(IllegalMove):  # A house rule may name a card.
            changed = with_cards(position, swaps)
            if changed.to_move != position.to_move:
                continue
            view = seat_view(changed, changed.on_turn)
            wrong = Move.of(trap.wrong.verb, *(swaps[card] for card in trap.wrong.cards))
            (verdicts,) = judge.verdicts([view])
            if wrong in verdicts and _is_clear(view, verdicts[wrong]):
                return _confirmed(changed, view, next(iter(verdicts)), wrong)
    return None


def _suit_changes(position: AnyDeal, random: Random) -> Iterator[dict[Card, Card]]:
    """Yield some ways to change the trump suit that leave each suit with its partner in colour.

    Jacks of one colour score together in the Russian game.
    """
    red = {Suit.DIAMONDS, Suit.HEARTS}
    orders = [dict(zip(Suit, order, strict=True)) for order in permutations(Suit)]
    fitting = [
        new
        for new in orders
        if new[position.trump] is not position.trump
        and (new[Suit.DIAMONDS] in red) == (new[Suit.HEARTS] in red)
    ]
    for new in random.sample(fitting, _MOST_DISGUISES):
        yield {card: Card(new[card.suit], card.rank) for card in pack(52)}


def _first_deal(game: str, random: Random) -> AnyDeal:
    """A deal at the beginning of a game under the classic rules."""
    rules = GAMES[game].rules()
    scores = [GAMES[game].opening_score(rules)] * (rules.seats[0] + 1)
    return shuffle_and_deal(rules, random, dealer=0, scores=scores)


def _dealt_like(setup: Setup[Rules], random: Random) -> AnyDeal:
    """New cards at the same table, so that the table does not tell a look-alike from its puzzle."""
    return shuffle_and_deal(
        setup.rules,
        random,
        dealer=setup.dealer,
        scores=setup.scores,
        pot=setup.pot,
        passes=setup.passes,
        deals_left=setup.deals_left,
    )


def _opposite_of(puzzle: Puzzle, position: AnyDeal) -> Wanted:
    """Wants the same choice as in a puzzle, where the move like its wrong one is right."""
    seen = seat_view(position, position.on_turn)
    choice = _choice(seen, puzzle.trap.wrong, puzzle.right)
    return lambda view, right, wrong: _choice(view, right, wrong) == choice


def _choice(view: SeatView, one: Move, other: Move) -> object:
    """All that can be said of two moves without looking at the position."""

    def weight(move: Move) -> tuple[int, list[int]]:
        return len(move.cards), sorted((strength(view, card) for card in move.cards), reverse=True)

    def kind(move: Move) -> tuple[Verb, bool]:
        return move.verb, move.verb is Verb.PLAY and move.cards[0].suit is view.public.trump

    is_heavier, is_lighter = weight(one) > weight(other), weight(one) < weight(other)
    return (
        view.public.phase,
        bool(view.public.trick),
        kind(one),
        kind(other),
        is_heavier,
        is_lighter,
    )


def _found_in(
    deal: AnyDeal, wanted: Wanted, opening_only: bool = False
) -> tuple[Puzzle | None, int]:
    """Play a deal, and look for a puzzle at any seat. Also says how many positions were tried."""
    positions: list[tuple[AnyDeal, SeatView]] = []
    tried = 1
    while not deal.finished and not (opening_only and deal.phase is Phase.PLAYING):
        view = seat_view(deal, deal.on_turn)
        if len(view.legal) > 1 and Move(Verb.PARTY) not in view.legal:
            positions.append((deal, view))
        deal = deal.apply(plain.choose(view))
    judged = judge.verdicts([view for _, view in positions])
    for (position, view), verdicts in zip(positions, judged, strict=True):
        tried += 1
        right = next(iter(verdicts))
        # The best first, so the wrong move is the most tempting of those that are clearly wrong.
        clear = (move for move, verdict in verdicts.items() if _is_clear(view, verdict))
        fitting = (move for move in clear if wanted(view, right, move))
        wrong = next((m for m in fitting if not _is_glaring(view, right, m, verdicts[m])), None)
        if wrong and (puzzle := _confirmed(position, view, right, wrong)):
            return puzzle, tried
        tried += _POSITIONS_TO_A_CHECK if wrong else 0
    return None, tried


def _is_clear(view: SeatView, verdict: Verdict) -> bool:
    scoring = game_of(view.public.rules).scoring
    return verdict.lost >= CLEAR_LOSS and grade_of(scoring, verdict.cost) is not None


def _is_glaring(view: SeatView, right: Move, wrong: Move, verdict: Verdict) -> bool:
    """Whether nobody would need to think. A rams, bid or missed, always costs much."""
    grade = grade_of(game_of(view.public.rules).scoring, verdict.cost)
    return grade is Grade.BLUNDER and Verb.RAMS not in (right.verb, wrong.verb)


def _confirmed(position: AnyDeal, view: SeatView, right: Move, wrong: Move) -> Puzzle | None:
    """A puzzle, if playouts agree with the networks, and there is a reason to give."""
    if Move(Verb.PARTY) in view.legal:
        return None  # The call is offered only where it is right.
    ends, others = expert.play_both_out(view, right, wrong, DEALS_TO_CONFIRM)
    gain, error = advantage(ends, others)
    if gain <= _SURE * error:
        return None
    better, worse = Value(right, gain), Value(wrong, 0, cost=gain, cost_error=error)
    why = reason(better, worse, ends, others, view, only_differences=True)
    if why.ground in (Ground.EVEN, Ground.JUDGEMENT, Ground.OTHERS):
        return None
    return Puzzle(Trap(to_record(position), wrong), right, why)
