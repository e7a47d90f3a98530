"""One person's game against computers, in a private message.

It is a practice table, run by the same steps and drawn by the same screens as any other. It has no
channel, clock or markers, and the computers move within the person's own tap.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from bot.domain.learning.lessons import LESSONS
from bot.domain.tables import actions
from bot.domain.tables.clock import DAY
from bot.domain.tables.formats import default_format
from bot.domain.tables.players import computer
from bot.domain.tables.step import check_move, step
from bot.domain.tables.table import (
    OPEN_ENDED,
    Hosting,
    Mover,
    Options,
    Pot,
    Seat,
    Stage,
    Table,
    Timing,
)
from bot.domain.tables.transition import Expert, Transition
from bot.errors import Refused
from engine.ai.advice import Level
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.rules import Rules
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of, start

YOU = 1  # The person, as a player.
KEPT_FOR = 30 * DAY  # After the last tap.
_ID_BITS = 48


class Kind(StrEnum):
    """What a private game is for. A person has one of each kind for each game."""

    PRACTICE = "practice"
    GUIDE = "guide"
    RETRY = "retry"
    DAILY = "daily"


@dataclass(frozen=True)
class PrivateGame:
    kind: Kind
    table: Table
    deal: AnyDeal
    news_from: int = 0  # The deal's first event that the latest tap brought about.

    @property
    def seat(self) -> int:
        return self.table.lineup.index(YOU)

    @property
    def view(self) -> SeatView:
        return seat_view(self.deal, self.seat)


def new_id(random: Random) -> int:
    """An id for a new game. It is random, so that an old button cannot reach a new game."""
    return -1 - random.getrandbits(_ID_BITS)


def is_private_game_id(number: int) -> bool:
    """Whether a button's id names a private game. Tables and kept deals have positive ids."""
    return number < 0


def against_experts(rules: Rules, deals: int, *, hints: bool) -> Options:
    return Options(
        rules=rules,
        format=default_format(game_of(rules)).name,
        practice=True,
        deals=deals,
        clock=0,
        stake=0,
        level=Level.EXPERT,
        hints=hints,
    )


def against_computers(players: int) -> tuple[int, ...]:
    """The lineup of a private game in which the person has the first seat."""
    return YOU, *map(computer, range(1, players))


def usual_players(rules: Rules) -> int:
    return rules.seats[0] + 1


def check_players(rules: Rules, players: int) -> None:
    if players not in rules.seats:
        raise Refused("players-for-game", fewest=rules.seats[0], most=rules.seats[-1])


def practice(
    game_id: int, options: Options, players: int, random: Random, expert: Expert
) -> PrivateGame:
    check_players(options.rules, players)
    return begin(Kind.PRACTICE, game_id, options, players, random, expert)


def begin(
    kind: Kind, game_id: int, options: Options, players: int, random: Random, expert: Expert
) -> PrivateGame:
    table = _table(game_id, options, against_computers(players))
    return _until_asked(kind, _after(table, None, actions.Start(), random, expert))


def lesson(game_id: int, game: str, number: int, random: Random) -> PrivateGame:
    """One of the guide's deals, counted from 1."""
    deal = start(LESSONS[game][number - 1].setup)
    table = _table_for(game_id, deal, seat=0, number=number, deals=len(LESSONS[game]), hints=False)
    return _until_asked(Kind.GUIDE, _after(table, deal, actions.EndStall(), random))


def before_move(deal: AnyDeal, seat: int, number: int) -> AnyDeal:
    """The position before one of a seat's decisions. The deal's moves are counted from 1.

    Another seat's move is refused, because playing on from it would show that seat's hand.
    """
    position = start(deal.setup)
    for move in deal.moves[: max(number - 1, 0)]:
        position = position.apply(move)
    if position.to_move != seat or len(position.legal_moves()) < 2:
        raise Refused("unknown-button")
    return position


def retry(game_id: int, position: AnyDeal, number: int, random: Random) -> PrivateGame:
    """The rest of a deal, for the seat that is on turn."""
    table = _table_for(game_id, position, position.on_turn, number, OPEN_ENDED, hints=True)
    table = _after(table, position, actions.EndStall(), random).table
    return PrivateGame(Kind.RETRY, table, position, len(position.events))


def play(
    game: PrivateGame, action: actions.MemberAction, random: Random, expert: Expert
) -> PrivateGame:
    """The game after a tap, and the computers' replies. Raises `Refused`."""
    table, deal = game.table, game.deal
    if isinstance(action, actions.MakeMove):
        check_move(table, deal, YOU, action)
        if game.kind is Kind.GUIDE and action.move != _scripted(table, deal):
            raise Refused("guide-try-again")
        transition = _after(table, deal, action, random, expert)
        return _until_asked(game.kind, transition, news_from=len(deal.events))
    if game.kind is Kind.RETRY:
        raise Refused("unknown-button")
    transition = _after(table, deal, action, random, expert)
    if game.kind is Kind.GUIDE:  # The step only checked the tap: the guide's deals are stacked.
        return lesson(table.id, table.game.name, table.deal_number + 1, random)
    return _until_asked(game.kind, transition)


def _until_asked(kind: Kind, transition: Transition, news_from: int = 0) -> PrivateGame:
    """Make the experts' moves until it is the person's turn, or the deal is over."""
    while (turn := transition.table.turn) and turn.mover is Mover.EXPERT:
        table, deal, expert = transition.table, transition.dealt, transition.expert
        if expert and kind is not Kind.GUIDE:
            move = expert.choose(seat_view(deal, deal.on_turn))
        else:
            move = _scripted(table, deal)
        transition = _after(table, deal, actions.Wake((turn.key, move)), transition.random, expert)
    return PrivateGame(kind, transition.table, transition.dealt, news_from)


def _scripted(table: Table, deal: AnyDeal) -> Move:
    return LESSONS[table.game.name][table.deal_number - 1].moves[len(deal.moves)]


def _after(
    table: Table,
    deal: AnyDeal | None,
    action: actions.Action,
    random: Random,
    expert: Expert | None = None,
) -> Transition:
    """Take one step. A private game has no clock, so the time is always 0."""
    transition = Transition(
        table=table, deal=deal, now=0, random=random, move_delay=0, expert=expert, actor=YOU
    )
    step(transition, action)
    return transition


def _table(game_id: int, options: Options, lineup: tuple[int, ...]) -> Table:
    return Table(
        id=game_id,
        house=0,
        guild_id=0,
        channel_id=0,
        language="",
        options=options,
        hosting=Hosting(host=YOU),
        timing=Timing(touched_at=0, host_touched_at=0),
        seats=tuple(map(Seat, lineup)),
        pot=Pot(rounds_from=None),
    )


def _table_for(
    game_id: int, deal: AnyDeal, seat: int, number: int, deals: int, *, hints: bool
) -> Table:
    """A table at which this deal is in hand."""
    options = against_experts(deal.rules, deals, hints=hints)
    _, *computers = against_computers(len(deal.hands))
    lineup = (*computers[:seat], YOU, *computers[seat:])
    table = _table(game_id, options, lineup)
    return replace(table, stage=Stage.PLAYING, lineup=lineup, deal_number=number)
