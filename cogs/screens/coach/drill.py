"""A drill's one message: a position with two moves to choose from, and then the verdict."""

from bot.domain.coach.drills import QUESTIONS, Drill
from bot.domain.learning.private_games import table_at
from bot.domain.tables.formats import house_rules_of
from cogs.buttons.coach import DrillAnswerButton, DrillButton, DrillNextButton
from cogs.buttons.personal import DismissButton
from cogs.screens import house_rules
from cogs.screens.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    divider,
    panel,
    rows,
    section,
    text,
)
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext, Renderer, in_hand_order
from cogs.screens.tables import seats, status
from cogs.screens.tables.hand_controls import as_shown
from engine.ai.advice import Value
from engine.core.deal import Phase, Stance
from engine.core.events import TrickTaken
from engine.core.moves import Verb
from engine.core.views import SeatView, seat_view
from engine.games.spec import Scoring
from engine.record import from_record


def drill_screen(renderer: Renderer, drill: Drill) -> Screen:
    """Build the drill's message. Until it is answered, nothing says where its position is from."""
    position = from_record(drill.question.puzzle.trap.record)
    view = seat_view(position, position.on_turn)
    ctx, tr = RenderContext(table_at(position), {}, renderer), renderer.tr
    count = tr("drill-number", number=drill.number, count=QUESTIONS)
    shown = [
        text(f"### {dotted(tr('button-drill'), count)}", *_situation(ctx, view)),
        divider(),
        text(small(_caption(ctx, view)), renderer.large(as_shown(view))),
    ]
    if not drill.is_answered:
        return _question(ctx, drill, view, shown)
    return [
        panel(*shown, divider(), text(*_verdict(ctx, drill, view)), accent=Accent.QUIET),
        *rows(*_onward(ctx, drill)),
    ]


def _situation(ctx: RenderContext, view: SeatView) -> list[str]:
    """All that the seat knew: the table, what the others chose, and every card played."""
    tr, public, cards = ctx.tr, view.public, ctx.renderer.cards
    rules = house_rules_of(ctx.table.options)
    given = cards(in_hand_order((card for drew in view.draws for card in drew.given), public))
    lines = [
        house_rules.reminder(tr, rules) if public.rules.changes() else "",
        status.trump_and_stake(ctx, public),
    ]
    if public.phase is Phase.PLAYING:
        taken = [event for event in public.events if isinstance(event, TrickTaken)]
        for number, trick in enumerate(taken, start=1):
            played = cards(play.card for play in trick.trick)
            lines.append(small(f"{tr('picture-trick', number=number)}: {played}"))
        lines += [*status.announcements(ctx, public), *seats.in_the_trick(ctx, view)]
    else:
        to_come = [
            s for s in public.order if s != view.seat and public.stances[s] is Stance.UNDECIDED
        ]
        lines += [
            seats.before_the_tricks(ctx, view),
            *status.announcements(ctx, public),
            small(tr("drill-to-come", count=len(to_come))),
        ]
    return [*lines, small(tr("drill-given-up", cards=given)) if given else ""]


def _caption(ctx: RenderContext, view: SeatView) -> str:
    """Points bear on a choice, and in the tricks they stand beside the names."""
    public = view.public
    has_score = ctx.table.game.scoring is Scoring.POINTS and public.phase is not Phase.PLAYING
    score = ctx.tr("your-score-points", score=public.scores[view.seat])
    return dotted(ctx.tr("your-cards"), score if has_score else "")


def _question(ctx: RenderContext, drill: Drill, view: SeatView, shown: list[Part | None]) -> Screen:
    tr, renderer, moves = ctx.tr, ctx.renderer, drill.question.choices
    targets = [
        DrillAnswerButton(ctx.table.game.name, drill.id, drill.number, is_second)
        for is_second in (False, True)
    ]
    choices = list(zip(moves, targets, strict=True))
    leads = moves[0].verb is Verb.PLAY and not view.public.trick
    asked = [*shown, text(tr("prompt-lead") if leads else "", f"**{tr('drill-which')}**")]
    if moves[0].verb is Verb.PLAY:
        buttons = [renderer.card_button(m.cards[0], target, Style.PRIMARY) for m, target in choices]
    elif not any(move.cards for move in moves):
        buttons = [button(tr(f"move-{m.verb}"), target, Style.PRIMARY) for m, target in choices]
    else:  # Several cards do not fit on a button.
        adviser, buttons = renderer.adviser(view.public), []
        for move, target in choices:
            choose = button(tr("button-choose"), target, Style.PRIMARY)
            asked.append(section(text(adviser.move(move)), choose))
    return [panel(*asked, accent=Accent.TURN), *rows(*buttons)]


def _verdict(ctx: RenderContext, drill: Drill, view: SeatView) -> list[str]:
    tr, puzzle = ctx.tr, drill.question.puzzle
    adviser = ctx.renderer.adviser(view.public)
    why = adviser.why(puzzle.why, Value(puzzle.trap.wrong, 0))
    wrong = adviser.named(puzzle.trap.wrong)
    lines = [
        tr("drill-right") if drill.answers[-1] else tr("drill-wrong", move=wrong),
        f"💡 {adviser.move(puzzle.right)}: {why}",
        small(tr("drill-own")) if drill.question.is_own else "",
    ]
    if drill.is_over:
        marks = "".join("✅" if is_right else "❌" for is_right in drill.answers)
        score = tr("drill-score", right=sum(drill.answers), count=QUESTIONS)
        lines += [f"### {score}", "" if ctx.renderer.in_words else marks]
        lines.append("" if all(drill.answers) else small(tr("drill-misses-return")))
    return lines


def _onward(ctx: RenderContext, drill: Drill) -> list[Part]:
    tr, game = ctx.tr, ctx.table.game.name
    if not drill.is_over:
        return [button(tr("button-drill-next"), DrillNextButton(game, drill.id), Style.GOOD)]
    return [
        button(tr("button-drill-again"), DrillButton(game), Style.GOOD),
        button(tr("button-done"), DismissButton()),
    ]
