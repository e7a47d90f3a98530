"""How a table's options are chosen: their defaults, and what each change brings with it.

`/rams new` and the lobby's **Settings** both make their changes here.
"""

from dataclasses import replace

from bot.domain.tables import actions
from bot.domain.tables.formats import FORMATS, default_format, house_rules_of
from bot.domain.tables.house_rules import HouseRules, TableRules
from bot.domain.tables.options import CLOCKS, MAX_DEALS, MAX_STAKE, SLOW_CLOCK, Options
from bot.errors import Refused
from engine.ai.advice import Level
from engine.games.registry import game_of


def defaults(rules: HouseRules, clock: int) -> Options:
    """The options of a table for which only the game and the clock have been chosen.

    A slow table lasts for days, so it is short, and ties up nobody's markers.
    """
    match_format, is_slow = default_format(game_of(rules.deal)), clock == SLOW_CLOCK
    return Options(
        rules=rules.deal,
        table_rules=rules.table or TableRules(),
        format=match_format.name,
        markers=not is_slow,
        hints=False,
        deals=match_format.default_deals,
        one_round=is_slow and not match_format.has_stake,
        clock=clock,
        stake=0 if is_slow else match_format.default_stake,
        level=Level.EXPERT,
    )


def changed(options: Options, change: actions.OptionChange) -> Options:
    """The options after a change. Raises `Refused`."""
    has_stake = FORMATS[options.format].has_stake
    match change:
        case actions.SetGame(rules):
            return _with_game(options, rules)
        case actions.SetClock(seconds) if seconds in CLOCKS:
            return _with_clock(options, seconds)
        case actions.SetDeals(None) if not has_stake:
            return replace(options, one_round=True)
        case actions.SetDeals(int(deals)) if 1 <= deals <= MAX_DEALS:
            return replace(options, deals=deals, one_round=False)
        case actions.SetMarkers(real):
            switched = _with_markers(options, real)
            return options if switched is options else _with_hints(switched, not real)
        case actions.SetStake(stake) if 0 <= stake <= MAX_STAKE:
            return _with_stake(options, stake)
        case actions.SetHints(offered) if not options.markers:
            return _with_hints(options, offered)
        case actions.SetLevel(level) if options.hints:
            return replace(options, level=level)
        case actions.SetRule() | actions.SetPreset():
            amended = amend_rules(house_rules_of(options), change)
            return replace(options, rules=amended.deal, table_rules=amended.table or TableRules())
    raise Refused("unknown-button")


def amend_rules(rules: HouseRules, change: actions.SetRule | actions.SetPreset) -> HouseRules:
    if isinstance(change, actions.SetPreset):
        return rules.with_preset(change.preset)
    return rules.with_rule(change.rule, change.value)


def is_dearer(before: Options, after: Options) -> bool:
    """Whether a change could cost those who have sat down more than they agreed to."""
    if after.stake > before.stake or after.rules.game != before.rules.game:
        return True
    # Those who sat down to play at leisure could lose their markers to a short clock.
    became_hurried = before.is_leisurely and not after.is_leisurely
    return after.markers and (became_hurried or not before.markers)


def _with_game(options: Options, rules: HouseRules) -> Options:
    if rules.deal.game == options.rules.game:
        return options
    fresh = _with_markers(defaults(rules, options.clock), options.markers)
    return replace(fresh, hints=options.hints, level=options.level)


def _with_clock(options: Options, clock: int) -> Options:
    """Change the clock. The length follows, unless it was chosen, and markers never come on."""
    rules = house_rules_of(options)
    old, new = defaults(rules, options.clock), defaults(rules, clock)
    if (options.deals, options.one_round) == (old.deals, old.one_round):
        options = replace(options, one_round=new.one_round)
    if new.slow and not old.slow:
        options = _with_markers(options, False)
    return replace(options, clock=clock)


def _with_markers(options: Options, real: bool) -> Options:
    if real == options.markers:
        return options
    stake = FORMATS[options.format].default_stake if real else 0
    return replace(options, markers=real, stake=stake)


def _with_hints(options: Options, offered: bool) -> Options:
    if offered == options.hints:
        return options
    return replace(options, hints=offered, level=Level.PLAIN if offered else Level.EXPERT)


def _with_stake(options: Options, stake: int) -> Options:
    if stake and not FORMATS[options.format].has_stake:
        raise Refused("stake-not-here")
    if stake and not options.markers:
        raise Refused("stake-needs-markers")
    return replace(options, stake=stake)
