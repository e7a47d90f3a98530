"""The **Play** button, and its answer while there are tables to join."""

from collections.abc import Sequence

from bot.domain.tables.options import Options
from bot.domain.tables.table import Table
from bot.i18n.localizer import Localizer
from cogs.buttons.club.panel import PlayButton
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.markup import small
from cogs.screens.tables.elsewhere import new_table_button, sit_button, table_in_brief

_MOST_OFFERED = 5


def play_button(tr: Localizer) -> Part:
    return button(tr("button-play"), PlayButton(), Style.GOOD)


def free_seats(
    tr: Localizer, here: Table | None, elsewhere: Sequence[Table], own: Options
) -> Screen:
    """Offer a seat in this channel, the other channels that have one, and a table of one's own."""
    in_this_channel = text(f"**{tr('play-here')}**", table_in_brief(tr, here)) if here else None
    links = [
        f"<#{each.channel_id}>\n{small(table_in_brief(tr, each))}"
        for each in elsewhere[:_MOST_OFFERED]
    ]
    in_others = text(f"**{tr('play-elsewhere')}**", *links) if links else None
    sit = sit_button(tr, here) if here else None
    return [
        panel(in_this_channel, divider() if here and links else None, in_others),
        *rows(sit, new_table_button(tr, own)),
    ]
