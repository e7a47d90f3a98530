"""Keeping count, move by move, of how well each person decides and how lucky each player is."""

from bot.domain.ratings import JudgedDeal
from bot.domain.table import Tally, is_person
from bot.domain.transition import Transition
from engine.core.moves import Move
from engine.core.views import seat_view

_PLACES = 4
_FEWEST_DECISIONS = 3


def begin_deal(transition: Transition) -> None:
    """Somebody who never sees their hand has not walked away from it."""
    table = transition.table
    watching = (s.player for s in table.seats if is_person(s.player) and not s.away)
    transition.update(judged={} if table.ending else dict.fromkeys(watching, JudgedDeal()))


def note_present(transition: Transition, person: int) -> None:
    table = transition.table
    if person in table.lineup and person not in table.judged:
        missed_a_move = transition.dealt.moves_made[table.lineup.index(person)]
        transition.update(judged=table.judged | {person: JudgedDeal(finished=not missed_a_move)})


def note_move(transition: Transition, move: Move, *, in_person: bool) -> None:
    """Call it before the move is made."""
    table, deal = transition.table, transition.dealt
    if transition.expert is None or not table.game.search_model:
        return
    player, is_first = table.lineup[deal.on_turn], not deal.moves_made[deal.on_turn]
    judged = table.judged.get(player)
    if judged and len(deal.legal_moves()) == 1:
        judged = None
    if judged and not in_person:
        transition.update(judged=table.judged | {player: judged._replace(finished=False)})
        judged = None
    if not (judged or is_first):
        return
    verdict = transition.expert.judge(seat_view(deal, deal.on_turn), move)
    tally = table.tallies.get(player, Tally())
    if is_first:
        tally = tally._replace(luck=_sum(tally.luck, verdict.luck))
    if judged:
        tally = tally._replace(decisions=tally.decisions + 1, cost=_sum(tally.cost, verdict.cost))
        lost, at_stake = _sum(judged.lost, verdict.lost), _sum(judged.at_stake, verdict.at_stake)
        transition.update(
            judged=table.judged | {player: judged._replace(lost=lost, at_stake=at_stake)}
        )
    transition.update(tallies=table.tallies | {player: tally})


def best_by_decisions(tallies: dict[int, Tally]) -> list[int]:
    """Those who lost least at a decision, of two or more who each made a fair part of them."""
    fewest = max([_FEWEST_DECISIONS, *(tally.decisions / 3 for tally in tallies.values())])
    costs = {p: t.cost / t.decisions for p, t in tallies.items() if t.decisions >= fewest}
    return [p for p, cost in costs.items() if cost == min(costs.values()) and len(costs) > 1]


def _sum(total: float, more: float) -> float:
    return round(total + more, _PLACES)
