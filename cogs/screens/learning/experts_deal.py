"""How the expert played one deal of a daily. It shows only what the expert's own seat saw."""

from bot.domain.learning.dailies import ExpertsDeal
from cogs.buttons.learning import DailyResultButton, ExpertsDealButton
from cogs.screens.components import Accent, Part, Screen, button, panel, rows, text
from cogs.screens.learning.results import result_in_words
from cogs.screens.markup import dotted
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.receipt import tricks


def experts_deal(ctx: RenderContext, played: ExpertsDeal, picture: Part | None) -> Screen:
    """Build the page of one deal, with a button for each of the others."""
    table, tr, view = ctx.table, ctx.tr, played.view
    story = text(
        f"### {dotted(tr('button-experts_deal'), tr('deal-number', number=table.deal_number))}",
        ctx.renderer.trump(view.public),
        tr("experts-deal-held", cards=ctx.renderer.cards(played.dealt)),
        *map(ctx.narrator.tell, played.choices),
    )
    results = text(
        f"{tr('daily-expert')}: {result_in_words(tr, table.game.name, played.result)}",
        tr(
            "experts-deal-yours", result=result_in_words(tr, table.game.name, played.members_result)
        ),
    )
    pages = (
        button(str(n), ExpertsDealButton(table.id, n), enabled=n != table.deal_number)
        for n in range(1, played.deals + 1)
    )
    return [
        panel(story, *tricks(ctx, view.public, picture), results, accent=Accent.QUIET),
        *rows(*pages),
        *rows(button(tr("button-back"), DailyResultButton(table.id))),
    ]
