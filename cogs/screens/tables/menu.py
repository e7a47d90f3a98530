"""The Menu, which offers a member what they may do now, and the dialogs that it leads to."""

from bot.domain.tables import actions, hosting, leaving, seating, turns
from bot.domain.tables.formats import format_of
from bot.domain.tables.questions import Question
from cogs.buttons.base import Button
from cogs.buttons.personal import DismissButton
from cogs.buttons.tables.hand import RulesButton
from cogs.buttons.tables.table import (
    AddComputerButton,
    ChooseRemovalButton,
    EndButton,
    HostTask,
    LastDealButton,
    LeaveButton,
    MenuButton,
    RemoveButton,
    StandInButton,
)
from cogs.screens.components import Part, Screen, Style, button, message, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import share_outs, terms
from cogs.screens.tables.elsewhere import new_table_button, sit_button

ACTIONS: dict[HostTask, actions.MemberAction] = {
    HostTask.PAUSE: actions.PauseGame(),
    HostTask.RESUME: actions.Unpause(),
    HostTask.LOCK: actions.SetLocked(True),
    HostTask.UNLOCK: actions.SetLocked(False),
}


def menu(ctx: RenderContext, reader: int | None, has_host_powers: bool, note: str) -> Screen:
    """Build the Menu for one member, who may have a seat, the host's powers, both or neither."""
    table, tr = ctx.table, ctx.tr
    has_host = format_of(table).has_host
    may_host = has_host and has_host_powers
    looks_on = has_host and not may_host and reader not in table.people
    no_seat = seating.why_no_seat(table, reader) if looks_on else None
    state = dotted(
        terms.played_for(tr, table),
        tr("terms-deals", deals=table.options.deals) if format_of(table).open_seats else "",
        tr("menu-locked") if table.hosting.locked and not (may_host or no_seat) else "",
        tr("menu-paused") if table.is_paused else "",
    )
    host = tr("menu-host", name=ctx.name(table.host)) if has_host else ""
    about = text(
        f"### {tr('button-manage')}",
        host,
        small(state),
        share_outs.coming(ctx),
        about_players(ctx) if may_host else "",
        tr(no_seat) if no_seat else "",
        note,
    )
    return [
        panel(about),
        *rows(*_for_the_host(ctx, reader) if may_host else ()),
        *rows(
            button(tr("button-done"), DismissButton(), Style.PRIMARY),
            ctx.button(RulesButton),
            ctx.button(LastDealButton) if table.sheet else None,
        ),
        *rows(
            *_over_play(ctx, reader, may_host),
            *_over_own_seat(ctx, reader),
            end_button(ctx) if may_host else None,
        ),
    ]


def over_players(ctx: RenderContext, reader: int | None) -> list[Part | None]:
    """The host's buttons that decide who plays and who hosts, as far as they can be used."""
    table = ctx.table
    lock = HostTask.UNLOCK if table.hosting.locked else HostTask.LOCK
    return [
        ctx.button(ChooseRemovalButton) if _removable(ctx, reader) else None,
        _task(ctx, HostTask.HAND_OVER) if _heirs(ctx) else None,
        None if hosting.why_not(table, actions.SetLocked(True)) else _task(ctx, lock),
    ]


def about_players(ctx: RenderContext) -> str:
    """Explain those of the buttons of `over_players` whose labels do not."""
    table, tr = ctx.table, ctx.tr
    if table.hosting.locked:
        lock = tr("table-locked")
    else:
        lock = "" if hosting.why_not(table, actions.SetLocked(True)) else tr("menu-lock-about")
    hand_over = tr("menu-hand-over-about") if _heirs(ctx) else ""
    return "\n".join(small(line) for line in (hand_over, lock) if line)


def add_computer_button(ctx: RenderContext) -> Part | None:
    is_refused = hosting.why_not(ctx.table, actions.AddComputer())
    return None if is_refused else ctx.button(AddComputerButton)


def end_button(ctx: RenderContext) -> Part | None:
    return None if leaving.why_no_end(ctx.table) else ctx.button(EndButton)


def stand_in_button(ctx: RenderContext, player: int) -> Part:
    return button(ctx.tr("button-stand_in"), StandInButton(ctx.table.id, player))


def back_button(ctx: RenderContext) -> Part:
    return button(ctx.tr("button-back"), MenuButton(ctx.table.id))


def removal_choice(ctx: RenderContext, reader: int | None) -> Screen:
    players = _removable(ctx, reader)
    line = ctx.tr("remove-whom" if players else "remove-nobody")
    choices = ctx.player_buttons(players, lambda player: RemoveButton(ctx.table.id, player))
    return [*message(line, *choices), *rows(back_button(ctx))]


def heir_choice(ctx: RenderContext) -> Screen:
    """Ask the host who should become the new host."""
    people = _heirs(ctx)
    line = ctx.tr("heir-whom" if people else "heir-nobody")
    choices = ctx.player_buttons(
        people, lambda heir: MenuButton(ctx.table.id, HostTask.HAND_OVER, heir)
    )
    return [*message(line, *choices), *rows(back_button(ctx))]


def question(ctx: RenderContext, asked: Question, confirm: Button) -> Screen:
    """Build a question, with all that its step would do to the pot."""
    lines = [ctx.tr(asked.key, names=ctx.listed(asked.players), **asked.arguments)]
    if asked.share_out:
        lines.append(share_outs.told(ctx.tr, ctx.name, asked.share_out, is_done=False))
    return ctx.renderer.question("\n".join(lines), confirm)


def _for_the_host(ctx: RenderContext, reader: int | None) -> list[Part | None]:
    table, tr = ctx.table, ctx.tr
    more_deals = button(
        tr("button-add-deals", deals=hosting.deals_to_add(table)),
        MenuButton(table.id, HostTask.DEALS, table.options.deals),
    )
    return [
        add_computer_button(ctx),
        None if hosting.why_not(table, actions.AddDeals()) else more_deals,
        *over_players(ctx, reader),
    ]


def _over_play(ctx: RenderContext, reader: int | None, may_host: bool) -> list[Part | None]:
    table, overdue = ctx.table, turns.overdue_player(ctx.table)
    if not (may_host or (reader in table.people and reader not in table.barred)):
        return []
    may_pause = may_host and not hosting.why_not(table, actions.PauseGame())
    may_resume = format_of(table).has_host and table.is_paused
    return [
        _task(ctx, HostTask.PAUSE) if may_pause else None,
        _task(ctx, HostTask.RESUME) if may_resume else None,
        stand_in_button(ctx, overdue) if overdue and overdue != reader else None,
    ]


def _over_own_seat(ctx: RenderContext, reader: int | None) -> list[Part | None]:
    table = ctx.table
    if reader in table.people:
        return [None if leaving.has_left(table, reader) else ctx.button(LeaveButton)]
    if not seating.why_no_seat(table, reader) and reader not in table.barred:
        return [sit_button(ctx.tr, table, Style.PLAIN)]
    return [None if table.night else new_table_button(ctx.tr, table.options)]


def _task(ctx: RenderContext, task: HostTask) -> Part:
    return button(ctx.tr(f"button-{task}"), MenuButton(ctx.table.id, task))


def _removable(ctx: RenderContext, reader: int | None) -> list[int]:
    table = ctx.table
    return [p for p in table.players if not hosting.why_not(table, actions.RemovePlayer(p), reader)]


def _heirs(ctx: RenderContext) -> list[int]:
    return [p for p in ctx.table.people if not hosting.why_not(ctx.table, actions.HandOver(p))]
