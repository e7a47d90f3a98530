"""The buttons of a drill. None of them names a card, or says which answer is right."""

from dataclasses import dataclass
from typing import Annotated

from bot.domain.ratings import ANCHORS
from cogs.buttons.base import Button
from cogs.buttons.field_types import one_of

JudgedGame = Annotated[str, one_of(ANCHORS)]


@dataclass(frozen=True)
class DrillButton(Button):
    """Goes on with the unfinished drill, or begins one."""

    kind = "drill"
    game: JudgedGame


@dataclass(frozen=True)
class DrillAnswerButton(Button):
    """Chooses the first or the second move of a question."""

    kind = "drill_answer"
    game: JudgedGame
    drill_id: int
    number: int
    is_second: bool


@dataclass(frozen=True)
class DrillNextButton(Button):
    """Asks the drill's next question."""

    kind = "drill_next"
    game: JudgedGame
    drill_id: int
