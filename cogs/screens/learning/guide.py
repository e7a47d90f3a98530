"""What a lesson of the guide adds to a private game's message."""

from bot.domain.learning.private_games import PrivateGame
from bot.i18n.localizer import Localizer
from cogs.screens.markup import dotted, small


def title(tr: Localizer, game: PrivateGame) -> str:
    """The lines that take the place of "Your turn", so that nobody takes this for a real hand."""
    lesson = tr("guide-lesson", number=game.table.deal_number, count=game.table.options.deals)
    return f"### 🎓 {dotted(tr('private-guide'), lesson)}\n{small(tr('guide-example'))}"


def lesson(tr: Localizer, game: PrivateGame) -> str:
    """What to tap next and why, or at the end what the deal has shown."""
    step = "end" if game.deal.finished else game.view.moves_made
    return f"🎓 {tr(f'guide-{game.table.game.name}-{game.table.deal_number}-{step}')}"
