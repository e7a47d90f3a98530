"""The question and the verdict of **Try again**."""

from bot.domain.learning.private_games import PrivateGame
from cogs.screens.markup import small
from cogs.screens.renderer import Renderer


def question_or_verdict(renderer: Renderer, game: PrivateGame) -> list[str]:
    """Ask for a better move, and once a move is made, say whether it was right and why."""
    if game.second_try is None:
        return []
    (first, ruling), tr = game.second_try, renderer.tr
    adviser = renderer.adviser(game.view.public)
    if ruling is None:
        question = tr("retry-question", move=adviser.named(first.move))
        return [f"❓ {question}", small(tr("retry-afresh"))]
    better, why = adviser.named(ruling.better.move), adviser.why(ruling.why, ruling.worse)
    aside = small(tr("retry-luck-aside")) if game.deal.finished else ""
    if ruling.grade is None:
        return [tr("retry-right", move=better, why=why), aside]
    made, fault = adviser.named(ruling.worse.move), adviser.fault(ruling.grade, ruling.worse)
    answer = tr("review-better", move=better, why=why)
    return [tr("retry-wrong", move=made, fault=fault), f"💡 {answer}", aside]
