"""The buttons that lead to practice, the guide, the daily and a review."""

from dataclasses import dataclass
from typing import Annotated

from bot.domain.learning.lessons import LESSONS
from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName, one_of
from engine.ai.advice import Level


@dataclass(frozen=True)
class PracticeButton(Button):
    """Continues the unfinished practice game, or begins one."""

    kind = "practice"
    game: GameName | None = None
    level: Level | None = None
    players: int | None = None


@dataclass(frozen=True)
class NewPracticeButton(Button):
    """Begins a practice game in place of the unfinished one."""

    kind = "new_practice"
    game: GameName
    level: Level
    players: int


@dataclass(frozen=True)
class GuideButton(Button):
    """Opens the guided deals that teach a game, where they were left."""

    kind = "guide"
    # Without one, it is the usual game of whoever taps.
    game: Annotated[str, one_of(LESSONS)] | None = None


@dataclass(frozen=True)
class DailyButton(Button):
    """Opens today's daily."""

    kind = "daily"
    game: GameName | None = None  # Without one, it is the member's usual game.


@dataclass(frozen=True)
class DailyResultButton(Button):
    """Shows the result of a finished daily."""

    kind = "daily_result"
    daily_id: int


@dataclass(frozen=True)
class ExpertsDealButton(Button):
    """Shows how the expert played one deal of a finished daily."""

    kind = "experts_deal"
    daily_id: int
    deal_number: int


@dataclass(frozen=True)
class ShareDailyButton(Button):
    """Posts the result of a daily in the channel."""

    kind = "share"
    daily_id: int


@dataclass(frozen=True)
class ReviewButton(Button):
    """Reviews a deal of a table or of a private game."""

    kind = "review"
    table_id: int
    deal_number: int


@dataclass(frozen=True)
class ReviewPastButton(Button):
    """Reviews a kept deal, from its replay."""

    kind = "review_past"
    deal_id: int


@dataclass(frozen=True)
class FiguresButton(Button):
    """Shows the figures behind the summary of a closed table or a practice game."""

    kind = "figures"
    table_id: int


@dataclass(frozen=True)
class ReviewFiguresButton(Button):
    """Shows the figures behind a review."""

    kind = "review_figures"
    source: int  # As in `RetryButton`.
    deal_number: int


@dataclass(frozen=True)
class ReviewAnswerButton(Button):
    """Draws a review again, with the better move for one more of its mistakes."""

    kind = "review_answer"
    source: int  # As in `RetryButton`.
    deal_number: int
    answered: int  # A bit for each mistake whose answer is shown.


@dataclass(frozen=True)
class ChallengeButton(Button):
    """Posts a reviewed deal in the channel, for others to play."""

    kind = "challenge"
    source: int  # As in `RetryButton`.
    deal_number: int


@dataclass(frozen=True)
class PlayChallengeButton(Button):
    """Begins a member's one attempt at a challenge, or shows it again."""

    kind = "play_challenge"
    challenge_id: int


@dataclass(frozen=True)
class RetryButton(Button):
    """Plays a reviewed deal again from one of its moves."""

    kind = "retry"
    source: int  # The id of a kept deal, or if negative of a private game.
    deal_number: int
    move_number: int
