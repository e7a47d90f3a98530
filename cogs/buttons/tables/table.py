"""The buttons on a table's public message and in its dialogs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from bot.domain.tables.table import CLOCKS, MAX_DEALS, MAX_STAKE
from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName, one_of, read_number
from cogs.buttons.rules_editor import RulesEditField


@dataclass(frozen=True)
class TableButton(Button):
    """The base class of the buttons that name a table."""

    table_id: int


class SitButton(TableButton):
    """Takes a seat."""

    kind = "sit"


class LeaveButton(TableButton):
    """Leaves the table, or asks first if that has a cost."""

    kind = "leave"


@dataclass(frozen=True)
class ConfirmLeaveButton(TableButton):
    """Leaves the table after the question."""

    kind = "leave_confirmed"
    others_stay: bool  # Whether anybody else was present when the question was asked.


@dataclass(frozen=True)
class GiveUpSeatButton(TableButton):
    """Leaves the table from any channel."""

    kind = "give_up_seat"
    confirmed: bool
    others_stay: bool | None = None  # As in `ConfirmLeaveButton`.

    def __post_init__(self) -> None:
        if self.confirmed and self.others_stay is None:
            raise ValueError("a confirmation must say whether others stay")


class AddComputerButton(TableButton):
    """Seats a computer player."""

    kind = "add_computer"


class ChooseRemovalButton(TableButton):
    """Asks the host which player to remove."""

    kind = "choose_removal"


@dataclass(frozen=True)
class RemoveButton(TableButton):
    """Removes a player."""

    kind = "remove"
    player: int


class LevelButton(TableButton):
    """Changes the computer players to the next level of skill."""

    kind = "level"


@dataclass(frozen=True)
class TableRulesButton(TableButton):
    """Opens or uses the editor of the table's house rules."""

    kind = "table_rules"
    edit: RulesEditField | None = None


class StartButton(TableButton):
    """Starts the game."""

    kind = "start"


class OpenHandButton(TableButton):
    """Shows the player their hand."""

    kind = "hand"


class NextDealButton(TableButton):
    """Starts the next deal, from the public message."""

    kind = "next_deal"


class EndButton(TableButton):
    """Ends the game, or asks first."""

    kind = "end"


class ConfirmEndButton(TableButton):
    """Ends the game after the question."""

    kind = "end_confirmed"


class RematchButton(TableButton):
    """Opens a new table with the options of a closed one."""

    kind = "rematch"


class ResumeButton(TableButton):
    """Resumes a paused game."""

    kind = "resume"


class LastDealButton(TableButton):
    """Shows the receipt of the latest deal."""

    kind = "last_deal"


class ManageTask(StrEnum):
    """What a button of the host's dialog does. The values are part of its id."""

    COMPUTER = "computer"
    DEALS = "deals"
    PAUSE = "pause"
    RESUME = "resume"
    LOCK = "lock"
    UNLOCK = "unlock"
    HAND_OVER = "hand_over"


@dataclass(frozen=True)
class ManageButton(TableButton):
    """Opens the host's dialog, or carries out one of its tasks."""

    kind = "manage"
    task: ManageTask | None = None
    subject: int | None = None  # The new host, or the number of deals to which more are added.


@dataclass(frozen=True)
class NewTableButton(Button):
    """Opens another table with these options."""

    kind = "new_table"
    game: GameName
    practice: bool
    deals: Annotated[int, one_of(range(1, MAX_DEALS + 1), read_number)]
    clock: Annotated[int, one_of(CLOCKS, read_number)]
    stake: Annotated[int, one_of(range(MAX_STAKE + 1), read_number)]
