"""The buttons on a table's public message and in its dialogs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from bot.domain.tables.options import CLOCKS, MAX_DEALS, MAX_STAKE
from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName, Tag, one_of, read_number
from cogs.buttons.rules_editor import RulesEditField


@dataclass(frozen=True)
class TableButton(Button):
    """The base class of the buttons that name a table."""

    table_id: int


@dataclass(frozen=True)
class SitButton(TableButton):
    """Takes a seat."""

    kind = "sit"
    terms_number: int | None = None  # Left out until the lobby has been made dearer.


class LeaveButton(TableButton):
    """Leaves the table, or asks first if that has a cost."""

    kind = "leave"


@dataclass(frozen=True)
class ConfirmLeaveButton(TableButton):
    """Leaves the table after the question."""

    kind = "leave_confirmed"
    stamp: int  # Of the question. See `Question.stamp`.


@dataclass(frozen=True)
class GiveUpSeatButton(TableButton):
    """Leaves the table from any channel."""

    kind = "give_up_seat"
    stamp: int | None = None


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
    stamp: int | None = None


@dataclass(frozen=True)
class StandInButton(TableButton):
    """Lets a stand-in play for somebody who keeps a table with no clock waiting."""

    kind = "stand_in"
    player: int


class Setting(StrEnum):
    """What the lobby's Settings can change. The values are part of a button's id."""

    GAME = "game"
    CLOCK = "clock"
    DEALS = "deals"
    MARKERS = "markers"
    STAKE = "stake"
    HINTS = "hints"


@dataclass(frozen=True)
class TableSettingsButton(TableButton):
    """Opens the lobby's Settings, or the choices of one setting, or makes one of those."""

    kind = "table_settings"
    setting: Setting | None = None
    value: str | None = None
    step: Tag | None = None  # Set on the buttons that add or subtract, after which the page stays.


class LevelButton(TableButton):
    """Changes the computer players to the next level of skill."""

    kind = "level"


@dataclass(frozen=True)
class TableRulesButton(TableButton):
    """Opens or uses the editor of the table's house rules."""

    kind = "table_rules"
    edit: RulesEditField | None = None


@dataclass(frozen=True)
class StartButton(TableButton):
    """Starts the game."""

    kind = "start"
    stamp: int | None = None


class OpenHandButton(TableButton):
    """Shows the player their hand."""

    kind = "hand"


class NextDealButton(TableButton):
    """Starts the next deal, from the public message."""

    kind = "next_deal"


class EndButton(TableButton):
    """Ends the game, or asks first."""

    kind = "end"


@dataclass(frozen=True)
class ConfirmEndButton(TableButton):
    """Ends the game after the question."""

    kind = "end_confirmed"
    stamp: int | None = None


class RematchButton(TableButton):
    """Opens a new table with the options of a closed one."""

    kind = "rematch"


class ResumeButton(TableButton):
    """Resumes a paused game."""

    kind = "resume"


class LastDealButton(TableButton):
    """Shows the receipt of the latest deal."""

    kind = "last_deal"


class HostTask(StrEnum):
    """What one of the host's buttons does. The values are part of its id."""

    DEALS = "deals"
    PAUSE = "pause"
    RESUME = "resume"
    LOCK = "lock"
    UNLOCK = "unlock"
    HAND_OVER = "hand_over"


@dataclass(frozen=True)
class MenuButton(TableButton):
    """Opens the Menu, or in a lobby its Settings, and first carries out any task of the host's."""

    kind = "manage"
    task: HostTask | None = None
    subject: int | None = None  # The new host, or the number of deals to which more are added.


@dataclass(frozen=True)
class NewTableButton(Button):
    """Opens another table with these options."""

    kind = "new_table"
    game: GameName
    without_markers: bool
    deals: Annotated[int, one_of(range(MAX_DEALS + 1), read_number)]  # 0 for the default.
    clock: Annotated[int, one_of(CLOCKS, read_number)]
    stake: Annotated[int, one_of(range(MAX_STAKE + 1), read_number)]
    hints: bool | None = None  # Left out if they follow from the markers.
