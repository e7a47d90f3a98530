"""A card night's state. People are account numbers, and times are Unix seconds."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.domain.items import NIGHT, Item
from bot.domain.nights.times import WeeklySlot
from bot.domain.tables.options import Options
from bot.domain.tables.table import Ending, NightPlace, Tally

TABLE_SIZE = 4
FEWEST_PEOPLE, MOST_PEOPLE = 4, 64
DEFAULT_ROUNDS, MOST_ROUNDS = 3, 6
MOST_DEALS = 32
LATEST_START_MINUTES = 7 * 24 * 60


class Score(NamedTuple):
    """What one person had from one table."""

    points: int  # For their place. Members read "stars", since the Russian game has points too.
    result: int  # Markers won, or points written off. More is better.
    tally: Tally = Tally()


@dataclass(frozen=True, slots=True)
class NightTable:
    """One table of one round. It is opened as soon as it has a thread."""

    people: tuple[int, ...]
    table_id: int | None = None
    moved: bool = False  # Its first thread was out of reach.
    ending: Ending | None = None
    scores: dict[int, Score] = field(default_factory=dict)
    awaits_verdict: bool = False  # It has ended, but its tallies, which break ties, are not final.


class NextNight(NamedTuple):
    """The weekly night that was planned when another ended."""

    id: int
    starts_at: float


class NightEnding(StrEnum):
    """Why a night ended."""

    FINISHED = "finished"
    ENDED_EARLY = "ended_early"  # By its organiser, with a champion.
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"  # Too few had signed up by its scheduled time.
    TOO_FEW_HERE = "too_few_here"  # Too few of them had answered the roll call.
    MISSED = "missed"  # The bot was down at that time.
    LAPSED = "lapsed"  # Nobody started it.
    DESERTED = "deserted"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True, kw_only=True, slots=True)
class Night:
    """A card night: its options, its entrants, and the tables of each round so far."""

    id: int = 0
    number: int = 0  # Counts the server's nights, to keep the names of threads unique.
    guild_id: int
    channel_id: int
    parent_id: int  # The channel in which its threads are made.
    language: str
    options: Options
    planned_rounds: int
    organiser: int = 0  # A weekly night has none: it is the managers'.
    opened_at: float  # When it was called, or last moved.
    starts_at: float | None = None
    is_weekly: bool = False  # It is one of the server's weekly nights, and earns season points.
    weekly: WeeklySlot | None = None  # If it has one, next week's night is planned when it ends.
    followed_by: NextNight | None = None
    moves: int = 0  # How often its time has been changed.
    roll_call: bool = False  # It is about to start, and its entrants are to tap I'm here.
    announced_at: float = 0  # When its message was last due to be posted anew.
    entrants: tuple[int, ...] = ()  # In the order that they signed up.
    withdrawn: tuple[int, ...] = ()  # Entrants who keep their points, but are seated no more.
    removed: tuple[int, ...] = ()  # People whom the organiser has put out. They cannot return.
    seen_at: dict[int, float] = field(
        default_factory=dict
    )  # Each one's latest tap, until it starts.
    rounds: tuple[tuple[NightTable, ...], ...] = ()
    threads: dict[int, int] = field(default_factory=dict)  # By table number, for every round.
    threads_made: tuple[int, ...] = ()
    paused_at: float | None = None
    pauses_taken: int = 0
    is_cut_short: bool = False  # Stand-ins are finishing its tables, and then it ends.
    ending: NightEnding | None = None

    @property
    def item(self) -> Item:
        """The key under which the night's timers and live message are stored."""
        return Item(self.guild_id, NIGHT, self.id)

    @property
    def is_planned(self) -> bool:
        """Whether it is waiting for its set time."""
        return self.starts_at is not None and not (self.rounds or self.ending)

    @property
    def active(self) -> list[int]:
        """The entrants who have not withdrawn."""
        return [person for person in self.entrants if person not in self.withdrawn]

    @property
    def tables(self) -> dict[int, NightTable]:
        """The tables of the latest round, by table number, counting from 1."""
        return dict(enumerate(self.rounds[-1] if self.rounds else (), start=1))

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) == self.planned_rounds

    @property
    def is_scored(self) -> bool:
        return any(table.scores for tables in self.rounds for table in tables)

    @property
    def threads_wanted(self) -> list[int]:
        """The numbers of the tables that cannot open until they get a thread."""
        unopened = (n for n, table in self.tables.items() if not (table.table_id or table.ending))
        return [] if self.ending else [number for number in unopened if number not in self.threads]

    def table_of(self, person: int | None) -> int | None:
        """The number of the table at which somebody is still to finish this round."""
        playing = (n for n, t in self.tables.items() if person in t.people and not t.ending)
        return None if self.ending else next(playing, None)

    def has_seated(self, person: int) -> bool:
        """Whether somebody has a seat in the latest round, even if its table has finished."""
        return any(person in table.people for table in self.tables.values())

    def place(self, number: int) -> NightPlace:
        """What the table with this number is told about its night and round."""
        return NightPlace(self.id, self.channel_id, len(self.rounds), self.planned_rounds, number)


@dataclass(frozen=True, slots=True)
class NightEnded:
    """The event of a night's end, however that came about."""

    night: Night
