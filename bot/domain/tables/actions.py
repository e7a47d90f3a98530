"""Everything that can be asked of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.domain.tables.house_rules import HouseRules
from bot.domain.tables.table import Ending, Tally, TurnKey
from engine.ai.advice import Level
from engine.core.moves import Move
from engine.core.rules import RuleValue


class MemberAction:
    """An action that a member asks for."""


@dataclass(frozen=True, kw_only=True)
class Confirmable(MemberAction):
    """An action that may first raise a `Question`. See `questions.py`."""

    answers: int | None = None  # The stamp of the question that the member has confirmed.
    confirmed: bool = False  # It is carried out whatever the question would be.


@dataclass(frozen=True)
class SitDown(MemberAction):
    terms_number: int | None = None  # The terms that its button was drawn for, if they matter.


class Leave(Confirmable): ...


@dataclass(frozen=True)
class CallStandIn(MemberAction):
    """Let a stand-in play for somebody who has kept a table with no clock waiting."""

    player: int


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
class RemovePlayer(HostAction, Confirmable):
    player: int


class OptionChange(MemberAction):
    """A change of the table's options, which its host may make in the lobby."""


@dataclass(frozen=True)
class SetGame(OptionChange):
    rules: HouseRules  # The new game's, with the server's house rules.


@dataclass(frozen=True)
class SetClock(OptionChange):
    seconds: int


@dataclass(frozen=True)
class SetDeals(OptionChange):
    deals: int | None  # None for one round.


@dataclass(frozen=True)
class SetMarkers(OptionChange):
    real: bool


@dataclass(frozen=True)
class SetStake(OptionChange):
    markers: int


@dataclass(frozen=True)
class SetHints(OptionChange):
    offered: bool


@dataclass(frozen=True)
class SetLevel(OptionChange):
    level: Level


@dataclass(frozen=True)
class SetRule(OptionChange):
    rule: str
    value: RuleValue


@dataclass(frozen=True)
class SetPreset(OptionChange):
    preset: str


class Start(Confirmable): ...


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


class End(Confirmable): ...


@dataclass(frozen=True)
class Wake:
    """A wake-up that is due. `expert_moves` has what the expert has chosen for coming turns."""

    expert_moves: Mapping[TurnKey, Move] = field(default_factory=dict)


@dataclass(frozen=True)
class AddVerdict:
    """The expert's tallies for one finished deal."""

    deal_number: int
    tallies: Mapping[int, Tally]


@dataclass(frozen=True)
class LeftServer:
    """Discord says that a player is no longer a member of the server."""

    player: int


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


@dataclass(frozen=True)
class RemoveFromNight:
    """A player has been put out of the table's card night."""

    player: int


Action = (
    MemberAction
    | Wake
    | AddVerdict
    | LeftServer
    | EndStall
    | SetCanPost
    | WindUp
    | FollowNight
    | RemoveFromNight
)
