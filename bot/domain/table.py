"""A table's state. It holds no card: those are in the deal, which is kept beside it.

A *player* is a member's account number, or a negative number for a computer.
Times are Unix seconds.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from bot.domain.house_rules import TableRules
from bot.domain.ratings import JudgedDeal
from engine.ai.advice import Level
from engine.core.rules import Rules
from engine.games.registry import game_of, rules_for
from engine.games.spec import GameSpec

SLOW_CLOCK = 12 * 3600
CLOCKS = (30, 60, 120, SLOW_CLOCK)
MAX_DEALS = 60
OPEN_ENDED = 1000  # As a number of deals: the last is never reached, and so is not shown.
MAX_STAKE = 50


def _load_rules(stored: Any) -> Rules:
    if isinstance(stored, Rules):
        return stored
    return rules_for(stored["game"], stored["rules"])


StoredRules = Annotated[
    Rules,
    PlainValidator(_load_rules),
    PlainSerializer(lambda rules: {"game": rules.game, "rules": rules.changes()}),
]


@dataclass(frozen=True, kw_only=True, slots=True)
class Options:
    """How a table is played. A rematch carries these over."""

    rules: StoredRules
    format: str
    practice: bool
    deals: int
    clock: int
    stake: int
    level: Level
    table_rules: TableRules = field(default_factory=TableRules)
    hints: bool = True  # In practice.

    @property
    def slow(self) -> bool:
        return self.clock == SLOW_CLOCK


class Stage(StrEnum):
    """Where a table is in its life. It rests between deals."""

    LOBBY = "lobby"
    PLAYING = "playing"
    RESTING = "resting"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Seat:
    player: int
    score: int = 0  # Markers or points, as the last deal left them.
    passes: int = 0
    timeouts: int = 0
    away: bool = False
    left: bool = False  # Away by their own choice.
    filler: bool = False  # A computer that sits only because the game needs the seat.


class Mover(StrEnum):
    """Who makes the move of a turn."""

    PERSON = "person"
    AUTOMATIC = "automatic"  # A stand-in, a simple computer, or a move that leaves no choice.
    EXPERT = "expert"


TurnKey = tuple[int, int]  # The deal's number, and the moves made in it.


@dataclass(frozen=True, slots=True)
class Turn:
    """The move that a table is waiting for."""

    key: TurnKey
    player: int
    mover: Mover
    started_at: float
    hurried: bool = False
    own_tap: bool = False  # Its player's tap began it, so they need no ping.


class Pause(StrEnum):
    """A reason why a table's clocks are stopped. See `pauses.py`."""

    CANNOT_POST = "cannot_post"  # Until Discord takes the table's message again.
    DISCONNECTED = "disconnected"  # Until taps can reach the table again.
    HOST = "host"  # Until somebody seated resumes.
    STALLED = "stalled"  # The bot was down, frozen or unable to save. Until the next step.


class Exit(StrEnum):
    """How a member lost their seat."""

    LEFT = "left"
    AWAY = "away"
    REMOVED = "removed"
    SHORT = "short"


@dataclass(frozen=True, slots=True)
class Departure:
    player: int
    exit: Exit
    may_return_at: float | None = None


@dataclass(frozen=True, slots=True)
class ShareOut:
    """A pot that was shared after a deal, and the antes that were paid into it first."""

    after_deal: int
    antes: dict[int, int]
    shares: dict[int, int]
    asked_by: int | None = None  # Whoever chose the moment gets no odd marker.

    def net(self, player: int) -> int:
        return self.shares.get(player, 0) - self.antes.get(player, 0)


class Tally(NamedTuple):
    """A player's evening by the expert's values, in markers or in the chance of winning."""

    decisions: int = 0  # Made in person,
    cost: float = 0.0  # and what they lost.
    luck: float = 0.0  # What their hands were worth, beyond average ones.


class Ending(StrEnum):
    """Why a table closes."""

    PLAYED_OUT = "played_out"
    EMPTY_POT = "empty_pot"
    WON = "won"
    HOST = "host"
    TOO_FEW = "too_few"  # Only in tables that version 1 closed.
    ABANDONED = "abandoned"
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    ADMIN = "admin"
    OUT_OF_TIME = "out_of_time"  # The other tables of its card night had waited long enough.
    NIGHT_OVER = "night_over"
    RESTORED = "restored"  # In a restored backup, it seated somebody who had been erased since.


@dataclass(frozen=True, slots=True)
class NightPlace:
    """Where a table stands in a card night. Rounds and tables are counted from 1."""

    night_id: int
    channel_id: int  # That of the standings.
    round: int
    rounds: int
    number: int

    @property
    def is_final(self) -> bool:
        return self.number == 1 and self.round == self.rounds > 1


@dataclass(frozen=True, kw_only=True, slots=True)
class Table:
    """All that is known of one table but its cards. A step replaces it whole."""

    id: int  # Also the account number of its pot.
    house: int
    guild_id: int
    channel_id: int
    language: str
    options: Options
    host: int
    touched_at: float
    host_touched_at: float
    stage: Stage = Stage.LOBBY
    seats: tuple[Seat, ...] = ()
    waiting: tuple[int, ...] = ()  # The players who are in from the next deal.
    arrivals: tuple[int, ...] = ()  # The members whom it names, in the order that they first sat.
    barred: tuple[int, ...] = ()  # Removed by the host, from this table and its rematch.
    locked: bool = False
    rules_changed_at: float = 0  # When that last happened under somebody else's eyes.
    pauses_taken: int = 0
    departures: tuple[Departure, ...] = ()
    topped_up: tuple[int, ...] = ()  # To be mentioned until the next deal.
    deal_number: int = 0
    lineup: tuple[int, ...] = ()  # The players of the current or last deal, by its seats.
    next_dealer: int = 0
    pot: int = 0  # Markers held between deals: what the last one left, or the stakes.
    rounds_from: int | None = 0  # Rounds are counted from the deal after this. None: not at all.
    share_outs: tuple[ShareOut, ...] = ()
    turn: Turn | None = None
    timed_out: tuple[int, ...] = ()  # Those for whom the clock has moved in this deal.
    moved_in_person: bool = True  # Some member has made a move of their own in this deal.
    judged: dict[int, JudgedDeal] = field(default_factory=dict)  # In this deal, by person.
    tallies: dict[int, Tally] = field(default_factory=dict)  # Not to be shown until it closes.
    rested_at: float = 0
    sheet: tuple[dict[int, int], ...] = ()  # For each finished deal, each player's change.
    ending: Ending | None = None  # Set before closing when the deal in hand is the last.
    winding_up: bool = False  # Stand-ins are finishing the match, a deal at each step.
    winner: int | None = None
    payouts: tuple[tuple[int, int], ...] = ()  # The prize; in version 1, also the last pot.
    balances: dict[int, int] = field(default_factory=dict)  # Its members', as it closed.
    night: NightPlace | None = None
    ready: tuple[int, ...] = ()  # At a night's table: those who have opened their hands.
    hurried_at: float | None = None  # When the night's other tables began to wait for it.
    pauses: dict[Pause, float] = field(default_factory=dict)  # Each with when it began.

    @property
    def game(self) -> GameSpec[Any]:
        return game_of(self.options.rules)

    @property
    def is_over(self) -> bool:
        """Whether it is closed, or will be in a moment."""
        return self.stage is Stage.CLOSED or self.winding_up

    @property
    def is_for_markers(self) -> bool:
        return not self.options.practice and self.night is None

    @property
    def offers_hints(self) -> bool:
        return self.options.practice and self.options.hints and self.game.search_model is not None

    @property
    def is_private(self) -> bool:
        """Whether it is one person's game in a private message. See `private_games.py`."""
        return self.id < 0

    @property
    def people(self) -> tuple[int, ...]:
        """Every member who is seated, or waiting for the next deal."""
        return tuple([player for player in self.players if player > 0])

    @property
    def players(self) -> tuple[int, ...]:
        """Those people, and the computers."""
        return (*[seat.player for seat in self.seats], *self.waiting)

    @property
    def is_paused(self) -> bool:
        return Pause.HOST in self.pauses

    @property
    def awaited(self) -> Turn | None:
        """The turn, if it is a person who must take it."""
        return self.turn if self.turn and self.turn.mover is Mover.PERSON else None

    @property
    def everyone_named(self) -> set[int]:
        """Every member whom this table's messages may mention."""
        departed = (departure.player for departure in self.departures)
        past = (player for changes in self.sheet for player in changes)
        return set(filter(is_person, (self.host, *self.people, *departed, *past)))

    def account_of(self, player: int | None) -> int:
        """Whose markers a player plays with. `None` is the pot."""
        return self.id if player is None else player if is_person(player) else self.house

    def shared_after(self, deal_number: int) -> list[ShareOut]:
        return [each for each in self.share_outs if each.after_deal == deal_number]

    def seat_of(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def is_away(self, player: int | None) -> bool:
        return any(seat.away and seat.player == player for seat in self.seats)


def is_person(player: int) -> bool:
    return player > 0
