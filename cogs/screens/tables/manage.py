"""The host's private dialog, and the screens for choosing a player to remove or a new host."""

from bot.domain.tables import actions, hosting
from cogs.buttons.personal import DismissButton
from cogs.buttons.tables.table import ChooseRemovalButton, ManageButton, ManageTask, RemoveButton
from cogs.screens.components import Part, Screen, Style, button, message, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext

ACTIONS: dict[ManageTask, actions.MemberAction] = {
    ManageTask.COMPUTER: actions.AddComputer(),
    ManageTask.DEALS: actions.AddDeals(),
    ManageTask.PAUSE: actions.PauseGame(),
    ManageTask.RESUME: actions.Unpause(),
    ManageTask.LOCK: actions.SetLocked(True),
    ManageTask.UNLOCK: actions.SetLocked(False),
}


def manage(ctx: RenderContext, note: str = "") -> Screen:
    table, tr = ctx.table, ctx.tr

    def task(name: ManageTask, label: str, subject: int | None = None) -> Part:
        action = ACTIONS.get(name)
        barred = isinstance(action, actions.HostAction) and hosting.why_not(table, action)
        return button(label, ManageButton(table.id, name, subject), enabled=not barred)

    state = dotted(
        tr("terms-deals", deals=table.options.deals),
        tr("manage-locked") if table.hosting.locked else "",
        tr("manage-paused") if table.is_paused else "",
    )
    about = tr("manage-about", deals=hosting.deals_to_add(table)).splitlines()
    if hosting.why_not(table, actions.AddDeals()):
        del about[0]  # The first line explains adding deals.
    players = (player for player in table.players if player not in table.barred)
    if table.is_paused:
        pause = task(ManageTask.RESUME, tr("button-resume"))
    else:
        pause = task(ManageTask.PAUSE, tr("button-pause"))
    if table.hosting.locked:
        lock = task(ManageTask.UNLOCK, tr("button-unlock"))
    else:
        lock = task(ManageTask.LOCK, tr("button-lock"))
    return [
        panel(
            text(f"### {tr('button-manage')}", ctx.listed(players), state),
            text(*map(small, about), note),
        ),
        *rows(
            task(ManageTask.COMPUTER, tr("button-add_computer")), ctx.button(ChooseRemovalButton)
        ),
        *rows(
            task(ManageTask.DEALS, tr("button-add-deals"), table.options.deals),
            task(ManageTask.HAND_OVER, tr("button-hand-over")),
        ),
        *rows(
            button(tr("button-done"), DismissButton(), Style.PRIMARY),
            pause,
            lock,
        ),
    ]


def removal_choice(ctx: RenderContext) -> Screen:
    table = ctx.table
    players = [p for p in table.players if not hosting.why_not(table, actions.RemovePlayer(p))]
    line = ctx.tr("remove-whom" if players else "remove-nobody")
    choices = ctx.player_buttons(players, lambda player: RemoveButton(table.id, player))
    return [*message(line, *choices), *_back(ctx)]


def heir_choice(ctx: RenderContext) -> Screen:
    """Ask the host who should become the new host."""
    table = ctx.table
    people = [p for p in table.people if not hosting.why_not(table, actions.HandOver(p))]
    choices = ctx.player_buttons(
        people, lambda heir: ManageButton(table.id, ManageTask.HAND_OVER, heir)
    )
    return [*message(ctx.tr("heir-whom" if people else "heir-nobody"), *choices), *_back(ctx)]


def _back(ctx: RenderContext) -> list[Part]:
    return rows(button(ctx.tr("button-back"), ManageButton(ctx.table.id)))
