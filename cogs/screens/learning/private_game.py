"""A private game's one message: the same hand and receipt as at a table."""

from dataclasses import replace

from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.table import Stage
from cogs.buttons.learning import DailyResultButton, PracticeButton
from cogs.buttons.tables.hand import DealAgainButton
from cogs.screens import house_rules
from cogs.screens.components import Accent, Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning import guide
from cogs.screens.learning.second_try import question_or_verdict
from cogs.screens.learning_buttons import daily_button, guide_button, practice_button, review_button
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from cogs.screens.tables.hand import HandExtras, hand_screen
from cogs.screens.tables.receipt import full_receipt, score_sheet
from cogs.screens.tables.summary import figures_button, judgements, standings

_AIMS = {Kind.DAILY: "daily-aim", Kind.CHALLENGE: "challenge-one-try"}


def private_screen(
    ctx: RenderContext, game: PrivateGame, extras: HandExtras, in_server: bool, picture: Part | None
) -> Screen:
    """Build a private game's message: the table and the hand, or a finished deal's result."""
    view, tr = game.view, ctx.tr
    if game.table.stage is not Stage.PLAYING:
        name = tr(f"private-{game.kind}") if game.is_one_deal else ""
        result = full_receipt(ctx, view.public, picture, name)
        loans = status.loans_due(ctx, view.public) if game.kind is Kind.PRACTICE else []
        closing = text(*loans, *_closing_words(ctx, game), extras.note)
        sheet = score_sheet(ctx) if game.kind is Kind.PRACTICE else []
        title = text(guide.title(tr)) if game.kind is Kind.GUIDE else None
        return [
            panel(title, *result, *sheet, closing, accent=Accent.QUIET),
            *rows(*_at_rest(ctx, game, in_server)),
        ]
    if game.kind is Kind.GUIDE:
        extras = replace(extras, lesson_title=guide.title(tr))
        hand, *buttons = hand_screen(ctx, YOU, view, extras)
        hand = panel(*hand["components"], accent=Accent.LESSON)
        return [hand, panel(text(guide.lesson(tr, game)), accent=Accent.LESSON), *buttons]
    number = "" if game.is_one_deal else status.deal_heading(ctx)
    heading = small(dotted(tr(f"private-{game.kind}"), number))
    is_first_turn = game.table.deal_number == 1 and not view.moves_made
    aim = small(tr(_AIMS[game.kind])) if game.kind in _AIMS and is_first_turn else ""
    rules = house_rules.reminder(tr, house_rules_of(game.table.options)) if is_first_turn else ""
    hand, *buttons = hand_screen(ctx, YOU, view, extras)
    hand = hand | {"components": [text(heading, aim, rules), *hand["components"]]}
    second_try = text(*question_or_verdict(ctx.renderer, game))
    if is_first_turn and game.kind is not Kind.RETRY and buttons and not extras.bidding:
        # Beside Rules: a row of its own would push the top of the hand off a phone.
        buttons[-1:] = rows(*buttons[-1]["components"], guide_button(tr, game.table.game.name))
    return [hand, *([panel(second_try, accent=Accent.LESSON)] if second_try else []), *buttons]


def _closing_words(ctx: RenderContext, game: PrivateGame) -> list[str]:
    table, tr = game.table, ctx.tr
    if game.kind is Kind.GUIDE:
        return [guide.lesson(tr, game)]
    if game.kind is Kind.RETRY:
        return question_or_verdict(ctx.renderer, game)
    if game.kind is Kind.DAILY and table.stage is Stage.RESTING:
        return [small(tr("daily-afresh"))]
    if game.kind is Kind.PRACTICE and table.stage is Stage.CLOSED:
        return [f"### {tr(f'ending-{table.ending}')}", *standings(ctx), *judgements(ctx)]
    return []


def _at_rest(ctx: RenderContext, game: PrivateGame, in_server: bool) -> list[Part | None]:
    """Return the buttons shown between deals and after the last."""
    table, tr = game.table, ctx.tr
    review = None if game.kind in (Kind.GUIDE, Kind.DAILY) else review_button(ctx)
    if not game.is_one_deal and table.stage is Stage.RESTING:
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
