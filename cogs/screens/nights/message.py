"""A card night's one message: the sign-up, then the standings, then the result."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.domain.nights import planning
from bot.domain.nights.scoring import best_deciders
from bot.domain.nights.state import FEWEST_PEOPLE, Night
from bot.domain.tables.formats import house_rules_of
from bot.i18n.localizer import Localizer
from cogs.buttons.nights import NightTask
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, Style, divider, message, panel, rows, text
from cogs.screens.learning_buttons import daily_button, rating_button
from cogs.screens.markup import dotted, small
from cogs.screens.night_buttons import night_button
from cogs.screens.nights.standings import NightStandings, next_week, play_again_button, title

_MOST_NAMED = 3
_MOST_SIGNED_UP_SHOWN = 40  # So many of the longest names fit a message.


class ThreadTrouble(StrEnum):
    """Why a night's tables have no threads yet. The value is the message that says so."""

    SLOW = "night-threads-slow"
    TOO_MANY = "night-threads-too-many"
    DENIED = "night-stuck"


class NightStatus(NamedTuple):
    """What a night's message shows besides the night's stored state."""

    silenced: Collection[int] = ()  # The numbers of the tables where the bot cannot post.
    thread_trouble: ThreadTrouble | None = None
    resumes_at: float | None = None  # When a pause ends by itself.


class NightMessage:
    """Draws a night's public message. Its buttons stand two to a row, as a phone has room for."""

    def __init__(self, standings: NightStandings) -> None:
        self._standings, self._night, self._tr = standings, standings.night, standings.tr
        self._button = partial(night_button, self._tr, self._night.id)
        self._heading = f"### {title(self._tr, self._night)}"

    def draw(self, status: NightStatus, pictures: Sequence[Part] = ()) -> Screen:
        if self._night.ending:
            return self._result(pictures[0] if pictures else None)
        return self._in_play(status) if self._night.rounds else self._sign_up()

    def _sign_up(self) -> Screen:
        night, tr = self._night, self._tr
        rules = house_rules.reminder(tr, house_rules_of(night.options))
        sign_up = self._button(NightTask.SIGN_UP, Style.PRIMARY)
        withdraw, menu = self._button(NightTask.WITHDRAW), self._button(NightTask.MENU)
        if night.roll_call:
            buttons = [
                *rows(self._button(NightTask.HERE, Style.GOOD), sign_up),
                *rows(withdraw, menu),
            ]
        else:
            start = None if night.starts_at else self._button(NightTask.START, Style.GOOD)
            buttons = [*rows(sign_up, withdraw), *rows(start, menu)]
        about = text(
            small(terms(tr, night)),
            small(tr("night-about")),
            rules or small(tr("classic-rules")),
        )
        when = text(self._heading, *self._how_it_starts())
        return [panel(when, divider(), text(*self._entrants()), divider(), about), *buttons]

    def _how_it_starts(self) -> list[str]:
        night, tr = self._night, self._tr
        if night.starts_at:
            starts = tr("night-starts-at", time=str(int(night.starts_at)))
            return [starts, tr("night-roll-call") if night.roll_call else ""]
        if night.organiser in night.entrants:
            return [tr("night-starts-by", name=self._standings.name(night.organiser))]
        return [tr("night-starts-by-anybody")]

    def _entrants(self) -> list[str]:
        night, tr, here = self._night, self._tr, planning.here(self._night)
        lacking = FEWEST_PEOPLE - len(here if night.roll_call else night.entrants)
        unlisted = len(night.entrants) - _MOST_SIGNED_UP_SHOWN
        names = (
            ("✅\xa0" if person in here else "") + self._standings.name(person)
            for person in night.entrants[:_MOST_SIGNED_UP_SHOWN]
        )
        counts = dotted(
            tr("night-signed-up", count=len(night.entrants)),
            tr("night-here-count", count=len(here)) if night.roll_call else "",
        )
        needs = "night-needs-here" if night.roll_call else "night-needs"
        return [
            small(counts),
            ", ".join(names),
            small(tr("and-more", count=unlisted)) if unlisted > 0 else "",
            tr(needs, people=lacking) if lacking > 0 else "",
        ]

    def _in_play(self, status: NightStatus) -> Screen:
        night, tr = self._night, self._tr
        seated = {person for table in night.tables.values() for person in table.people}
        late = sum(person not in seated for person in night.active)
        progress = tr("night-round", round=len(night.rounds), rounds=night.planned_rounds)
        resumes = str(int(status.resumes_at)) if status.resumes_at else ""
        stuck = list(status.silenced)
        trouble = status.thread_trouble if night.threads_wanted else None
        if trouble is ThreadTrouble.DENIED:
            stuck += night.threads_wanted
        if stuck:
            trouble = ThreadTrouble.DENIED
        return [
            panel(
                text(
                    self._heading,
                    f"**{progress}**",
                    tr("night-paused-until", time=resumes) if resumes else "",
                    *(self._table_line(number, number in stuck) for number in night.tables),
                    tr(trouble) if trouble else "",
                    small(tr("night-then-champion" if night.is_last_round else "night-then-round")),
                    small(tr("night-latecomers", count=late)) if late else "",
                ),
                divider(),
                text(*self._standings.first_places() or [small(tr("night-about"))]),
            ),
            *rows(
                self._button(NightTask.MY_PLACE, Style.PRIMARY),
                self._button(NightTask.SIGN_UP) | {"disabled": night.is_last_round},
            ),
            *rows(self._button(NightTask.WITHDRAW), self._button(NightTask.MENU)),
        ]

    def _table_line(self, number: int, is_stuck: bool) -> str:
        night, tr = self._night, self._tr
        place, thread_id = night.place(number), night.threads.get(number)
        if night.tables[number].ending:
            state = tr("night-table-done")
        else:
            state = tr("night-table-stuck") if is_stuck else ""
        name = f"<#{thread_id}>" if thread_id else tr("night-table-number", number=number)
        return dotted(name, tr("night-final") if place.is_final else "", state)

    def _result(self, picture: Part | None) -> Screen:
        night, tr, standings = self._night, self._tr, self._standings
        game, best = night.options.rules.game, best_deciders(night)[:_MOST_NAMED]
        names = ", ".join(map(standings.name, best))
        by_decisions = tr("best-by-decisions", name=names) if best else ""
        own_place = self._button(NightTask.MY_PLACE) if night.is_scored else None
        return [
            panel(
                text(self._heading, standings.outcome(), by_decisions),
                picture,
                text(*standings.first_places(are_pictured=bool(picture)), next_week(tr, night)),
            ),
            *rows(play_again_button(tr, night), own_place),
            *rows(daily_button(tr, game), rating_button(tr, game) if night.is_scored else None),
        ]


def terms(tr: Localizer, night: Night) -> str:
    """How many rounds and deals a night has, and its clock."""
    return dotted(
        tr("night-rounds", rounds=night.planned_rounds),
        tr("night-deals-each", deals=night.options.deals),
        tr("terms-clock", clock=tr(f"clock-{night.options.clock}")),
    )


def night_keeps_vanishing(tr: Localizer) -> Screen:
    return message(tr("night-keeps-vanishing"))


def thread_name(tr: Localizer, night: Night, number: int) -> str:
    return tr("night-thread", night=str(night.number), number=number)
