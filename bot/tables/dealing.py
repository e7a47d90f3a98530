"""The run of an evening: dealing, moving, settling, closing."""

from dataclasses import replace

from bot.tables import seating
from bot.tables.draft import Draft, FinishedDeal
from bot.tables.evenings import evening_of
from bot.tables.table import Ending, Exit, Stage, Table
from engine.ai import plain
from engine.core.deal import AnyDeal, Stance
from engine.core.events import Paid
from engine.core.moves import Move
from engine.core.views import seat_view
from engine.games.registry import shuffle_and_deal


def start(draft: Draft) -> None:
    draft.update(departures=())
    seating.unseat_those_short(draft)
    while len(draft.table.seats) < draft.table.options.rules.seats[0]:
        seating.add_computer(draft)
    draft.update(next_dealer=draft.random.randrange(len(draft.table.seats)))
    _deal(draft)


def next_deal(draft: Draft) -> None:
    draft.update(departures=(), topped_up=())
    seating.unseat_those_short(draft)
    if ending := lack_of_players(draft.table):
        close(draft, ending)
    else:
        seating.seat_newcomers(draft)
        _deal(draft)


def make_move(draft: Draft, move: Move) -> None:
    before = draft.dealt
    _reach(draft, before.apply(move), known_events=len(before.events))


def lack_of_players(table: Table) -> Ending | None:
    if not seating.present(table):
        return Ending.ABANDONED
    too_few = len(table.seats) + len(table.waiting) < table.options.rules.seats[0]
    return Ending.TOO_FEW if too_few and table.stage is not Stage.LOBBY else None


def wind_up(draft: Draft, ending: Ending) -> None:
    """The one forced ending: stand-ins finish what was begun, so nothing escapes a loss."""
    draft.update(ending=ending)
    while (stage := draft.table.stage) is not Stage.CLOSED:
        if stage is Stage.PLAYING:
            make_move(draft, plain.stand_in(seat_view(draft.dealt, draft.dealt.on_turn)))
        elif stage is Stage.RESTING and not evening_of(draft.table).scores_are_markers:
            _deal(draft)
        else:
            close(draft, ending)


def close(draft: Draft, ending: Ending) -> None:
    evening_of(draft.table).pay_out(draft)
    draft.update(stage=Stage.CLOSED, ending=ending, turn=None)


def _deal(draft: Draft) -> None:
    evening = evening_of(draft.table)
    evening.before_deal(draft)
    table = draft.table
    draft.update(
        stage=Stage.PLAYING,
        deal_number=table.deal_number + 1,
        lineup=tuple(seat.player for seat in table.seats),
        next_dealer=(table.next_dealer + 1) % len(table.seats),
    )
    deal = shuffle_and_deal(
        table.options.rules,
        draft.random,
        dealer=table.next_dealer,
        scores=[seat.score for seat in table.seats],
        pot=table.pot if evening.scores_are_markers else 0,
        passes=[seat.passes for seat in table.seats],
    )
    _reach(draft, deal, known_events=0)


def _reach(draft: Draft, deal: AnyDeal, known_events: int) -> None:
    draft.deal = deal
    lineup = draft.table.lineup
    for event in deal.events[known_events:]:
        if isinstance(event, Paid):
            payer, payee = (None if s is None else lineup[s] for s in (event.payer, event.payee))
            draft.pay(payer, payee, event.amount, event.reason, draft.table.deal_number)
    if deal.finished:
        _conclude(draft, deal)


def _conclude(draft: Draft, deal: AnyDeal) -> None:
    table, evening = draft.table, evening_of(draft.table)
    draft.finished.append(FinishedDeal(table.deal_number, table.lineup, deal))
    changes = {
        player: after - before
        for player, before, after in zip(table.lineup, deal.setup.scores, deal.scores, strict=True)
    }
    seats = tuple(
        replace(seat, score=score, passes=seat.passes + 1 if stance is Stance.OUT else 0)
        for seat, score, stance in zip(table.seats, deal.scores, deal.stances, strict=True)
    )
    draft.update(
        stage=Stage.RESTING,
        seats=seats,
        sheet=(*table.sheet, changes),
        turn=None,
        rested_at=draft.now,
    )
    if ending := evening.after_deal(draft):
        close(draft, ending)
    elif evening.scores_are_markers:
        for seat in seats:
            if seat.away:
                seating.unseat(draft, seat.player, Exit.AWAY)
