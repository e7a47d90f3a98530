"""Everything that can be asked of a table, and the reasons for saying no."""

from dataclasses import dataclass

from bot.tables.table import Ending, Ping, TurnKey
from engine.ai.advice import Level
from engine.core.moves import Move
from engine.core.rules import RuleValue


class Tap:
    """A command given by a member."""


@dataclass(frozen=True)
class SitDown(Tap): ...


@dataclass(frozen=True)
class Leave(Tap):
    confirmed: bool = False


@dataclass(frozen=True)
class ComeBack(Tap): ...


@dataclass(frozen=True)
class Touch(Tap):
    """A look at a hand or a dialog: no move, but the table is not idle."""


@dataclass(frozen=True)
class AddComputer(Tap): ...


@dataclass(frozen=True)
class RemovePlayer(Tap):
    player: int


@dataclass(frozen=True)
class SetRule(Tap):
    rule: str
    value: RuleValue


@dataclass(frozen=True)
class SetPreset(Tap):
    preset: str


@dataclass(frozen=True)
class SetLevel(Tap):
    level: Level


@dataclass(frozen=True)
class Start(Tap): ...


@dataclass(frozen=True)
class MakeMove(Tap):
    """Good for one deal, after so many moves by this seat. A call needs no count."""

    deal_number: int
    moves_made: int | None
    move: Move


@dataclass(frozen=True)
class NextDeal(Tap):
    after: int | None = None


@dataclass(frozen=True)
class End(Tap): ...


@dataclass(frozen=True)
class Wake:
    """The table's next wake-up is due. `thought` is an expert's move for that turn."""

    thought: tuple[TurnKey, Move] | None = None


@dataclass(frozen=True)
class Resume:
    """Play was impossible from `since` until now."""

    since: float


@dataclass(frozen=True)
class SetBlocked:
    blocked: bool


@dataclass(frozen=True)
class WindUp:
    ending: Ending


@dataclass(frozen=True)
class Posted:
    message_id: int


@dataclass(frozen=True)
class Pinged:
    ping: Ping


Command = Tap | Wake | Resume | SetBlocked | WindUp | Posted | Pinged


class ConfirmFirst(Exception):
    """Markers ride on the seat that is being left."""
