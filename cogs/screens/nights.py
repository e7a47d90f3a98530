"""A card night's one message: the sign-up, then the standings, then the result."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.domain.members import Member
from bot.domain.nights.scoring import NightStanding, best_deciders, champion, placed, standings
from bot.domain.nights.state import FEWEST_PEOPLE, Night, NightEnding
from bot.domain.tables.formats import house_rules_of
from bot.i18n.localizer import Localizer, signed
from bot.images.scenes import Standings
from bot.images.standings import MOST_ROWS, standings_png
from cogs.buttons.nights import NightRulesButton, NightTask
from cogs.screens import house_rules
from cogs.screens.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    divider,
    message,
    panel,
    rows,
    text,
)
from cogs.screens.learning_buttons import daily_button, rating_button
from cogs.screens.markup import dotted, small
from cogs.screens.night_buttons import night_button
from cogs.screens.pictures import Picture
from cogs.screens.renderer import Renderer
from cogs.screens.user_text import NAME_WIDTH, plain

_MOST_LISTED = 16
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


class NightScreens:
    """Draws the screens of one night in one language."""

    def __init__(self, renderer: Renderer, night: Night, members: Mapping[int, Member]) -> None:
        self._night, self._tr = night, renderer.tr
        named = {account: members[account] for account in sorted(members)}
        self._name = renderer.names(named)
        self._raw_name: Callable[[int], str] = renderer.names(named, str)
        self._button = partial(night_button, renderer.tr, night.id)
        self._game = night.options.rules.game

    def message(self, status: NightStatus, pictures: Sequence[Part] = ()) -> Screen:
        """The public message: the sign-up, the round in play or the result."""
        if self._night.ending:
            return self._result(pictures[0] if pictures else None)
        return self._in_play(status) if self._night.rounds else self._sign_up()

    def own_place(self, person: int | None) -> Screen:
        """The private answer to My place: where the member plays, and the standings near them.

        `person` is the id of the member's account, or None if they have no account.
        """
        night, tr = self._night, self._tr
        table = [each.person for each in standings(night)]
        if person not in table:
            offer = [] if night.ending else [self._button(NightTask.SIGN_UP, Style.PRIMARY)]
            return message(tr("night-not-in"), *offer)
        place, number = table.index(person), night.table_of(person)
        if night.ending:
            where = self._outcome()
        elif person in night.withdrawn:
            where = tr("night-withdrawn")
        elif number and (thread_id := night.threads.get(number)):
            where = tr("night-your-table", channel=str(thread_id))
        else:
            where = tr("night-wait", channel=str(night.channel_id))
        lines = self._lines(max(place - 2, 0), 5, person) if self._night.is_scored else []
        again = self._button(NightTask.REMATCH, Style.GOOD) if night.ending else None
        body = panel(text(self._heading(), where), text(*lines), accent=Accent.QUIET)
        return [body, *rows(again)]

    def pictures(self) -> list[Picture]:
        """The picture of the final standings, if the night has a champion."""
        night, tr = self._night, self._tr
        if champion(night) is None:
            return []
        shown = tuple(
            (n, self._raw_name(s.person), tr("night-nameless"), str(s.points), signed(s.result))
            for n, s in placed(night)[:MOST_ROWS]
        )
        labels = tr("night-points-label"), tr("night-result-label")
        scene = Standings(tr("night-title"), tr(f"game-{self._game}"), *labels, shown)
        about = (f"{n}. {plain(name, NAME_WIDTH)}: {points}" for n, name, _, points, _ in shown)
        description = f"{tr('night-standings')}: {', '.join(about)}"
        return [Picture("night.png", description, partial(standings_png, scene))]

    def _heading(self) -> str:
        return f"### {dotted(self._tr('night-title'), self._tr(f'game-{self._game}'))}"

    def _sign_up(self) -> Screen:
        night, tr = self._night, self._tr
        options, lacking = night.options, FEWEST_PEOPLE - len(night.entrants)
        terms = dotted(
            tr("night-rounds", rounds=night.planned_rounds),
            tr("night-deals-each", deals=options.deals),
            tr("terms-clock", clock=tr(f"clock-{options.clock}")),
        )
        if night.starts_at:
            when = tr("night-starts-at", time=str(int(night.starts_at)), people=FEWEST_PEOPLE)
        elif night.organiser in night.entrants:
            when = tr("night-starts-by", name=self._name(night.organiser))
        else:
            when = tr("night-starts-by-anybody")
        unlisted = len(night.entrants) - _MOST_SIGNED_UP_SHOWN
        rules = house_rules.in_brief(tr, house_rules_of(options))
        return [
            panel(
                text(self._heading(), terms, small(tr("night-about")), when),
                divider(),
                text(
                    small(tr("night-signed-up", count=len(night.entrants))),
                    ", ".join(map(self._name, night.entrants[:_MOST_SIGNED_UP_SHOWN])),
                    small(tr("and-more", count=unlisted)) if unlisted > 0 else "",
                    tr("night-needs", people=lacking) if lacking > 0 else "",
                ),
                divider(),
                text(small(tr("house-rules-brief", rules=rules) if rules else tr("classic-rules"))),
            ),
            *rows(
                self._button(NightTask.SIGN_UP, Style.PRIMARY),
                self._button(NightTask.WITHDRAW),
                self._button(NightTask.START, Style.GOOD),
            ),
            *rows(
                button(tr("button-table_rules"), NightRulesButton(night.id)),
                self._button(NightTask.CANCEL),
            ),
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
                    self._heading(),
                    f"**{progress}**",
                    tr("night-paused-until", time=resumes) if resumes else "",
                    *(self._table_line(number, number in stuck) for number in night.tables),
                    tr(trouble) if trouble else "",
                    small(tr("night-latecomers", count=late)) if late else "",
                ),
                divider(),
                text(*self._first_places() or [small(tr("night-about"))]),
            ),
            *rows(
                self._button(NightTask.MY_PLACE, Style.PRIMARY),
                self._button(NightTask.SIGN_UP) | {"disabled": night.is_last_round},
                self._button(NightTask.WITHDRAW),
            ),
            *rows(
                self._button(NightTask.RESUME if resumes else NightTask.PAUSE),
                self._button(NightTask.CANCEL),
            ),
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
        night, tr = self._night, self._tr
        news, best = self._outcome(), best_deciders(night)
        by_decisions = (
            tr("best-by-decisions", name=", ".join(map(self._name, best[:_MOST_NAMED])))
            if best
            else ""
        )
        own_place = self._button(NightTask.MY_PLACE) if self._night.is_scored else None
        return [
            panel(text(self._heading(), news, by_decisions), picture, text(*self._first_places())),
            *rows(self._button(NightTask.REMATCH, Style.GOOD), own_place),
            *rows(daily_button(tr, self._game), rating_button(tr, self._game)),
        ]

    def _outcome(self) -> str:
        """Who won, and why the night ended if it was not played out."""
        night, tr = self._night, self._tr
        why = tr(f"night-ending-{night.ending}", people=FEWEST_PEOPLE)
        if (winner := champion(night)) is None:
            return why
        crowned = tr("night-champion", name=self._name(winner))
        return crowned if night.ending is NightEnding.FINISHED else f"{why}\n{crowned}"

    def _first_places(self) -> list[str]:
        """The top of the standings, with a note if a tie-break decided the night."""
        if not self._night.is_scored:
            return []
        more = len(self._night.entrants) - _MOST_LISTED
        tail = small(self._tr("and-more", count=more)) if more > 0 else ""
        best = [(each.points, each.result) for each in standings(self._night)[:2]]
        top_two_are_level = len(best) == 2 and best[0] == best[1]
        is_level = self._night.ending and top_two_are_level
        tie_break = small(self._tr("night-level")) if is_level else ""
        return [*self._lines(0, _MOST_LISTED), tail, tie_break]

    def _lines(self, first: int, count: int, own: int | None = None) -> list[str]:
        """`count` lines of the standings from index `first`, with the name of `own` in bold."""
        tr = self._tr

        def line(place: int, standing: NightStanding) -> str:
            name = self._name(standing.person)
            return dotted(
                f"`{place:>2}` {f'**{name}**' if standing.person == own else name}",
                f"**{standing.points}**",
                signed(standing.result),
                tr("night-left") if standing.person in self._night.withdrawn else "",
            )

        shown = placed(self._night)[first : first + count]
        return [small(tr("night-columns")), *(line(*each) for each in shown)]


def night_taken(tr: Localizer, night: Night, link: str) -> Screen:
    """The answer to somebody who calls a night while the server already has one."""
    sign_up = night_button(tr, night.id, NightTask.SIGN_UP, Style.PRIMARY)
    return message(tr("night-exists", link=link), *([] if night.is_last_round else [sign_up]))


def called_off(tr: Localizer, night: Night, user_ids: Sequence[int]) -> Screen:
    """The ping that tells those who had signed up that the night will not start."""
    users = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return message(f"{users}\n{tr(f'night-ending-{night.ending}', people=FEWEST_PEOPLE)}")


def night_keeps_vanishing(tr: Localizer) -> Screen:
    return message(tr("night-keeps-vanishing"))


def thread_name(tr: Localizer, night: Night, number: int) -> str:
    return tr("night-thread", night=str(night.number), number=number)
