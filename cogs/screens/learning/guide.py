"""What a lesson of the guide adds to a private game's message."""

from bot.domain.learning.private_games import PrivateGame
from bot.i18n.localizer import Localizer
from cogs.screens.markup import small


def title(tr: Localizer) -> str:
    """The line that takes the place of "Your turn", so that nobody takes this for a real hand."""
    return f"### 🎓 {tr('private-guide')}"


def lesson(tr: Localizer, game: PrivateGame) -> str:
    """What to tap next and why, or at the end what the deal has shown.

    It too says that this is a lesson, since a phone may not have the title in view.
    """
    table = game.table
    place = tr("guide-lesson", number=table.deal_number, count=table.options.deals)
    step = "end" if game.deal.finished else game.view.moves_made
    words = tr(f"guide-{table.game.name}-{table.deal_number}-{step}")
    return f"🎓 **{place}**\n{small(tr('guide-example'))}\n{words}"
