"""The buttons that lead to practice, the guide, a review, the daily and the ratings."""

from bot.domain.learning.lessons import LESSONS
from bot.domain.ratings import ANCHORS
from bot.i18n.localizer import Localizer
from cogs.buttons.learning import DailyButton, GuideButton, PracticeButton, ReviewButton
from cogs.buttons.reports import RatingButton
from cogs.screens.components import Part, Style, button
from cogs.screens.renderer import RenderContext


def practice_button(tr: Localizer, game: str | None = None) -> Part:
    return button(tr("button-practice"), PracticeButton(game), Style.GOOD)


def guide_button(tr: Localizer, game: str) -> Part | None:
    return button(tr("button-guide"), GuideButton(game)) if game in LESSONS else None


def review_button(ctx: RenderContext) -> Part | None:
    """Build the button that reviews the last deal, or None if the game has no expert."""
    table = ctx.table
    target = ReviewButton(table.id, table.deal_number)
    return button(ctx.tr("button-review"), target) if table.game.search_model else None


def daily_button(tr: Localizer, game: str) -> Part:
    return button(tr("button-daily"), DailyButton(game), Style.PRIMARY)


def rating_button(tr: Localizer, game: str) -> Part | None:
    target = RatingButton(game)
    return button(tr("button-rating"), target) if game in ANCHORS else None
