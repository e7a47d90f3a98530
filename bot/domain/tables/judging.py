"""Judges moves with the expert: how well each member decides, and how lucky each player is.

`note_move` is the only place where a step asks the expert for a verdict.
"""

from dataclasses import replace

from bot.domain.ratings import JudgedDeal
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Conduct, Tally
from bot.domain.tables.transition import Transition
from engine.ai.report import Verdict
from engine.core.moves import Move
from engine.core.views import seat_view

_DECIMAL_PLACES = 4
_FEWEST_DECISIONS = 3


def begin_deal(transition: Transition) -> None:
    """Choose whose moves are judged in a new deal.

    Members who are away are left out, and so is everybody if stand-ins are finishing the match.
    They never see these cards, so the deal must not count as one that they abandoned.
    """
    table = transition.table
    present = [seat.player for seat in table.seats if is_person(seat.player) and not seat.away]
    judged = {} if table.ending else dict.fromkeys(present, JudgedDeal())
    transition.set_part(replace(table.conduct, judged=judged))


def note_present(transition: Transition, person: int) -> None:
    """Begin to judge a member who was away when the cards were dealt, and has come back."""
    table = transition.table
    if person in table.lineup and person not in table.conduct.judged:
        missed_a_move = transition.dealt.moves_made[table.lineup.index(person)] > 0
        judged = JudgedDeal(finished=not missed_a_move)
        transition.set_part(_with_judged(table.conduct, person, judged))


def note_move(transition: Transition, move: Move, *, in_person: bool) -> None:
    """Judge a move that is about to be made. A seat's first move also shows its luck."""
    table, deal = transition.table, transition.dealt
    if transition.expert is None or not table.game.search_model:
        return
    player, conduct = table.lineup[deal.on_turn], table.conduct
    is_first = deal.moves_made[deal.on_turn] == 0
    is_decision = player in conduct.judged and len(deal.legal_moves()) > 1
    is_own_decision = is_decision and in_person
    if not (is_first or is_decision):
        return
    if is_decision and not in_person:
        conduct = _with_judged(conduct, player, conduct.judged[player]._replace(finished=False))
    if is_first or is_own_decision:
        verdict = transition.expert.judge(seat_view(deal, deal.on_turn), move)
        if is_first:
            conduct = _with_luck(conduct, player, verdict)
        if is_own_decision:
            conduct = _with_decision(conduct, player, verdict)
    transition.set_part(conduct)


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


def _with_judged(conduct: Conduct, person: int, judged: JudgedDeal) -> Conduct:
    return replace(conduct, judged=conduct.judged | {person: judged})


def _with_luck(conduct: Conduct, player: int, verdict: Verdict) -> Conduct:
    tally = conduct.tallies.get(player, Tally())
    tally = tally._replace(luck=_sum(tally.luck, verdict.luck))
    return replace(conduct, tallies=conduct.tallies | {player: tally})


def _with_decision(conduct: Conduct, person: int, verdict: Verdict) -> Conduct:
    tally, judged = conduct.tallies.get(person, Tally()), conduct.judged[person]
    tally = tally._replace(decisions=tally.decisions + 1, cost=_sum(tally.cost, verdict.cost))
    judged = judged._replace(
        lost=_sum(judged.lost, verdict.lost), at_stake=_sum(judged.at_stake, verdict.at_stake)
    )
    return replace(
        conduct, judged=conduct.judged | {person: judged}, tallies=conduct.tallies | {person: tally}
    )


def _sum(total: float, more: float) -> float:
    """Rounded, to keep the stored state short."""
    return round(total + more, _DECIMAL_PLACES)
