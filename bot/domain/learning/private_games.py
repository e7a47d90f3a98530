"""One person's game against computers, in a private message.

It is a table, run by the same steps and drawn by the same screens as any other. It has no
channel, clock or markers, and the computers move within the person's own tap. A function here may
leave a game at an expert's turn. The caller then has the expert think, and calls `with_replies`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from bot.domain.learning.lessons import LESSONS
from bot.domain.tables import actions
from bot.domain.tables.clock import DAY
from bot.domain.tables.dealing import by_turn, turn_key
from bot.domain.tables.formats import default_format
from bot.domain.tables.judging import DealVerdict
from bot.domain.tables.options import NO_CLOCK, OPEN_ENDED, Options
from bot.domain.tables.players import computer
from bot.domain.tables.step import check_move, step
from bot.domain.tables.table import Hosting, Mover, Pot, Seat, Stage, Table, Timing
from bot.domain.tables.transition import Transition
from bot.errors import Refused
from engine.ai.advice import FirstTry, Level, Ruling
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.rules import Rules
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of, start

YOU = 1  # The person, as a player.
KEPT_FOR = 30 * DAY  # After the last tap.
_ID_BITS = 48
_UNUSED_SHUFFLER = Random(0)  # For the steps that deal no cards.


class Kind(StrEnum):
    """What a private game is for. A person has one of each kind for each game.

    The exception is challenges, of which they have one for each that they have played.
    """

    PRACTICE = "practice"
    GUIDE = "guide"
    RETRY = "retry"
    DAILY = "daily"
    CHALLENGE = "challenge"


class SecondTry(NamedTuple):
    """What **Try again** is about. `ruling` is None until the new move has been made."""

    first: FirstTry
    ruling: Ruling | None = None


@dataclass(frozen=True)
class PrivateGame:
    kind: Kind
    table: Table
    deal: AnyDeal
    second_try: SecondTry | None = None

    @property
    def slot(self) -> str:
        """A new game replaces its player's earlier one of the same kind and slot."""
        return str(self.table.id) if self.kind is Kind.CHALLENGE else self.table.game.name

    @property
    def is_one_deal(self) -> bool:
        return self.kind in (Kind.RETRY, Kind.CHALLENGE)

    @property
    def seat(self) -> int:
        return self.table.lineup.index(YOU)

    @property
    def view(self) -> SeatView:
        return seat_view(self.deal, self.seat)

    @property
    def awaits_expert(self) -> bool:
        return self.table.turn is not None and self.table.turn.mover is Mover.EXPERT

    @property
    def computer_seats(self) -> set[int]:
        return set(range(len(self.table.lineup))) - {self.seat}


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
        markers=False,
        deals=deals,
        clock=NO_CLOCK,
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


def practice(game_id: int, options: Options, players: int, random: Random) -> PrivateGame:
    check_players(options.rules, players)
    table = _table(game_id, options, against_computers(players))
    return PrivateGame(Kind.PRACTICE, *_step(table, None, actions.Start(), random))


def lesson(game_id: int, game: str, number: int) -> PrivateGame:
    """One of the guide's deals, counted from 1."""
    deal = start(LESSONS[game][number - 1].setup)
    table = table_for(game_id, deal, seat=0, number=number, deals=len(LESSONS[game]), hints=False)
    return _with_scripted_replies(opened(Kind.GUIDE, table, deal))


def opened(kind: Kind, table: Table, deal: AnyDeal) -> PrivateGame:
    """A game at a table from `table_for`, after the first moves that need no expert."""
    return PrivateGame(kind, *_step(table, deal, actions.EndStall(), _UNUSED_SHUFFLER))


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


def retry(game_id: int, position: AnyDeal, number: int, first: FirstTry) -> PrivateGame:
    """The rest of a deal, for the seat that is on turn. It has no hint for the move in question."""
    table = table_for(game_id, position, position.on_turn, number, OPEN_ENDED, hints=False)
    table = opened(Kind.RETRY, table, position).table
    return PrivateGame(Kind.RETRY, table, position, SecondTry(first))


def challenge(game_id: int, deal: AnyDeal, seat: int) -> PrivateGame:
    """An attempt at a challenge's deal."""
    return opened(Kind.CHALLENGE, table_for(game_id, deal, seat, 1, OPEN_ENDED, hints=False), deal)


def table_at(position: AnyDeal) -> Table:
    """A table that only serves to show a position, with the person in the seat on turn."""
    return table_for(0, position, position.on_turn, 1, OPEN_ENDED, hints=False)


def play(game: PrivateGame, action: actions.MemberAction, random: Random) -> PrivateGame:
    """The game after a tap, and the replies that need no expert. Raises `Refused`."""
    table, deal = game.table, game.deal
    if isinstance(action, actions.MakeMove):
        check_move(table, deal, YOU, action)
        if game.kind is Kind.GUIDE and action.move != _script(game)[0]:
            raise Refused("guide-try-again")
        moved = _after(game, action)
        return _with_scripted_replies(moved) if game.kind is Kind.GUIDE else moved
    if game.is_one_deal:
        raise Refused("unknown-button")
    after = _step(table, deal, action, random)
    if game.kind is Kind.GUIDE:  # The step only checked the tap: the guide's deals are stacked.
        return lesson(table.id, table.game.name, table.deal_number + 1)
    return PrivateGame(game.kind, *after)


def with_replies(game: PrivateGame, moves: Sequence[Move]) -> PrivateGame:
    """Make the experts' moves from among the deal's next `moves`, as far as those go."""
    wake = actions.Wake(by_turn(game.table, game.deal, moves))
    while game.awaits_expert and turn_key(game.table, game.deal) in wake.expert_moves:
        game = _after(game, wake)
    return game


def with_ruling(game: PrivateGame, first: FirstTry, ruling: Ruling) -> PrivateGame:
    """Add the verdict on a second try. Hints are offered from then on."""
    table = replace(game.table, options=replace(game.table.options, hints=True))
    return replace(game, table=table, second_try=SecondTry(first, ruling))


def with_verdict(game: PrivateGame, verdict: DealVerdict) -> PrivateGame:
    """Add the expert's verdict on the deal that has just finished."""
    return _after(game, actions.AddVerdict(game.table.deal_number, verdict.tallies))


def _with_scripted_replies(game: PrivateGame) -> PrivateGame:
    return with_replies(game, _script(game))


def _script(game: PrivateGame) -> Sequence[Move]:
    """The moves that are still to come in one of the guide's deals."""
    return LESSONS[game.table.game.name][game.table.deal_number - 1].moves[len(game.deal.moves) :]


def _after(game: PrivateGame, action: actions.Action) -> PrivateGame:
    """The game after a step that deals no cards."""
    table, deal = _step(game.table, game.deal, action, _UNUSED_SHUFFLER)
    return replace(game, table=table, deal=deal)


def _step(
    table: Table, deal: AnyDeal | None, action: actions.Action, random: Random
) -> tuple[Table, AnyDeal]:
    """Take one step. A private game has no clock, so the time is always 0."""
    transition = Transition(table=table, deal=deal, now=0, random=random, move_delay=0, actor=YOU)
    step(transition, action)
    return transition.table, transition.dealt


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


def table_for(
    game_id: int, deal: AnyDeal, seat: int, number: int, deals: int, *, hints: bool
) -> Table:
    """A table at which this deal is in hand."""
    options = against_experts(deal.rules, deals, hints=hints)
    _, *computers = against_computers(len(deal.hands))
    lineup = (*computers[:seat], YOU, *computers[seat:])
    table = _table(game_id, options, lineup)
    return replace(table, stage=Stage.PLAYING, lineup=lineup, deal_number=number)
