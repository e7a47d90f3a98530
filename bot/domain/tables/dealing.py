"""Takes a table through its deals: starts each one, makes its moves, settles it, and closes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.domain.tables import judging, night_tables, pauses, seating
from bot.domain.tables.events import DealFinished, TableClosed, TableDeal
from bot.domain.tables.formats import format_of
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Ending, Pause, Stage, Table, TurnKey
from bot.domain.tables.transition import Transition
from engine.ai import easy, plain
from engine.ai.advice import Level
from engine.core.deal import AnyDeal, Stance
from engine.core.moves import Move
from engine.core.views import seat_view
from engine.games.registry import shuffle_and_deal


def start(transition: Transition) -> None:
    """Deal the first deal, with a dealer drawn at random."""
    transition.set_part(replace(transition.table.seating, departures=()))
    seating.unseat_those_short(transition)
    if not transition.table.people:
        close(transition, Ending.ABANDONED)
        return
    seating.fill_up(transition)
    table = transition.table
    if table.options.one_round:
        transition.table = replace(table, options=replace(table.options, deals=len(table.seats)))
    first_dealer = transition.random.randrange(len(transition.table.seats))
    transition.set_part(replace(transition.table.seating, next_dealer=first_dealer))
    _deal(transition)


def next_deal(transition: Transition) -> None:
    transition.set_part(replace(transition.table.seating, departures=(), topped_up=()))
    seating.unseat_those_short(transition)
    if seating.present(transition.table):
        seating.fill_up(transition)
        seating.seat_newcomers(transition)
        _deal(transition)
    else:
        close(transition, Ending.ABANDONED)


def make_move(transition: Transition, move: Move, *, in_person: bool = False) -> None:
    judging.note_move(transition, in_person=in_person)
    night_tables.note_move(transition, in_person=in_person)
    before = transition.dealt
    _advance_to(transition, before.apply(move), known_events=len(before.events))


def move_at_once(transition: Transition) -> Move:
    """Choose a move for the stand-in or computer on turn, by rules of thumb.

    An expert gets here only if its move is forced or overdue, and then plays as `plain` does.
    """
    deal, table = transition.dealt, transition.table
    view = seat_view(deal, deal.on_turn)
    if is_person(table.lineup[deal.on_turn]):
        return plain.stand_in(view)
    if table.options.level is Level.EASY:
        return easy.choose(view, transition.random)
    return plain.choose(view)


def needs_the_expert(transition: Transition) -> bool:
    """Whether an expert is on turn, and has a choice to make."""
    deal, table = transition.dealt, transition.table
    has_experts = table.options.level is Level.EXPERT and table.game.search_model is not None
    is_a_computer = not is_person(table.lineup[deal.on_turn])
    return has_experts and is_a_computer and len(deal.legal_moves()) > 1


def wind_up(transition: Transition, ending: Ending) -> None:
    """Close by force. Stand-ins finish what was begun, so nobody escapes a loss."""
    transition.table = pauses.end(transition.table, Pause.HOST, transition.now)
    transition.set_part(replace(transition.table.closing, ending=ending))
    go_on_winding_up(transition, expert_moves={})


def go_on_winding_up(transition: Transition, expert_moves: Mapping[TurnKey, Move]) -> None:
    """Play one deal at most, so that other tables are not held up, and close after the last.

    Computers keep their level, so that leaving does not weaken an opponent. The step therefore ends
    early at an expert's turn for which `expert_moves` has no move.
    """
    _set_winding_up(transition, False)
    must_be_played_out = not format_of(transition.table).open_seats
    if transition.table.stage is Stage.RESTING and must_be_played_out:
        _deal(transition)
    while transition.table.stage is Stage.PLAYING:
        move = expert_moves.get(turn_key(transition.table, transition.dealt))
        if move is None and needs_the_expert(transition):
            break
        make_move(transition, move or move_at_once(transition))
    table = transition.table
    if table.stage is Stage.PLAYING or (table.stage is Stage.RESTING and must_be_played_out):
        _set_winding_up(transition, True)
    elif table.stage is not Stage.CLOSED:
        close(transition, table.ending or Ending.ABANDONED)


def turn_key(table: Table, deal: AnyDeal) -> TurnKey:
    return table.deal_number, len(deal.moves)


def by_turn(table: Table, deal: AnyDeal, moves: Iterable[Move]) -> dict[TurnKey, Move]:
    """A deal's next moves, each under the key of its turn."""
    numbered = enumerate(moves, start=len(deal.moves))
    return {(table.deal_number, made): move for made, move in numbered}


def close(transition: Transition, ending: Ending) -> None:
    transition.table = pauses.end(transition.table, Pause.HOST, transition.now)
    transition.set_part(replace(transition.table.closing, ending=ending))
    format_of(transition.table).pay_out(transition)
    transition.table = replace(transition.table, stage=Stage.CLOSED, turn=None)
    transition.events.append(TableClosed(transition.table, transition.now))


def _set_winding_up(transition: Transition, winding_up: bool) -> None:
    transition.set_part(replace(transition.table.closing, winding_up=winding_up))


def _deal(transition: Transition) -> None:
    match_format = format_of(transition.table)
    match_format.before_deal(transition)
    table, last = transition.table, transition.deal
    dealer = table.seating.next_dealer
    transition.table = replace(
        table,
        stage=Stage.PLAYING,
        deal_number=table.deal_number + 1,
        lineup=tuple(seat.player for seat in table.seats),
        seating=replace(table.seating, next_dealer=(dealer + 1) % len(table.seats)),
        conduct=replace(table.conduct, timed_out=(), moved_in_person=False),
    )
    judging.begin_deal(transition)
    deal = shuffle_and_deal(
        table.options.rules,
        transition.random,
        dealer=dealer,
        scores=[seat.score for seat in table.seats],
        pot=last.pot if last and not table.shared_after(table.deal_number) else 0,
        passes=[seat.passes for seat in table.seats],
        deals_left=max(table.options.deals - table.deal_number - 1, 0),
    )
    _advance_to(transition, deal, known_events=0)


def _advance_to(transition: Transition, deal: AnyDeal, known_events: int) -> None:
    """Take a new position of the deal, and pay what its events after `known_events` call for."""
    transition.deal = deal
    played = TableDeal(transition.table.deal_number, transition.table.lineup, deal)
    for payment in format_of(transition.table).payments(played, deal.events[known_events:]):
        transition.pay(*payment)
    if deal.finished:
        _finish_deal(transition, played)


def _finish_deal(transition: Transition, played: TableDeal) -> None:
    deal = played.deal
    table, match_format = transition.table, format_of(transition.table)
    changes = {
        player: after - before
        for player, before, after in zip(table.lineup, deal.setup.scores, deal.scores, strict=True)
    }
    seats = tuple(
        replace(seat, score=score, passes=seat.passes + 1 if stance is Stance.OUT else 0)
        for seat, score, stance in zip(table.seats, deal.scores, deal.stances, strict=True)
    )
    transition.table = replace(
        table,
        stage=Stage.RESTING,
        seats=seats,
        sheet=(*table.sheet, changes),
        turn=None,
        timing=replace(table.timing, rested_at=transition.now),
    )
    judging.await_verdict(transition)
    transition.events.append(DealFinished(transition.table, played, transition.now))
    if ending := match_format.after_deal(transition):
        close(transition, ending)
    elif match_format.open_seats:
        seating.unseat_those_gone(transition)
