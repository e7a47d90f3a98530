"""A card night's private Menu, and the screens behind it."""

from collections.abc import Mapping
from functools import partial

from bot.domain.members import Member
from bot.domain.nights import planning, rounds
from bot.domain.nights.state import Night
from bot.domain.tables.clock import DAY
from bot.i18n.localizer import Localizer
from cogs.buttons.nights import (
    NightButton,
    NightEntrantsButton,
    NightMoveButton,
    NightRemoveButton,
    NightRulesButton,
    NightTask,
)
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Part, Screen, Style, button, message, panel, rows, text
from cogs.screens.markup import small
from cogs.screens.night_buttons import night_button
from cogs.screens.nights.standings import title
from cogs.screens.renderer import Renderer
from cogs.screens.user_text import NAME_WIDTH, plain

_HALF_HOUR = 30 * 60
_NAMES_A_PAGE = 20


def menu(tr: Localizer, night: Night) -> Screen:
    """Offer a night's organiser, or a manager, what they can do now."""
    starts = tr("night-starts-at", time=str(int(night.starts_at or 0))) if night.is_planned else ""
    paused = tr("night-paused") if night.paused_at else ""
    about = text(f"### {title(tr, night)}", starts, paused)
    done = button(tr("button-done"), DismissButton(), Style.PRIMARY)
    return [panel(about, *_powers(tr, night)), *rows(done)]


def moving(tr: Localizer, night: Night, starts_at: int, now: float) -> Screen:
    """Show a time that the night could move to, with buttons that change it and that confirm."""

    def step(label: str, seconds: int) -> Part:
        is_possible = planning.why_not_move(night, starts_at + seconds, now) is None
        return button(label, NightMoveButton(night.id, starts_at + seconds), enabled=is_possible)

    day, half_hour = tr("night-step-day"), tr("night-step-half-hour")
    is_changed = starts_at != int(night.starts_at or 0)
    confirm = NightMoveButton(night.id, starts_at, confirmed=True)
    if night.is_weekly:
        note = tr("night-move-weekly")
    else:
        note = tr("night-moves-left", moves=planning.MOST_MOVES - night.moves)
    return [
        panel(
            text(tr("night-move-to", time=str(starts_at)), small(note)),
            *rows(step(f"−{day}", -DAY), step(f"+{day}", DAY)),
            *rows(step(f"−{half_hour}", -_HALF_HOUR), step(f"+{half_hour}", _HALF_HOUR)),
        ),
        *rows(
            _back(tr, night), button(tr("button-confirm"), confirm, Style.GOOD, enabled=is_changed)
        ),
    ]


def entrants(renderer: Renderer, night: Night, members: Mapping[int, Member], page: int) -> Screen:
    """Ask whom to remove, with a page of the entrants in the order of their names."""
    tr, name = renderer.tr, renderer.names(members, lambda raw: plain(raw, NAME_WIDTH))
    people = sorted(night.entrants, key=lambda person: name(person).casefold())
    first = page * _NAMES_A_PAGE if 0 <= page * _NAMES_A_PAGE < len(people) else 0
    shown = people[first : first + _NAMES_A_PAGE]
    choices = (button(name(person), NightRemoveButton(night.id, person)) for person in shown)
    more = button(renderer.arrow("›"), NightEntrantsButton(night.id, first // _NAMES_A_PAGE + 1))
    return [
        *message(tr("night-remove-whom" if people else "remove-nobody"), *choices),
        *rows(_back(tr, night), more if len(people) > _NAMES_A_PAGE else None),
    ]


def _powers(tr: Localizer, night: Night) -> list[Part]:
    task = partial(night_button, tr, night.id)
    remove = button(tr("button-choose_removal"), NightEntrantsButton(night.id, 0))
    if night.rounds:
        pause = None if rounds.why_no_pause(night) else task(NightTask.PAUSE)
        first_rows = [
            *rows(task(NightTask.RESUME) if night.paused_at else pause, remove),
            *rows(task(NightTask.END_EARLY), task(NightTask.CANCEL)),
        ]
    else:
        move = button(tr("button-night_move"), NightMoveButton(night.id, int(night.starts_at or 0)))
        first_rows = [
            *(rows(task(NightTask.START), move) if night.starts_at else ()),
            *rows(button(tr("button-table_rules"), NightRulesButton(night.id))),
            *rows(remove if night.entrants else None, task(NightTask.CANCEL)),
        ]
    return [*first_rows, *rows(task(NightTask.STOP_WEEKLY) if night.weekly else None)]


def _back(tr: Localizer, night: Night) -> Part:
    return button(tr("button-back"), NightButton(night.id, NightTask.MENU))
