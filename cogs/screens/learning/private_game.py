"""A private game's one message: the same hand and receipt as at a table."""

from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.tables.table import Stage
from cogs.buttons.learning import DailyResultButton, PracticeButton
from cogs.buttons.tables.hand import DealAgainButton
from cogs.screens.components import Accent, Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning_buttons import daily_button, guide_button, practice_button, review_button
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from cogs.screens.tables.hand import HandExtras, hand_screen
from cogs.screens.tables.receipt import full_receipt, score_sheet
from cogs.screens.tables.summary import figures_button, judgements, standings


def private_screen(
    ctx: RenderContext, game: PrivateGame, extras: HandExtras, in_server: bool, picture: Part | None
) -> Screen:
    """Build a private game's message: the table and the hand, or a finished deal's result."""
    view = game.view
    if game.table.stage is not Stage.PLAYING:
        result = full_receipt(ctx, view.public, picture)
        closing = text(*_closing_words(ctx, game), extras.note)
        sheet = score_sheet(ctx) if game.kind is Kind.PRACTICE else []
        return [
            panel(*result, *sheet, closing, accent=Accent.QUIET),
            *rows(*_at_rest(ctx, game, in_server)),
        ]
    heading = small(dotted(ctx.tr(f"private-{game.kind}"), status.deal_heading(ctx)))
    is_first_turn = game.table.deal_number == 1 and not view.moves_made
    aim = small(ctx.tr("daily-aim")) if game.kind is Kind.DAILY and is_first_turn else ""
    hand, *buttons = hand_screen(ctx, YOU, view, extras)
    hand = hand | {"components": [text(heading, aim), *hand["components"]]}
    if game.kind is Kind.GUIDE:
        lesson = f"guide-{game.table.game.name}-{game.table.deal_number}-{view.moves_made}"
        return [hand, panel(text(f"🎓 {ctx.tr(lesson)}")), *buttons]
    fresh = game.kind is not Kind.RETRY and is_first_turn
    return [
        hand,
        *buttons,
        *rows(guide_button(ctx.tr, game.table.game.name) if fresh else None),
    ]


def _closing_words(ctx: RenderContext, game: PrivateGame) -> list[str]:
    table, tr = game.table, ctx.tr
    if game.kind is Kind.GUIDE:
        return [f"🎓 {tr(f'guide-{table.game.name}-{table.deal_number}-end')}"]
    if game.kind is Kind.DAILY and table.stage is Stage.RESTING:
        return [small(tr("daily-afresh"))]
    if game.kind is Kind.PRACTICE and table.stage is Stage.CLOSED:
        return [f"### {tr(f'ending-{table.ending}')}", *standings(ctx), *judgements(ctx)]
    return []


def _at_rest(ctx: RenderContext, game: PrivateGame, in_server: bool) -> list[Part | None]:
    """Return the buttons shown between deals and after the last."""
    table, tr = game.table, ctx.tr
    review = None if game.kind in (Kind.GUIDE, Kind.DAILY) else review_button(ctx)
    if game.kind is not Kind.RETRY and table.stage is Stage.RESTING:
        again = DealAgainButton(table.id, table.deal_number)
        return [button(tr("button-next_deal"), again, Style.GOOD), review]
    if game.kind is Kind.DAILY:
        result = DailyResultButton(table.id)
        return [button(tr("button-result"), result, Style.GOOD)]
    if game.kind is Kind.PRACTICE:
        terms = table.game.name, table.options.level, len(table.lineup)
        return [
            button(tr("button-rematch"), PracticeButton(*terms), Style.GOOD),
            review,
            daily_button(tr, table.game.name) if in_server else None,
            figures_button(ctx),
        ]
    return [practice_button(tr, table.game.name), review]
