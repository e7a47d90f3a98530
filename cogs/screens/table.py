"""The public message of a table in play or at rest, and the ping that goes with a turn."""

from bot.domain import clock
from bot.domain.formats import format_of
from bot.domain.table import Pause, Stage, Turn
from cogs.custom_ids import ButtonKind
from cogs.screens import house_rules, status
from cogs.screens.components import Part, Screen, Style, divider, message, panel, rows, text
from cogs.screens.lobby import lobby
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.receipt import all_tricks, last_result, receipt, score_sheet
from cogs.screens.renderer import RenderContext
from cogs.screens.status import top_up_note, unseated_notes
from cogs.screens.summary import summary
from engine.core.deal import Stance
from engine.core.views import PublicView


def table_screen(
    ctx: RenderContext, view: PublicView | None, *, with_chart: bool = False
) -> Screen:
    if ctx.table.stage is Stage.CLOSED:
        return summary(ctx, view, with_chart=with_chart)
    if view is None:
        return lobby(ctx)
    if ctx.table.stage is Stage.RESTING:
        results = *receipt(ctx, view), *all_tricks(ctx, view), *score_sheet(ctx)
        body = panel(*results, text(*_notes(ctx)))
        return [body, *_buttons(ctx, ctx.button(ButtonKind.NEXT_DEAL, Style.GOOD))]
    return [_in_play(ctx, view), *_buttons(ctx, None)]


def ping(ctx: RenderContext, turn: Turn) -> Screen:
    call = ctx.tr("ping", user=str(ctx.members[turn.player].user_id))
    return message(dotted(call, status.turn_ends(ctx)), ctx.button(ButtonKind.HAND, Style.PRIMARY))


def keeps_vanishing(ctx: RenderContext) -> Screen:
    return message(ctx.tr("table-keeps-vanishing"), ctx.button(ButtonKind.HAND, Style.PRIMARY))


def _in_play(ctx: RenderContext, view: PublicView) -> Part:
    table, tr = ctx.table, ctx.tr
    said = status.choices_made(ctx, view)
    rules = house_rules.in_brief(tr, view.rules)
    footer = text(
        status.last_trick(ctx, view),
        *status.announcements(ctx, view),
        small(last_result(ctx)),
        small(rules and tr("house-rules-brief", rules=rules)),
        *_notes(ctx),
    )
    return panel(
        text(ctx.title(status.deal_heading(ctx)), status.trump_and_stake(ctx, view)),
        divider(),
        text(*(_seat(ctx, view, seat, said.get(seat, "")) for seat in range(len(table.seats)))),
        footer and divider(),
        footer,
    )


def _seat(ctx: RenderContext, view: PublicView, seat: int, said: str) -> str:
    """A seat's line. It begins with its card in this trick, or a sign of why there is none."""
    tr, stance = ctx.tr, view.stances[seat]
    sign = "▶️" if seat == view.to_move else "💤" if stance is Stance.OUT else "▫️"
    for played in view.trick:
        if played.seat == seat:
            sign = ctx.renderer.card(played.card)
    opening = view.bidder is None and not (view.trick or any(view.tricks))
    still_news = opening or stance is Stance.OUT or seat == view.bidder
    return dotted(
        f"{sign} **{ctx.seat_name(seat)}** `{view.scores[seat]}`",
        tr("led") if view.trick and view.trick[0].seat == seat else "",
        said if still_news else "",
        tr("tricks", count=view.tricks[seat]) if view.tricks[seat] else "",
        tr("dealer") if seat == view.dealer else "",
        tr("away") if ctx.table.seats[seat].away else "",
        status.turn_ends(ctx) if seat == view.to_move else "",
    )


def _notes(ctx: RenderContext) -> list[str]:
    table, tr = ctx.table, ctx.tr
    notes = []
    if table.options.practice:
        notes.append(tr("terms-practice"))
    if table.waiting and not table.ending:
        notes.append(tr("joining-next", names=ctx.listed(table.waiting)))
    if table.ending:
        notes.append(tr("last-deal"))
    if Pause.CANNOT_POST in table.pauses:
        notes.append(tr("clocks-paused"))
    if clock.deals_by_itself(table):
        time = relative_time(table.rested_at + clock.SLOW_REST_SECONDS)
        notes.append(tr("deals-by-itself", time=time))
    return [*map(small, notes), *unseated_notes(ctx), top_up_note(ctx)]


def _buttons(ctx: RenderContext, first: Part | None) -> list[Part]:
    open_seats = format_of(ctx.table).open_seats
    return rows(
        first,
        ctx.button(ButtonKind.HAND, Style.PLAIN if first else Style.PRIMARY),
        ctx.button(ButtonKind.SIT) if open_seats else None,
        ctx.button(ButtonKind.LEAVE),
        ctx.button(ButtonKind.END) if open_seats else None,
    )
