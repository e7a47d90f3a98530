"""The direct message that tells the operator of trouble."""

from bot.i18n.localizer import Localizer
from cogs.screens.components import Screen, message

_LONGEST_CAUSE = 500


def alert(tr: Localizer, trouble: str, cause: str) -> Screen:
    """Build an alert. `cause` is an English log line, quoted as code to keep paths intact."""
    quoted = cause[:_LONGEST_CAUSE].replace("`", "'")
    return message(f"{tr(f'alert-{trouble}')}\n`{quoted}`\n-# {tr('alert-footnote')}")
