"""The run of an evening: dealing, moving, settling, closing."""

from dataclasses import replace

from bot.domain import judging, pauses, seating
from bot.domain.events import DealFinished, TableClosed, TableDeal
from bot.domain.formats import format_of
from bot.domain.table import Ending, Exit, Pause, Stage, is_person
from bot.domain.transition import Transition
from engine.ai import easy, plain
from engine.ai.advice import Level
from engine.core.deal import AnyDeal, Stance
from engine.core.moves import Move
from engine.core.views import seat_view
from engine.games.registry import shuffle_and_deal


def start(transition: Transition) -> None:
    transition.update(departures=())
    seating.unseat_those_short(transition)
    seating.fill_up(transition)
    transition.update(next_dealer=transition.random.randrange(len(transition.table.seats)))
    _deal(transition)


def next_deal(transition: Transition) -> None:
    transition.update(departures=(), topped_up=())
    seating.unseat_those_short(transition)
    if seating.present(transition.table):
        seating.fill_up(transition)
        seating.seat_newcomers(transition)
        _deal(transition)
    else:
        close(transition, Ending.ABANDONED)


def make_move(transition: Transition, move: Move, *, in_person: bool = False) -> None:
    judging.note_move(transition, move, in_person=in_person)
    before = transition.dealt
    _reach(transition, before.apply(move), known_events=len(before.events))


def move_at_once(transition: Transition, level: Level) -> Move:
    """A stand-in's move, or a computer's. There is no waiting here for the expert's search."""
    deal, table = transition.dealt, transition.table
    view = seat_view(deal, deal.on_turn)
    if is_person(table.lineup[deal.on_turn]):
        return plain.stand_in(view)
    if level is Level.EASY:
        return easy.choose(view, transition.random)
    if level is Level.EXPERT and transition.expert and table.game.search_model:
        return transition.expert.choose(view)
    return plain.choose(view)


def wind_up(transition: Transition, ending: Ending) -> None:
    """Close by force. Stand-ins finish what was begun, so nobody escapes a loss.

    Computers keep their level, so leaving weakens no opponent.
    A match may have many deals to go, and each is a step of its own, so that other tables go on.
    """
    transition.table = pauses.end(transition.table, Pause.HOST, transition.now)
    transition.update(ending=ending, winding_up=False)
    if transition.table.stage is Stage.RESTING and not format_of(transition.table).open_seats:
        _deal(transition)
    while transition.table.stage is Stage.PLAYING:
        make_move(transition, move_at_once(transition, transition.table.options.level))
    if transition.table.stage is Stage.RESTING and not format_of(transition.table).open_seats:
        transition.update(winding_up=True)
    elif transition.table.stage is not Stage.CLOSED:
        close(transition, ending)


def close(transition: Transition, ending: Ending) -> None:
    transition.table = pauses.end(transition.table, Pause.HOST, transition.now)
    transition.update(ending=ending)
    format_of(transition.table).pay_out(transition)
    transition.update(stage=Stage.CLOSED, turn=None)
    transition.events.append(TableClosed(transition.table, transition.now))


def _deal(transition: Transition) -> None:
    match_format = format_of(transition.table)
    match_format.before_deal(transition)
    table, last = transition.table, transition.deal
    transition.update(
        stage=Stage.PLAYING,
        timed_out=(),
        moved_in_person=False,
        deal_number=table.deal_number + 1,
        lineup=tuple(seat.player for seat in table.seats),
        next_dealer=(table.next_dealer + 1) % len(table.seats),
    )
    judging.begin_deal(transition)
    deal = shuffle_and_deal(
        table.options.rules,
        transition.random,
        dealer=table.next_dealer,
        scores=[seat.score for seat in table.seats],
        pot=last.pot if last and not table.shared_after(table.deal_number) else 0,
        passes=[seat.passes for seat in table.seats],
        deals_left=max(table.options.deals - table.deal_number - 1, 0),
    )
    _reach(transition, deal, known_events=0)


def _reach(transition: Transition, deal: AnyDeal, known_events: int) -> None:
    transition.deal = deal
    played = TableDeal(transition.table.deal_number, transition.table.lineup, deal)
    for payment in format_of(transition.table).payments(played, deal.events[known_events:]):
        transition.pay(*payment)
    if deal.finished:
        _conclude(transition, played)


def _conclude(transition: Transition, played: TableDeal) -> None:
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
    transition.update(
        stage=Stage.RESTING,
        seats=seats,
        sheet=(*table.sheet, changes),
        turn=None,
        rested_at=transition.now,
    )
    transition.events.append(DealFinished(transition.table, played, transition.now))
    if ending := match_format.after_deal(transition):
        close(transition, ending)
    elif match_format.open_seats:
        for seat in seats:
            if seat.away:
                how = Exit.REMOVED if seat.player in table.barred else Exit.AWAY
                seating.unseat(transition, seat.player, how)
