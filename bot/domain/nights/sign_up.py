"""Calling a card night, and who is in it."""

from dataclasses import replace

from bot.domain.guilds import Given, GuildSettings
from bot.domain.nights.state import MOST_PEOPLE, TABLE_SIZE, Night, NightEnding
from bot.domain.tables import terms
from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.formats import NightRound, house_rules_of
from bot.domain.tables.options import LIVE_CLOCKS, Options
from bot.errors import Refused
from engine.ai.advice import Level
from engine.games.registry import GAMES


def options_for(settings: GuildSettings, game: str, deals: Given, clock: Given) -> Options:
    """Build the tables' options from the arguments of `/rams night` and the defaults."""
    deals = deals or NightRound.default_deals
    if GAMES[game].ante and deals % TABLE_SIZE:
        raise Refused("night-deals")
    clock = clock or settings.clock
    return Options(
        rules=settings.rules(game).deal,
        format=NightRound.name,
        markers=False,
        hints=False,
        deals=deals,
        clock=clock if clock in LIVE_CLOCKS else max(LIVE_CLOCKS),
        stake=0,
        level=Level.PLAIN,  # As the stand-ins are, so that an empty seat is no handicap.
    )


def sign_up(night: Night, person: int, now: float) -> Night:
    """Add a person, bring back one who has withdrawn, or note that an entrant is here.

    Raises `Refused`.
    """
    if person in night.removed:
        raise Refused("night-removed")
    if night.table_of(person) and person in night.entrants:  # They are coming back to it.
        return replace(night, withdrawn=_without(person, night.withdrawn))
    if not night.rounds:
        night = replace(night, seen_at=night.seen_at | {person: now})
    if person in night.active:
        return night
    if night.is_last_round:
        raise Refused("night-last-round")
    if person in night.withdrawn:
        return replace(night, withdrawn=_without(person, night.withdrawn))
    if len(night.entrants) >= MOST_PEOPLE:
        raise Refused("night-full", people=MOST_PEOPLE)
    return replace(night, entrants=(*night.entrants, person))


def withdraw(night: Night, person: int | None) -> Night:
    """Take a person out of later rounds. One who has had a seat keeps their points."""
    if person is None or person not in night.active:
        raise Refused("night-not-in")
    if any(person in table.people for tables in night.rounds for table in tables):
        return replace(night, withdrawn=(*night.withdrawn, person))
    return strike_out(night, person)


def strike_out(night: Night, person: int) -> Night:
    """Take somebody off the list, with any points that they had.

    A member's night that nobody is left in is cancelled. The weekly night waits for others.
    """
    entrants = _without(person, night.entrants)
    goes_on = entrants or night.rounds or night.is_weekly
    return replace(
        night,
        entrants=entrants,
        withdrawn=_without(person, night.withdrawn),
        seen_at={other: at for other, at in night.seen_at.items() if other != person},
        ending=night.ending if goes_on else NightEnding.CANCELLED,
    )


def remove(night: Night, person: int) -> Night:
    """Put an entrant out for the rest of this night. Raises `Refused`."""
    if person not in night.entrants:
        raise Refused("night-entrant-gone")
    return replace(strike_out(night, person), removed=(*night.removed, person))


def amend_rules(night: Night, change: SetPreset | SetRule) -> Night:
    """Change the house rules. Raises `Refused` once the night has started."""
    if night.rounds:
        raise Refused("already-started")
    rules = terms.amend_rules(house_rules_of(night.options), change).deal
    return replace(night, options=replace(night.options, rules=rules))


def _without(person: int, people: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(other for other in people if other != person)
