"""The buttons that turn the pages of a list that begins with the newest."""

from collections.abc import Callable

from bot.i18n.localizer import Localizer
from cogs.buttons.base import Button
from cogs.screens.components import Part, button, rows


def newer_and_older(
    tr: Localizer, to_page: Callable[[int], Button], number: int, *, has_older: bool
) -> list[Part]:
    """Build their row, or nothing if the list has only one page."""
    newer = button(tr("button-newer"), to_page(number - 1), enabled=number > 0)
    older = button(tr("button-older"), to_page(number + 1), enabled=has_older)
    return rows(newer, older) if number or has_older else []
