"""The puzzles of a drill, and their look-alikes."""

import pytest

from engine.ai.habits import Habit, habits_shown
from engine.ai.puzzle_search import search_further
from engine.ai.puzzles import PuzzleSearch, Trap
from engine.core.moves import parse_move
from engine.record import from_record, to_record
from tests.support.deals import russian, swedish
from tests.support.positions import turn_of

HOPELESS = ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"]


def searched(game, traps=(), habits=(), seed=1):
    search = PuzzleSearch(game, traps, habits, seed)
    while not search.is_done:
        search = search_further(search)
    return search


def view_of(puzzle):
    return turn_of(from_record(puzzle.trap.record))


def trap(deal, wrong):
    return Trap(to_record(deal), parse_move(wrong))


def test_an_own_mistake_is_asked_in_other_suits_beside_a_hand_that_should_join():
    deal = swedish(hands=HOPELESS, turned="7H", extra="JC JD JS QS KS", pot=10)
    search = searched("swedish", (trap(deal, "join"),))
    own, alike = view_of(search.puzzle), view_of(search.look_alike)
    assert own.public.trump is not deal.trump
    assert sorted(card.rank for card in own.hand) == [7, 7, 8, 8, 9]
    assert search.look_alike.right == search.puzzle.trap.wrong
    assert search.look_alike.trap.wrong == search.puzzle.right
    assert (alike.public.pot, alike.public.scores) == (own.public.pot, own.public.scores)


def test_jacks_of_a_colour_are_still_a_pair_in_other_suits():
    deal = russian(hands=["JC JS AH KH 7D", "6D 8D 9D 6S 6C"], turned="7H")
    for seed in range(3):
        search = searched("russian", (trap(deal, "exchange JC 7D"),), seed=seed)
        jacks = {card.suit.value for card in view_of(search.puzzle).hand if card.rank == 11}
        assert jacks in ({"C", "S"}, {"D", "H"})


def test_a_move_that_is_not_clearly_wrong_is_dropped_for_the_next_trap():
    hands = ["AH KH QH 7S 8S", "AC KC QD 10S 8H", "9H 8C AD 9S 10C"]
    equal = swedish("join, join, join", hands=hands, turned="7H", extra="JC JD JS QS KS")
    clear = trap(swedish(hands=hands, turned="7H", extra="JC JD JS QS KS"), "fold")
    assert searched("swedish", (trap(equal, "play KH"), clear)).traps == (clear,)
    assert searched("swedish", (trap(equal, "play KH"),)).puzzle is None


@pytest.mark.parametrize("game", ["swedish", "russian"])
def test_with_no_trap_it_deals_until_a_habit_shows_and_skips_one_that_cannot(game):
    search = searched(game, habits=(Habit.MISSES_THE_CALL, Habit.LETS_TRICKS_GO))
    puzzle, alike = search.puzzle, search.look_alike
    assert Habit.LETS_TRICKS_GO in habits_shown(view_of(puzzle), puzzle.trap.wrong, puzzle.right)
    assert view_of(alike).public.trick
    assert Habit.LETS_TRICKS_GO not in habits_shown(view_of(alike), alike.trap.wrong, alike.right)


def test_after_a_trap_with_no_look_alike_the_others_are_left_for_later_questions():
    """Each could take as long again, and the member is waiting."""
    hands = ["8H 9H 8C AC 7S", "KC QC 7D 8D KS"]
    one_sided = trap(russian("keep, keep", hands, turned="AD"), "leave")
    search = searched("russian", (one_sided, one_sided), (Habit.LETS_TRICKS_GO,))
    assert search.traps == (one_sided,)
    assert search.trap is None
    assert view_of(search.puzzle).public.trick
