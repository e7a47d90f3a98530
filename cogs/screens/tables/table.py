"""The public message of a table in play or at rest, and the ping that goes with a turn."""

from collections.abc import Sequence

from bot.domain.markers import TOP_UP_TO
from bot.domain.tables import clock, seating, turns
from bot.domain.tables.formats import format_of
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Pause, Stage, Turn
from cogs.buttons.tables.table import MenuButton, NextDealButton, OpenHandButton, ResumeButton
from cogs.screens.components import (
    Part,
    Screen,
    Style,
    divider,
    fits,
    message,
    panel,
    rows,
    text,
)
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.pictures import Picture
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import receipt, seats, share_outs, status
from cogs.screens.tables.elsewhere import sit_button
from cogs.screens.tables.lobby import gathering, lobby
from cogs.screens.tables.menu import stand_in_button
from cogs.screens.tables.summary import chart_picture, summary
from engine.core.events import TrickTaken
from engine.core.views import PublicView


def table_screen(
    ctx: RenderContext,
    view: PublicView | None,
    pictures: Sequence[Part] = (),
    *,
    offers_call: bool = False,
) -> Screen:
    """Build a table's public message for its current stage.

    `pictures` are the attachments of `table_pictures`. Without them the text says everything.
    `offers_call` gives a lobby **Call players**.
    """
    if ctx.table.stage is Stage.CLOSED:
        return summary(ctx, view, pictures)
    if view is None:
        return gathering(ctx) if ctx.table.is_gathering else lobby(ctx, offers_call=offers_call)
    if ctx.table.stage is Stage.RESTING:
        tricks = receipt.tricks(ctx, view, pictures[0] if pictures else None)
        whole = [_at_rest(ctx, view, tricks), *_buttons(ctx)]
        # Long names and two share-outs can leave no room for the tricks as text.
        return whole if fits(whole) else [_at_rest(ctx, view, []), *_buttons(ctx)]
    return [_in_play(ctx, view), *_buttons(ctx)]


def table_pictures(ctx: RenderContext, view: PublicView | None) -> list[Picture]:
    """Return the message's pictures. There are none in play, since replacing one flickers."""
    if view is None or ctx.table.stage is Stage.PLAYING:
        return []
    chart = [chart_picture(ctx)] if ctx.table.stage is Stage.CLOSED else []
    return [receipt.picture_of(ctx, view), *chart]


def invitation(ctx: RenderContext, user_ids: Sequence[int]) -> Screen:
    """Build the message that mentions people to call them to a table."""
    users = " ".join(f"<@{user_id}>" for user_id in user_ids)
    if place := ctx.table.night:
        call = ctx.tr("night-invitation", users=users, round=place.round)
        return message(call, ctx.button(OpenHandButton, Style.PRIMARY))
    if ctx.table.is_gathering:
        call = ctx.tr("game-is-starting", users=users)
        return message(call, ctx.button(OpenHandButton, Style.PRIMARY))
    return message(ctx.tr("invitation", users=users), sit_button(ctx.tr, ctx.table))


def ping(ctx: RenderContext, turn: Turn) -> Screen:
    call = ctx.tr("ping", user=str(ctx.members[turn.player].user_id))
    return message(dotted(call, status.turn_ends(ctx)), ctx.button(OpenHandButton, Style.PRIMARY))


def keeps_vanishing(ctx: RenderContext) -> Screen:
    """Build the notice for a table whose message is deleted again and again."""
    return message(ctx.tr("table-keeps-vanishing"), ctx.button(OpenHandButton, Style.PRIMARY))


def _in_play(ctx: RenderContext, view: PublicView) -> Part:
    shared = share_outs.after_deal(ctx, ctx.table.deal_number - 1)
    last_deal = [small(line) for line in (receipt.last_result(ctx), *shared)]
    notice = "" if shared else share_outs.standing_notice(ctx)  # They have just seen it happen.
    footer = text(
        small(status.last_trick(ctx, view)) if view.trick else "",
        *status.announcements(ctx, view),
        *() if any(view.tricks) else (*last_deal, notice),
        *_notes(ctx),
        share_outs.coming(ctx),
        _waiting_for(ctx),
    )
    return panel(
        text(
            small(ctx.title(status.deal_heading(ctx))),
            _whose_move(ctx, view),
            status.trump_and_stake(ctx, view),
        ),
        text(*_centre(ctx, view)),
        divider(),
        text(*seats.at_the_table(ctx, view)),
        divider() if footer else None,
        footer,
    )


def _at_rest(ctx: RenderContext, view: PublicView, tricks: list[Part | None]) -> Part:
    """Build the receipt. Its tricks come last, so that a phone shows them with the buttons."""
    table = ctx.table
    shared = share_outs.after_deal(ctx, table.deal_number)
    has_pot = format_of(table).open_seats and not shared
    return panel(
        *receipt.results(ctx, view),
        text(*shared, ctx.tr("pot-left", markers=view.pot) if has_pot else ""),
        *receipt.score_sheet(ctx),
        text(share_outs.standing_notice(ctx), *_notes(ctx), *status.loans_due(ctx, view)),
        *tricks,
        text(share_outs.coming(ctx), _waiting_for(ctx)),
    )


def _waiting_for(ctx: RenderContext) -> str:
    """Say what the table waits for, if that is not simply a move or Next deal."""
    table, tr = ctx.table, ctx.tr
    if table.is_paused:
        return status.paused(ctx)
    if clock.deals_by_itself(table):
        return small(tr("deals-by-itself", time=relative_time(clock.next_deal_at(table))))
    player = turns.overdue_player(table)
    return tr("stand-in-offer", name=ctx.name(player)) if player else ""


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


def _notes(ctx: RenderContext) -> list[str]:
    table, tr = ctx.table, ctx.tr
    notes = []
    if not (table.options.markers or table.night):
        notes.append(tr("terms-no-markers"))
    newcomers = [p for p in table.players if p not in table.lineup or p in table.seating.waiting]
    if newcomers and not table.ending:
        notes.append(tr("joining-next", names=ctx.listed(newcomers)))
    absent = [person for person in table.people if table.is_away(person)]
    if absent and table.stage is Stage.RESTING:  # In play, each one's own line says so.
        notes.append(tr("stood-in-for", names=ctx.listed(absent)))
    if table.ending:
        notes.append(tr("last-deal"))
    if Pause.CANNOT_POST in table.pauses:
        notes.append(tr("clocks-paused"))
    if table.hurried_at and not table.is_paused:
        notes.append(tr("night-hurry", time=relative_time(clock.out_of_time_at(table))))
    if table.hosting.locked:
        notes.append(tr("table-locked"))
    return [
        *map(small, notes),
        *status.unseated_notes(ctx),
        status.top_up_note(ctx),
        _running_low(ctx),
    ]


def _running_low(ctx: RenderContext) -> str:
    """Say beforehand who is to be topped up, or else to lose their seat, at the next deal."""
    table = ctx.table
    if table.stage is not Stage.RESTING or not format_of(table).holds_seats(table):
        return ""
    low = [
        s.player for s in table.seats if is_person(s.player) and s.score < table.game.least_score
    ]
    return small(ctx.tr("running-low", names=ctx.listed(low), markers=TOP_UP_TO)) if low else ""


def _buttons(ctx: RenderContext) -> list[Part]:
    has_a_seat = seating.why_no_seat(ctx.table) is None
    return rows(
        ctx.button(OpenHandButton, Style.PRIMARY),
        _way_on(ctx),
        sit_button(ctx.tr, ctx.table, Style.PLAIN) if has_a_seat else None,
        ctx.button(MenuButton),
    )


def _way_on(ctx: RenderContext) -> Part | None:
    """The button that ends a pause, a rest or a long wait."""
    table = ctx.table
    if table.is_paused:
        return ctx.button(ResumeButton, Style.GOOD) if format_of(table).has_host else None
    if table.stage is Stage.RESTING:
        return ctx.button(NextDealButton, Style.GOOD)
    player = turns.overdue_player(table)
    return stand_in_button(ctx, player) if player else None
