"""A table's state. It holds no cards: those are in the deal, which is stored beside it.

`Table` and its parts are immutable, and are changed with `dataclasses.replace`, whose arguments
mypy checks. Times are Unix seconds. `players.py` says how players are numbered.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from bot.domain.ratings import JudgedDeal
from bot.domain.tables.options import Options
from bot.domain.tables.players import is_person
from engine.games.registry import game_of
from engine.games.spec import GameSpec


class Stage(StrEnum):
    """Where a table is in its life. It rests between deals."""

    LOBBY = "lobby"
    PLAYING = "playing"
    RESTING = "resting"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place at a table."""

    player: int
    score: int = 0  # Markers or points, as the last deal left them.
    passes: int = 0  # Deals sat out in a row.
    timeouts: int = 0  # Turns missed in a row.
    away: bool = False  # A stand-in makes their moves.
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
    hurried: bool = False  # Its player is due a ping: time is short, or a minute has passed.
    overdue: bool = False  # With no clock, the others have waited long enough for a stand-in.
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
    TERMS_CHANGED = "terms_changed"  # The lobby became dearer, and they have yet to agree.


@dataclass(frozen=True, slots=True)
class Departure:
    """A member who has lost their seat. `may_return_at` is the time of a top-up that they need."""

    player: int
    exit: Exit
    may_return_at: float | None = None


class ShareReason(StrEnum):
    """Why a pot is shared."""

    PLAYERS = "players"  # Somebody comes or goes.
    CLOSING = "closing"
    FRESH_POT = "fresh_pot"  # The house rule.
    UNRECORDED = "unrecorded"


@dataclass(frozen=True, slots=True)
class ShareOut:
    """A pot that was shared after a deal, and the antes that were paid into it first."""

    after_deal: int
    antes: dict[int, int]
    shares: dict[int, int]
    is_equal: bool = True  # Whether the deal's players share alike, but for odd markers.
    reason: ShareReason = ShareReason.UNRECORDED

    def net(self, player: int) -> int:
        return self.shares.get(player, 0) - self.antes.get(player, 0)


class Tally(NamedTuple):
    """The expert's totals for one player at one table, in markers or in the chance of winning."""

    decisions: int = 0  # How many they made in person.
    cost: float = 0.0  # What those decisions lost against the best ones.
    luck: float = 0.0  # How much better than average their hands were.


class Ending(StrEnum):
    """Why a table closes."""

    PLAYED_OUT = "played_out"
    EMPTY_POT = "empty_pot"
    WON = "won"
    HOST = "host"
    ABANDONED = "abandoned"
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    ADMIN = "admin"
    OUT_OF_TIME = "out_of_time"  # The other tables of its card night had waited long enough.
    CUT_SHORT = "cut_short"  # Its night was ended early, and its places count.
    NIGHT_OVER = "night_over"
    RESTORED = "restored"  # In a restored backup, it seated somebody who had been erased since.


@dataclass(frozen=True, slots=True)
class NightPlace:
    """Where a table stands in a card night. Rounds and tables are counted from 1."""

    night_id: int
    channel_id: int  # The channel in which the night's standings are posted.
    round: int
    rounds: int
    number: int

    @property
    def is_final(self) -> bool:
        return self.rounds > 1 and self.round == self.rounds and self.number == 1


@dataclass(frozen=True, kw_only=True, slots=True)
class Hosting:
    """Who the host is, and what they have decided."""

    host: int
    locked: bool = False  # No newcomer may sit down.
    barred: tuple[int, ...] = ()  # Members who were removed from this table or the one before.
    barred_before: tuple[int, ...] = ()  # Those from the one before, who may play the rematch.
    rules_changed_at: float = 0  # The last change of the options while others were seated.
    terms_number: int = 0  # Counts the changes that made the table dearer.
    pauses_taken: int = 0


@dataclass(frozen=True, kw_only=True, slots=True)
class Seating:
    """Who is coming and going, and who deals next."""

    next_dealer: int = 0  # An index into `Table.seats`.
    waiting: tuple[int, ...] = ()  # Players who get a seat at the next deal.
    arrivals: tuple[int, ...] = ()  # `Table.everyone_named`, in the order that they first sat.
    departures: tuple[Departure, ...] = ()  # Since the last deal was dealt.
    topped_up: tuple[int, ...] = ()  # Members whose top-up is announced until the next deal.
    seen_at: dict[int, float] = field(default_factory=dict)  # In the lobby: each one's latest tap.
    gathering: bool = False  # Start has been tapped, and the first deal waits for somebody.
    ready: tuple[int, ...] = ()  # Members who have shown that they are here. See `gathering.py`.


@dataclass(frozen=True, kw_only=True, slots=True)
class Timing:
    """The moments from which a table's waits are counted. A pause moves them all on."""

    touched_at: float  # A member's latest tap.
    host_touched_at: float  # The host's latest tap.
    rested_at: float = 0  # When the last deal ended, or the gathering began.
    hurried_at: float | None = None  # When the night's other tables began to wait for this one.


@dataclass(frozen=True, kw_only=True, slots=True)
class Pot:
    """The markers that a table holds between deals. See `pots.py`."""

    markers: int = 0  # What the last deal left, or the stakes of a match.
    # The deal after which the rounds of antes began. None if nobody owes an ante for a round.
    rounds_from: int | None = 0
    share_outs: tuple[ShareOut, ...] = ()
    loans: dict[int, int] = field(default_factory=dict)  # In all, by player. See `loans.py`.


@dataclass(frozen=True, kw_only=True, slots=True)
class Conduct:
    """How the players have played: whether in person, and how well. See `judging.py`."""

    timed_out: tuple[int, ...] = ()  # Members who have run out of time in this deal.
    moved_in_person: bool = True  # Some member has made a move of their own in this deal.
    judged: dict[int, JudgedDeal] = field(default_factory=dict)  # This deal, by member.
    own_moves: tuple[int, ...] = ()  # The indexes of this deal's moves that were made in person.
    # At a card night, for each member: the choices that were made for them, less their own.
    choices_missed: dict[int, int] = field(default_factory=dict)
    unjudged: tuple[int, ...] = ()  # The finished deals that `tallies` lacks so far.
    tallies: dict[int, Tally] = field(default_factory=dict)  # All deals. Secret until it closes.


@dataclass(frozen=True, kw_only=True, slots=True)
class Closing:
    """Why a table closes, and with what result."""

    ending: Ending | None = None  # Set ahead of closing when the deal in hand is to be the last.
    winding_up: bool = False  # Stand-ins are finishing the match. It takes a step for each deal.
    winner: int | None = None
    prize: int = 0  # The markers that the winner was paid.
    balances: dict[int, int] = field(default_factory=dict)  # Each member's, as the table closed.


TablePart = Hosting | Seating | Timing | Pot | Conduct | Closing


@dataclass(frozen=True, kw_only=True)
class Table:
    """Everything about one table except its cards. A step replaces it with a new one."""

    id: int  # Also the account number of its pot.
    house: int  # The server's own account.
    guild_id: int
    channel_id: int
    language: str
    options: Options
    night: NightPlace | None = None

    stage: Stage = Stage.LOBBY
    seats: tuple[Seat, ...] = ()
    deal_number: int = 0
    lineup: tuple[int, ...] = ()  # The player in each seat of the current or last deal.
    turn: Turn | None = None
    sheet: tuple[dict[int, int], ...] = ()  # For each finished deal, each player's change of score.
    pauses: dict[Pause, float] = field(default_factory=dict)  # Each with the time that it began.

    hosting: Hosting
    timing: Timing
    seating: Seating = field(default_factory=Seating)
    pot: Pot = field(default_factory=Pot)
    conduct: Conduct = field(default_factory=Conduct)
    closing: Closing = field(default_factory=Closing)

    @cached_property
    def game(self) -> GameSpec[Any]:
        return game_of(self.options.rules)

    @property
    def host(self) -> int:
        return self.hosting.host

    @property
    def barred(self) -> tuple[int, ...]:
        return self.hosting.barred

    @property
    def touched_at(self) -> float:
        return self.timing.touched_at

    @property
    def hurried_at(self) -> float | None:
        return self.timing.hurried_at

    @property
    def share_outs(self) -> tuple[ShareOut, ...]:
        return self.pot.share_outs

    @property
    def ending(self) -> Ending | None:
        return self.closing.ending

    @property
    def winding_up(self) -> bool:
        return self.closing.winding_up

    @property
    def is_over(self) -> bool:
        """Whether it is closed, or will be in a moment."""
        return self.stage is Stage.CLOSED or self.winding_up

    @property
    def awaits_verdict(self) -> bool:
        """Whether it is closed, but the expert has yet to judge some of its deals."""
        return self.stage is Stage.CLOSED and bool(self.conduct.unjudged)

    @property
    def is_gathering(self) -> bool:
        """Whether the first deal only waits for the players to show that they are here."""
        return self.stage is Stage.LOBBY and (self.night is not None or self.seating.gathering)

    @property
    def is_rated(self) -> bool:
        """Whether its deals count for members' ratings and statistics."""
        return not self.options.hints and not self.is_private

    @property
    def is_private(self) -> bool:
        """Whether it is one person's private game, which has no channel."""
        return not self.channel_id

    @cached_property
    def people(self) -> tuple[int, ...]:
        """Every member who is seated, or waiting for the next deal."""
        return tuple(filter(is_person, self.players))

    @cached_property
    def players(self) -> tuple[int, ...]:
        """Every member and computer that is seated, or waiting for the next deal."""
        seated = [seat.player for seat in self.seats]
        return (*seated, *self.seating.waiting)

    @property
    def is_paused(self) -> bool:
        """Whether the host, or a night's organiser, has paused the game."""
        return Pause.HOST in self.pauses

    @cached_property
    def awaited(self) -> Turn | None:
        """The turn, if it is a person who must take it."""
        return self.turn if self.turn and self.turn.mover is Mover.PERSON else None

    @property
    def everyone_named(self) -> set[int]:
        """Every member whom this table's messages may mention."""
        departed = (departure.player for departure in self.seating.departures)
        past = (player for changes in self.sheet for player in changes)
        return set(filter(is_person, (self.host, *self.people, *departed, *past)))

    def account_of(self, player: int | None) -> int:
        """The account whose markers a player plays with. `None` stands for the pot."""
        if player is None:
            return self.id
        return player if is_person(player) else self.house

    def shared_after(self, deal_number: int) -> list[ShareOut]:
        return [each for each in self.share_outs if each.after_deal == deal_number]

    def net_shared(self, player: int, deal_number: int) -> int:
        """What a player gained or lost by the sharing of the pot after a deal."""
        return sum(each.net(player) for each in self.shared_after(deal_number))

    def seat_of(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def departure_of(self, player: int | None) -> Departure | None:
        return next((each for each in self.seating.departures if each.player == player), None)

    def departed(self, how: Exit) -> list[int]:
        return [each.player for each in self.seating.departures if each.exit is how]

    def is_away(self, player: int | None) -> bool:
        return any(seat.away and seat.player == player for seat in self.seats)
