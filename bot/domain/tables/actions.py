"""Everything that can be asked of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.domain.tables.table import Ending, Tally, TurnKey
from engine.ai.advice import Level
from engine.core.moves import Move
from engine.core.rules import RuleValue


class MemberAction:
    """An action that a member asks for."""


class SitDown(MemberAction): ...


@dataclass(frozen=True)
class Leave(MemberAction):
    confirmed: bool = False
    not_last: bool = False  # Confirmed on the understanding that others stay.


class ComeBack(MemberAction): ...


class Touch(MemberAction):
    """A member opened their hand or a dialog, which shows that the table is not idle."""


class HostAction(MemberAction):
    """A power that the host has in the lobby and in play."""


class AddComputer(HostAction): ...


@dataclass(frozen=True)
class AddDeals(HostAction):
    beyond: int | None = None  # The number of deals that its button was drawn for.


class PauseGame(HostAction): ...


@dataclass(frozen=True)
class HandOver(HostAction):
    player: int


@dataclass(frozen=True)
class SetLocked(HostAction):
    locked: bool


class Unpause(MemberAction): ...


@dataclass(frozen=True)
class RemovePlayer(HostAction):
    player: int


@dataclass(frozen=True)
class SetRule(MemberAction):
    rule: str
    value: RuleValue


@dataclass(frozen=True)
class SetPreset(MemberAction):
    preset: str


@dataclass(frozen=True)
class SetLevel(MemberAction):
    level: Level


class Start(MemberAction): ...


@dataclass(frozen=True)
class MakeMove(MemberAction):
    """A move in a deal.

    `deal_number` and `moves_made`, the count of this seat's moves, say which position its button
    was drawn for, so that a stale tap is refused. With `moves_made=None` only the deal is checked.
    """

    deal_number: int
    moves_made: int | None
    move: Move


@dataclass(frozen=True)
class NextDeal(MemberAction):
    after: int | None = None


@dataclass(frozen=True)
class End(MemberAction):
    confirmed: bool = False


@dataclass(frozen=True)
class Wake:
    """A wake-up that is due. `expert_moves` has what the expert has chosen for coming turns."""

    expert_moves: Mapping[TurnKey, Move] = field(default_factory=dict)


@dataclass(frozen=True)
class AddVerdict:
    """The expert's tallies for one finished deal."""

    deal_number: int
    tallies: Mapping[int, Tally]


class EndStall:
    """A step that does nothing but restart the clocks of a stalled table."""


@dataclass(frozen=True)
class SetCanPost:
    allowed: bool


@dataclass(frozen=True)
class WindUp:
    """Close the table now, once stand-ins have finished what is being played."""

    ending: Ending


@dataclass(frozen=True)
class FollowNight:
    """What a table's card night asks of it."""

    paused: bool
    hurried: bool


Action = MemberAction | Wake | AddVerdict | EndStall | SetCanPost | WindUp | FollowNight
