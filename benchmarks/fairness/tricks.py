"""Tactics for gaining by when one joins, leaves or ends a table.

A "trick" in this package is such a tactic, and not a trick of cards.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from benchmarks.fairness.evening import Evening
from bot.domain.tables import actions
from bot.domain.tables.players import is_person

Habit = Callable[[Evening], None]
Moment = Callable[[Evening], bool]
BIG_POT = 10
END, LEAVE, SIT = actions.End(confirmed=True), actions.Leave(confirmed=True), actions.SitDown()


class Trick(NamedTuple):
    """A tactic: the arguments for its `Evening`, and its habits between deals and once dealt."""

    table: dict[str, Any]
    at_rest: Habit = lambda _: None
    once_dealt: Habit = lambda _: None

    def play(self, seed: str) -> int:
        """Play one table, and return the markers that the trickster gained."""
        evening = Evening(seed, **self.table)
        while evening.is_open:
            self.once_dealt(evening)
            if evening.finish_deal():
                self.at_rest(evening)
                if not (evening.is_seated or self.table.get("late")):
                    break  # The trickster has left for good, so their gain is final.
                evening.deal_again()
        return evening.gain


def when(moment: Moment, action: actions.MemberAction) -> Habit:
    """A habit of attempting an action whenever `moment` is true."""

    def habit(evening: Evening) -> None:
        if moment(evening):
            evening.attempt(action)

    return habit


def visit(arrive: Moment, leave: Moment) -> Habit:
    """A habit of sitting down whenever `arrive` is true, and leaving whenever `leave` is."""

    def habit(evening: Evening) -> None:
        if evening.is_seated and leave(evening):
            evening.attempt(LEAVE)
        elif not evening.is_seated and arrive(evening):
            evening.attempt(SIT)

    return habit


def change_seat(evening: Evening) -> None:
    """Leave and sit down again at once, to be the dealer of every deal."""
    evening.attempt(LEAVE)
    evening.attempt(SIT)


def remove_a_computer(evening: Evening) -> None:
    if big_pot(evening) and (computers := [p for p in evening.table.players if not is_person(p)]):
        evening.attempt(actions.RemovePlayer(computers[0], confirmed=True))


def swap_a_computer(evening: Evening) -> None:
    """Try to stay the eldest, by having a new computer deal in one's place."""
    if deals_next(evening):
        evening.attempt(actions.AddComputer())
        previous = evening.table.seats[evening.table.seating.next_dealer - 1].player
        evening.attempt(actions.RemovePlayer(previous, confirmed=True))


def skip_to_eldest(evening: Evening) -> None:
    """Having dealt, replace the next dealer, so as to speak first again at once."""
    if evening.place == len(evening.table.lineup) - 1:
        next_dealer = evening.table.seats[evening.table.seating.next_dealer].player
        evening.attempt(actions.AddComputer())
        evening.attempt(actions.RemovePlayer(next_dealer, confirmed=True))


def always(_: Evening) -> bool:
    return True


def deals_next(evening: Evening) -> bool:
    return evening.deals_next


def big_pot(evening: Evening) -> bool:
    return evening.table.pot.markers >= BIG_POT


def empty_pot(evening: Evening) -> bool:
    return evening.table.pot.markers == 0


def last_deal_is_next(evening: Evening) -> bool:
    return evening.table.deal_number == evening.table.options.deals - 1


def worth_prolonging(evening: Evening) -> bool:
    return big_pot(evening) and evening.table.options.deals < 8


def spoke(place: int) -> Moment:
    return lambda evening: evening.place == place


SIX, FOUR = {"computers": 5, "deals": 6}, {"computers": 3}
THREE = {"computers": 2, "deals": 6}
FRIENDS, LATE = {"others": 3}, {"others": 3, "late": True}
FAIR = "whole rounds"
TRICKS = {
    FAIR: Trick(FOUR),
    "End before one's ante, six seats": Trick(SIX, when(deals_next, END)),
    "End before one's ante": Trick(FOUR, when(deals_next, END)),
    "End before one's ante, three seats": Trick(THREE, when(deals_next, END)),
    "End on a big pot": Trick(FOUR, when(big_pot, END)),
    "End on an empty pot": Trick(FOUR, when(empty_pot, END)),
    "End after the first deal": Trick(FOUR, when(always, END)),
    "End after speaking third": Trick(FOUR, when(spoke(2), END)),
    "End after dealing": Trick(FOUR, when(spoke(3), END)),
    "End on seeing that one is eldest": Trick(FOUR, once_dealt=when(spoke(0), END)),
    "Leave before one's ante": Trick(FRIENDS, when(deals_next, LEAVE)),
    "Leave on a big pot": Trick(FRIENDS, when(big_pot, LEAVE)),
    "Leave within the deal before one's ante": Trick(FRIENDS, once_dealt=when(spoke(0), LEAVE)),
    "Sit down to a big pot, and stay": Trick(LATE, when(big_pot, SIT)),
    "Sit down to a big pot, for one deal": Trick(LATE, visit(big_pot, always)),
    "Sit down to a big pot, leave an empty one": Trick(LATE, visit(big_pot, empty_pot)),
    "Sit down, and leave before one's next ante": Trick(LATE, visit(always, deals_next)),
    "Sit down for the last deal": Trick(LATE, when(last_deal_is_next, SIT)),
    "Sit down anew for every deal": Trick(FRIENDS, change_seat),
    "An evening of one deal": Trick(SIX | {"deals": 1}),
    "An evening of a round and a deal": Trick(FOUR | {"deals": 5}),
    "Add a computer before one's ante": Trick(FOUR, when(deals_next, actions.AddComputer())),
    "Swap a computer before one's ante, three seats": Trick(THREE, swap_a_computer),
    "Swap the next dealer after dealing, three seats": Trick(THREE, skip_to_eldest),
    "Remove a computer on a big pot": Trick(SIX, remove_a_computer),
    "Add deals on a big pot": Trick(
        FOUR | {"deals": 3}, when(worth_prolonging, actions.AddDeals())
    ),
}
