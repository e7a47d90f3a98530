"""The private answers to a card night's entrants, and to whoever calls one."""

from bot.domain.nights import planning
from bot.domain.nights.scoring import standings as standings_of
from bot.domain.nights.state import Night
from bot.i18n.localizer import Localizer
from cogs.buttons.nights import NightTask
from cogs.screens.components import Accent, Screen, Style, message, panel, rows, text
from cogs.screens.learning_buttons import guide_button
from cogs.screens.night_buttons import night_button
from cogs.screens.nights.standings import NightStandings, next_week, play_again_button, title


def own_place(standings: NightStandings, person: int | None) -> Screen:
    """The answer to My place: what comes next for the member, and the standings near them.

    `person` is the id of the member's account, or None if they have no account.
    """
    night, tr = standings.night, standings.tr
    order = [each.person for each in standings_of(night)]
    if person in night.removed:
        return message(tr("night-removed"))
    if person is None or person not in order:
        if night.ending:
            return message(standings.outcome(), play_again_button(tr, night))
        sign_up = night_button(tr, night.id, NightTask.SIGN_UP, Style.PRIMARY)
        return message(tr("night-not-in"), *([] if night.is_last_round else [sign_up]))
    first = max(order.index(person) - 2, 0)
    lines = standings.lines(first, 5, person) if night.is_scored else []
    news = standings.outcome() if night.ending else what_comes_next(tr, night, person)
    heading = text(f"### {title(tr, night)}", news, next_week(tr, night))
    again = play_again_button(tr, night) if night.ending else None
    return [panel(heading, text(*lines), accent=Accent.QUIET), *rows(again)]


def signed_up(tr: Localizer, night: Night, person: int) -> Screen:
    """The answer to Sign up and to I'm here, for one who has no table yet."""
    guide = guide_button(tr, night.options.rules.game)
    news = tr("night-joined-late") if night.rounds else what_comes_next(tr, night, person)
    return message(news, *filter(None, [guide]))


def what_comes_next(tr: Localizer, night: Night, person: int) -> str:
    """What an entrant of an open night is to do or to wait for, and where."""
    channel, starts = str(night.channel_id), str(int(night.starts_at or 0))
    if person in night.withdrawn:
        return withdrawn(tr, night)
    if night.is_planned and person in planning.here(night):
        return tr("night-you-are-here", time=starts)
    if night.is_planned:
        return tr("night-joined-planned", time=starts, channel=channel)
    if not night.rounds:
        return tr("night-joined")
    if (number := night.table_of(person)) is None:
        return tr("night-wait-last" if night.is_last_round else "night-wait", channel=channel)
    if thread_id := night.threads.get(number):
        return tr("night-your-table", channel=str(thread_id))
    return tr("night-table-coming")


def withdrawn(tr: Localizer, night: Night) -> str:
    return tr("night-withdrawn-last" if night.is_last_round else "night-withdrawn")


def night_taken(tr: Localizer, night: Night, link: str) -> Screen:
    """The answer to somebody who calls a night for now, while one is under way."""
    sign_up = night_button(tr, night.id, NightTask.SIGN_UP, Style.PRIMARY)
    return message(tr("night-exists", link=link), *([] if night.is_last_round else [sign_up]))
