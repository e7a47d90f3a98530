"""What the host decides before the first deal."""

from dataclasses import replace

from bot.domain import actions, clock, dealing, seating
from bot.domain.table import Exit, Stage, Table
from bot.domain.transition import Transition
from bot.errors import Refused
from engine.core.rules import Rules


def require_host(table: Table, actor: int | None) -> None:
    if table.stage is not Stage.LOBBY:
        raise Refused("table-closed" if table.stage is Stage.CLOSED else "already-started")
    if actor != table.host:
        raise Refused("host-only")


def arrange(transition: Transition, action: actions.MemberAction) -> None:
    table, options = transition.table, transition.table.options
    if isinstance(action, actions.Start):
        _start(transition)
        return
    require_host(table, transition.actor)
    match action:
        case actions.AddComputer():
            seating.add_computer(transition)
        case actions.RemovePlayer(player):
            if table.seat_of(player) is None or player == table.host:
                raise Refused("player-gone")
            seating.unseat(transition, player, Exit.REMOVED)
        case actions.SetRule() | actions.SetPreset():
            transition.update(options=replace(options, rules=amended(options.rules, action)))
        case actions.SetLevel(level) if options.practice:
            transition.update(options=replace(options, level=level))
        case _:
            raise Refused("unknown-button")


def amended(rules: Rules, action: actions.SetRule | actions.SetPreset) -> Rules:
    if isinstance(action, actions.SetPreset):
        if action.preset not in rules.presets:
            raise Refused("unknown-button")
        return rules.model_validate(rules.presets[action.preset])
    try:
        type(rules)().with_rule(action.rule, action.value)
    except ValueError:
        raise Refused("unknown-button") from None
    try:
        changed = rules.with_rule(action.rule, action.value)
    except ValueError:
        raise Refused(f"rules-clash-{rules.game}") from None
    # A default that depends on other rules, once stepped back to, is no house rule any more.
    others = {rule: value for rule, value in changed.changes().items() if rule != action.rule}
    unset = rules.model_validate(others)
    return unset if unset.value(action.rule) == action.value else changed


def _start(transition: Transition) -> None:
    table = transition.table
    if table.stage is not Stage.LOBBY:
        raise Refused("already-started")
    open_to_all = table.host_touched_at + clock.HOST_IDLE_SECONDS
    if transition.actor != table.host and transition.now < open_to_all:
        raise Refused("host-starts", time=str(int(open_to_all)))
    dealing.start(transition)
