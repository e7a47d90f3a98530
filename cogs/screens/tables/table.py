"""The public message of a table in play or at rest, and the ping that goes with a turn."""

from collections.abc import Sequence

from bot.domain.tables import clock
from bot.domain.tables.formats import format_of, house_rules_of
from bot.domain.tables.table import Pause, Stage, Turn
from cogs.buttons.tables.table import (
    EndButton,
    LastDealButton,
    LeaveButton,
    ManageButton,
    NextDealButton,
    OpenHandButton,
    ResumeButton,
    SitButton,
)
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, Style, divider, message, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.pictures import Picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from cogs.screens.tables.lobby import gathering, lobby
from cogs.screens.tables.receipt import full_receipt, last_result, picture_of, score_sheet
from cogs.screens.tables.status import top_up_note, unseated_notes
from cogs.screens.tables.summary import chart_picture, summary
from engine.core.deal import Stance
from engine.core.events import TrickTaken
from engine.core.views import PublicView


def table_screen(
    ctx: RenderContext, view: PublicView | None, pictures: Sequence[Part] = ()
) -> Screen:
    """Build a table's public message for its current stage.

    `pictures` are the attachments of `table_pictures`. Without them the text says everything.
    """
    if ctx.table.stage is Stage.CLOSED:
        return summary(ctx, view, pictures)
    if view is None:
        return lobby(ctx) if format_of(ctx.table).has_host else gathering(ctx)
    if ctx.table.stage is Stage.RESTING:
        results = full_receipt(ctx, view, pictures[0] if pictures else None)
        return [panel(*results, *score_sheet(ctx), text(*_notes(ctx))), *_buttons(ctx)]
    return [_in_play(ctx, view), *_buttons(ctx)]


def table_pictures(ctx: RenderContext, view: PublicView | None) -> list[Picture]:
    """Return the message's pictures. There are none in play, since replacing one flickers."""
    if view is None or ctx.table.stage is Stage.PLAYING:
        return []
    chart = [chart_picture(ctx)] if ctx.table.stage is Stage.CLOSED else []
    return [picture_of(ctx, view), *chart]


def invitation(ctx: RenderContext, user_ids: Sequence[int]) -> Screen:
    """Build the message that mentions people to call them to a table."""
    users = " ".join(f"<@{user_id}>" for user_id in user_ids)
    if place := ctx.table.night:
        call = ctx.tr("night-invitation", users=users, round=place.round)
        return message(call, ctx.button(OpenHandButton, Style.PRIMARY))
    call = ctx.tr("invitation", users=users)
    return message(call, ctx.button(SitButton, Style.PRIMARY))


def ping(ctx: RenderContext, turn: Turn) -> Screen:
    call = ctx.tr("ping", user=str(ctx.members[turn.player].user_id))
    return message(dotted(call, status.turn_ends(ctx)), ctx.button(OpenHandButton, Style.PRIMARY))


def keeps_vanishing(ctx: RenderContext) -> Screen:
    """Build the notice for a table whose message is deleted again and again."""
    return message(ctx.tr("table-keeps-vanishing"), ctx.button(OpenHandButton, Style.PRIMARY))


def _in_play(ctx: RenderContext, view: PublicView) -> Part:
    table, tr = ctx.table, ctx.tr
    rules = house_rules.in_brief(tr, house_rules_of(table.options))
    footer = text(
        small(status.last_trick(ctx, view)) if view.trick else "",
        *status.announcements(ctx, view),
        small(last_result(ctx)),
        small(tr("house-rules-brief", rules=rules)) if rules else "",
        *_notes(ctx),
    )
    return panel(
        text(
            small(ctx.title(status.deal_heading(ctx))),
            _whose_move(ctx, view),
            status.trump_and_stake(ctx, view),
        ),
        text(*_centre(ctx, view)),
        divider(),
        text(*seat_lines(ctx, view)),
        divider() if footer else None,
        footer,
    )


def seat_lines(ctx: RenderContext, view: PublicView) -> list[str]:
    said = status.choices_made(ctx, view)
    seats = (_seat(ctx, view, seat, said.get(seat, "")) for seat in range(len(view.scores)))
    return [small(ctx.tr(f"scores-{ctx.table.game.scoring}")), *seats]


def _whose_move(ctx: RenderContext, view: PublicView) -> str:
    if ctx.table.is_paused or view.to_move is None:
        return ""
    return dotted(ctx.tr("to-move", name=ctx.seat_name(view.to_move)), status.turn_ends(ctx))


def _centre(ctx: RenderContext, view: PublicView) -> tuple[str, str]:
    """Return a caption and the central cards: this trick, the last one, or the turned card."""
    tr, large = ctx.tr, ctx.renderer.large
    if view.trick:
        return small(tr("this-trick")), large(play.card for play in view.trick)
    for event in reversed(view.events):
        if isinstance(event, TrickTaken):
            caption = tr("trick-taken", name=ctx.seat_name(event.seat))
            return small(caption), large(play.card for play in event.trick)
    return small(tr("turned-card")), large([view.turned])


def _seat(ctx: RenderContext, view: PublicView, seat: int, said: str) -> str:
    """A seat's line. It begins with its card in this trick, or a sign of why there is none."""
    tr, stance = ctx.tr, view.stances[seat]
    if seat == view.to_move:
        sign = "▶️"
    elif stance is Stance.OUT:
        sign = "💤"
    else:
        sign = "▫️"
    for played in view.trick:
        if played.seat == seat:
            sign = ctx.renderer.card(played.card)
    opening = view.bidder is None and not (view.trick or any(view.tricks))
    still_news = opening or stance is Stance.OUT or seat == view.bidder
    return dotted(
        f"{sign} `{view.scores[seat]}` **{ctx.seat_name(seat)}**",
        tr("led") if view.trick and view.trick[0].seat == seat else "",
        said if still_news else "",
        tr("tricks", count=view.tricks[seat]) if view.tricks[seat] else "",
        tr("dealer") if seat == view.dealer else "",
        tr("away") if ctx.table.seats[seat].away else "",
        status.ran_out_of_time(ctx, seat),
    )


def _notes(ctx: RenderContext) -> list[str]:
    table, tr = ctx.table, ctx.tr
    notes = []
    if not format_of(table).is_rated:
        notes.append(tr("terms-practice"))
    newcomers = [p for p in table.players if p not in table.lineup or p in table.seating.waiting]
    if newcomers and not table.ending:
        notes.append(tr("joining-next", names=ctx.listed(newcomers)))
    if table.ending:
        notes.append(tr("last-deal"))
    if Pause.CANNOT_POST in table.pauses:
        notes.append(tr("clocks-paused"))
    if clock.deals_by_itself(table):
        time = relative_time(clock.next_deal_at(table))
        notes.append(tr("deals-by-itself", time=time))
    if table.hurried_at and not table.is_paused:
        notes.append(tr("night-hurry", time=relative_time(clock.out_of_time_at(table))))
    if table.hosting.locked:
        notes.append(tr("table-locked"))
    pause = status.paused(ctx) if table.is_paused else ""
    return [*map(small, notes), *unseated_notes(ctx), top_up_note(ctx), pause]


def _buttons(ctx: RenderContext) -> list[Part]:
    """Build the table's buttons. Only the second changes, so that none moves under a finger."""
    table, open_seats = ctx.table, format_of(ctx.table).open_seats
    second = ctx.button(LastDealButton) if table.sheet else None
    has_host = format_of(table).has_host
    if table.is_paused and has_host:
        second = ctx.button(ResumeButton, Style.GOOD)
    elif table.stage is Stage.RESTING:
        second = ctx.button(NextDealButton, Style.GOOD)
    return [
        *rows(ctx.button(OpenHandButton, Style.PRIMARY), second),
        *rows(
            ctx.button(SitButton) if open_seats else None,
            ctx.button(LeaveButton),
            ctx.button(ManageButton) if has_host else None,
            ctx.button(EndButton) if open_seats else None,
        ),
    ]
