"""What the host decides before the first deal."""

from dataclasses import replace

from bot.refused import Refused
from bot.tables import clock, dealing, seating
from bot.tables.commands import (
    AddComputer,
    RemovePlayer,
    SetLevel,
    SetPreset,
    SetRule,
    Start,
    Tap,
)
from bot.tables.draft import Draft
from bot.tables.table import Exit, Stage, Table
from engine.core.rules import Rules


def require_host(table: Table, actor: int | None) -> None:
    if table.stage is not Stage.LOBBY:
        raise Refused("table-closed" if table.stage is Stage.CLOSED else "already-started")
    if actor != table.host:
        raise Refused("host-only")


def arrange(draft: Draft, command: Tap) -> None:
    table, options = draft.table, draft.table.options
    if isinstance(command, Start):
        _start(draft)
        return
    require_host(table, draft.actor)
    match command:
        case AddComputer():
            seating.add_computer(draft)
        case RemovePlayer(player):
            if table.seat_of(player) is None or player == table.host:
                raise Refused("player-gone")
            seating.unseat(draft, player, Exit.REMOVED)
        case SetRule() | SetPreset():
            draft.update(options=replace(options, rules=amended(options.rules, command)))
        case SetLevel(level) if options.practice:
            draft.update(options=replace(options, level=level))
        case _:
            raise Refused("unknown-button")


def amended(rules: Rules, command: SetRule | SetPreset) -> Rules:
    if isinstance(command, SetPreset):
        if command.preset not in rules.presets:
            raise Refused("unknown-button")
        return rules.model_validate(rules.presets[command.preset])
    try:
        type(rules)().with_rule(command.rule, command.value)
    except ValueError:
        raise Refused("unknown-button") from None
    try:
        changed = rules.with_rule(command.rule, command.value)
    except ValueError:
        raise Refused(f"rules-clash-{rules.game}") from None
    # A default that depends on other rules, once stepped back to, is no house rule any more.
    others = {rule: value for rule, value in changed.changes().items() if rule != command.rule}
    unset = rules.model_validate(others)
    return unset if unset.value(command.rule) == command.value else changed


def _start(draft: Draft) -> None:
    table = draft.table
    if table.stage is not Stage.LOBBY:
        raise Refused("already-started")
    open_to_all = table.host_touched_at + clock.HOST_IDLE_SECONDS
    if draft.actor != table.host and draft.now < open_to_all:
        raise Refused("host-starts", time=str(int(open_to_all)))
    dealing.start(draft)
