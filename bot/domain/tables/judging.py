"""How well each member decides, and how lucky each player is.

A step only notes which moves are to be judged. The expert judges them once the deal has finished,
outside any transaction, and its verdict comes back as an `AddVerdict` action.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.domain.ratings import JudgedDeal
from bot.domain.tables.actions import AddVerdict
from bot.domain.tables.events import TableJudged
from bot.domain.tables.mistakes import MistakeInDeal, mistakes_by_seat
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Conduct, Stage, Table, Tally
from bot.domain.tables.transition import Transition
from engine.ai.report import Verdict
from engine.core.deal import AnyDeal
from engine.core.moves import SITTING_OUT
from engine.record import to_record

_DECIMAL_PLACES = 4
_FEWEST_DECISIONS = 3


@dataclass(frozen=True, kw_only=True)
class DealToJudge:
    """All that the expert needs to judge a deal. Moves are named by their index in the record."""

    game: str
    number: int
    record: dict[str, Any]
    lineup: tuple[int, ...]
    own_moves: tuple[int, ...]
    rated: dict[int, JudgedDeal]  # The members whose ratings it changes.
    replacing: str = ""  # The key of an earlier verdict on the same deal, if there may be one.
    difficulty: float = 1.0  # Less than 1 if its kind of deal is easier to play well than most.


class DealVerdict(NamedTuple):
    """The expert's verdict on one deal."""

    tallies: dict[int, Tally]  # By player.
    rated: dict[int, JudgedDeal]  # By member.
    mistakes: dict[int, list[MistakeInDeal]]  # For each person who made a move of their own.


def begin_deal(transition: Transition) -> None:
    """Choose whose moves are judged in a new deal.

    Members who are away are left out, and so is everybody if stand-ins are finishing the match.
    They never see these cards, so the deal must not count as one that they abandoned.
    """
    table = transition.table
    present = [seat.player for seat in table.seats if is_person(seat.player) and not seat.away]
    judged = {} if table.ending else dict.fromkeys(present, JudgedDeal())
    transition.set_part(replace(table.conduct, judged=judged, own_moves=()))


def note_present(transition: Transition, person: int) -> None:
    """Begin to judge a member who was away when the cards were dealt, and has come back."""
    table = transition.table
    if person in table.lineup and person not in table.conduct.judged:
        missed_a_move = transition.dealt.moves_made[table.lineup.index(person)] > 0
        judged = JudgedDeal(finished=not missed_a_move)
        transition.set_part(_with_judged(table.conduct, person, judged))


def note_move(transition: Transition, *, in_person: bool) -> None:
    """Note who makes the next move."""
    table, deal = transition.table, transition.dealt
    player, conduct, index = table.lineup[deal.on_turn], table.conduct, len(deal.moves)
    if player in conduct.judged and in_person:
        conduct = replace(conduct, own_moves=(*conduct.own_moves, index))
    elif player in conduct.judged and len(deal.legal_moves()) > 1:
        conduct = _with_judged(conduct, player, conduct.judged[player]._replace(finished=False))
    if conduct is not table.conduct:
        transition.set_part(conduct)


def await_verdict(transition: Transition) -> None:
    """Note that the deal which has just finished is to be judged, if the game has an expert."""
    table = transition.table
    if table.game.search_model:
        unjudged = (*table.conduct.unjudged, table.deal_number)
        transition.set_part(replace(table.conduct, unjudged=unjudged))


def deal_to_judge(table: Table, deal: AnyDeal) -> DealToJudge:
    """What the expert is to be asked about a table's latest deal."""
    return DealToJudge(
        game=table.game.name,
        number=table.deal_number,
        record=to_record(deal),
        lineup=table.lineup,
        own_moves=table.conduct.own_moves,
        rated=table.conduct.judged if table.is_rated else {},
    )


def sum_up(
    asked: DealToJudge, verdicts: Mapping[int, tuple[int, Verdict]], luck: Sequence[float] = ()
) -> DealVerdict:
    """Add up the verdicts on a deal's moves, and each seat's luck.

    Each verdict is given by the move's index, with its seat.
    """
    tallies: dict[int, Tally] = {}
    for seat, amount in enumerate(luck):
        _add(tallies, asked.lineup[seat], Tally(luck=amount))
    rated = dict(asked.rated)
    for index, (seat, verdict) in verdicts.items():
        player = asked.lineup[seat]
        if index in asked.own_moves and verdict.is_decision:
            _add(tallies, player, Tally(decisions=1, cost=verdict.cost))
            if judged := rated.get(player):
                lost = _sum(judged.lost, verdict.lost)
                at_stake = _sum(judged.at_stake, asked.difficulty * verdict.at_stake)
                sat_out = judged.sat_out or asked.record["moves"][index] in SITTING_OUT
                rated[player] = judged._replace(lost=lost, at_stake=at_stake, sat_out=sat_out)
    own = {index: verdict for index, verdict in verdicts.items() if index in asked.own_moves}
    by_seat = mistakes_by_seat(asked.record, own)
    return DealVerdict(tallies, rated, {asked.lineup[seat]: by_seat[seat] for seat in by_seat})


def add_verdict(transition: Transition, action: AddVerdict) -> None:
    """Add one deal's tallies to the table's, unless it has stopped waiting for them."""
    conduct = transition.table.conduct
    if action.deal_number in conduct.unjudged:
        tallies = dict(conduct.tallies)
        for player, tally in action.tallies.items():
            _add(tallies, player, tally)
        unjudged = tuple(number for number in conduct.unjudged if number != action.deal_number)
        transition.set_part(replace(conduct, tallies=tallies, unjudged=unjudged))
        _tell_if_judged(transition)


def stop_waiting(transition: Transition) -> None:
    """Let a closed table do without the verdicts that are overdue. Ratings still get them."""
    transition.set_part(replace(transition.table.conduct, unjudged=()))
    _tell_if_judged(transition)


def best_by_decisions(tallies: dict[int, Tally]) -> list[int]:
    """The players with the lowest cost per decision, if at least two can be compared.

    A player is compared only if they made a third as many decisions as the busiest one.
    """
    most = max((tally.decisions for tally in tallies.values()), default=0)
    needed = max(_FEWEST_DECISIONS, most / 3)
    costs = {
        player: tally.cost / tally.decisions
        for player, tally in tallies.items()
        if tally.decisions >= needed
    }
    if len(costs) < 2:
        return []
    lowest = min(costs.values())
    return [player for player, cost in costs.items() if cost == lowest]


def _tell_if_judged(transition: Transition) -> None:
    if transition.table.stage is Stage.CLOSED and not transition.table.conduct.unjudged:
        transition.events.append(TableJudged(transition.table))


def _with_judged(conduct: Conduct, person: int, judged: JudgedDeal) -> Conduct:
    return replace(conduct, judged=conduct.judged | {person: judged})


def _add(tallies: dict[int, Tally], player: int, more: Tally) -> None:
    so_far = tallies.get(player, Tally())
    tallies[player] = Tally(
        decisions=so_far.decisions + more.decisions,
        cost=_sum(so_far.cost, more.cost),
        luck=_sum(so_far.luck, more.luck),
    )


def _sum(total: float, more: float) -> float:
    """Rounded, to keep the stored state short."""
    return round(total + more, _DECIMAL_PLACES)
