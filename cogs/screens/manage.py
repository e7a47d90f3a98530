"""The host's private dialog, and its two choices of a player."""

from enum import StrEnum

from bot.domain import actions, hosting
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens.components import Part, Screen, Style, button, message, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext


class Task(StrEnum):
    """What a button of the dialog does. The values are in buttons' ids."""

    COMPUTER = "computer"
    DEALS = "deals"
    PAUSE = "pause"
    RESUME = "resume"
    LOCK = "lock"
    UNLOCK = "unlock"
    HAND_OVER = "hand_over"


ACTIONS: dict[Task, actions.MemberAction] = {
    Task.COMPUTER: actions.AddComputer(),
    Task.DEALS: actions.AddDeals(),
    Task.PAUSE: actions.PauseGame(),
    Task.RESUME: actions.Unpause(),
    Task.LOCK: actions.SetLocked(True),
    Task.UNLOCK: actions.SetLocked(False),
}


def manage(ctx: RenderContext, note: str = "") -> Screen:
    table, tr = ctx.table, ctx.tr

    def task(name: Task, label: str, *subject: int) -> Part:
        action = ACTIONS.get(name)
        barred = isinstance(action, actions.HostAction) and hosting.why_not(table, action)
        return button(
            label, custom_id(ButtonKind.MANAGE, table.id, name, *subject), enabled=not barred
        )

    state = dotted(
        tr("terms-deals", deals=table.options.deals),
        tr("manage-locked") if table.locked else "",
        tr("manage-paused") if table.is_paused else "",
    )
    about = tr("manage-about", deals=hosting.deals_to_add(table)).splitlines()
    if hosting.why_not(table, actions.AddDeals()):
        del about[0]
    players = (player for player in table.players if player not in table.barred)
    pause = (Task.RESUME, "button-resume") if table.is_paused else (Task.PAUSE, "button-pause")
    lock = (Task.UNLOCK, "button-unlock") if table.locked else (Task.LOCK, "button-lock")
    return [
        panel(
            text(f"### {tr('button-manage')}", ctx.listed(players), state),
            text(*map(small, about), note),
        ),
        *rows(
            task(Task.COMPUTER, tr("button-add_computer")), ctx.button(ButtonKind.CHOOSE_REMOVAL)
        ),
        *rows(
            task(Task.DEALS, tr("button-add-deals"), table.options.deals),
            task(Task.HAND_OVER, tr("button-hand-over")),
        ),
        *rows(
            button(tr("button-done"), custom_id(ButtonKind.DISMISS), Style.PRIMARY),
            task(pause[0], tr(pause[1])),
            task(lock[0], tr(lock[1])),
        ),
    ]


def removal_choice(ctx: RenderContext) -> Screen:
    table = ctx.table
    players = [p for p in table.players if not hosting.why_not(table, actions.RemovePlayer(p))]
    line = ctx.tr("remove-whom" if players else "remove-nobody")
    return [*message(line, *ctx.player_buttons(players, ButtonKind.REMOVE)), *_back(ctx)]


def heir_choice(ctx: RenderContext) -> Screen:
    table = ctx.table
    people = [p for p in table.people if not hosting.why_not(table, actions.HandOver(p))]
    choices = ctx.player_buttons(people, ButtonKind.MANAGE, Task.HAND_OVER)
    return [*message(ctx.tr("heir-whom" if people else "heir-nobody"), *choices), *_back(ctx)]


def _back(ctx: RenderContext) -> list[Part]:
    return rows(button(ctx.tr("button-back"), custom_id(ButtonKind.MANAGE, ctx.table.id)))
