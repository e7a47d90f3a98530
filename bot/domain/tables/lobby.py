"""What the host decides before the first deal."""

from dataclasses import replace

from bot.domain.tables import actions, clock, dealing, hosting
from bot.domain.tables.formats import format_of, house_rules_of
from bot.domain.tables.house_rules import HouseRules, TableRules
from bot.domain.tables.table import Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import Refused


def require_host(table: Table, actor: int | None) -> None:
    if table.stage in (Stage.PLAYING, Stage.RESTING):
        raise Refused("already-started")
    hosting.require_host(table, actor)


def arrange(transition: Transition, action: actions.MemberAction) -> None:
    table, options = transition.table, transition.table.options
    if isinstance(action, actions.Start):
        _start(transition)
        return
    require_host(table, transition.actor)
    match action:
        case actions.SetRule() | actions.SetPreset():
            rules = amended(house_rules_of(options), action)
            changed = replace(options, rules=rules.deal, table_rules=rules.table or TableRules())
            transition.table = replace(table, options=changed)
            if len(table.people) > 1 and changed != options:
                transition.set_part(replace(table.hosting, rules_changed_at=transition.now))
        case actions.SetLevel(level) if format_of(table).allows_aids:
            transition.table = replace(table, options=replace(options, level=level))
        case _:
            raise Refused("unknown-button")


def amended(rules: HouseRules, action: actions.SetRule | actions.SetPreset) -> HouseRules:
    if isinstance(action, actions.SetPreset):
        return rules.with_preset(action.preset)
    return rules.with_rule(action.rule, action.value)


def _start(transition: Transition) -> None:
    table = transition.table
    if table.stage is not Stage.LOBBY:
        raise Refused("already-started")
    open_to_all = table.timing.host_touched_at + clock.HOST_IDLE_SECONDS
    if transition.actor != table.host and transition.now < open_to_all:
        raise Refused("host-starts", time=str(int(open_to_all)))
    changed_at = table.hosting.rules_changed_at
    noticed = changed_at + clock.RULES_NOTICE_SECONDS
    if len(table.people) > 1 and changed_at <= transition.now < noticed:
        raise Refused("rules-just-changed", time=str(int(noticed)))
    dealing.start(transition)
