"""The ratings' tab of `/rams balance`, and the words for one member's rating."""

from dataclasses import replace
from functools import partial

from bot.domain.ratings import (
    ANCHORS,
    FEWEST_DEALS,
    LAPSES_AFTER_DAYS,
    LEVELS,
    MOST_UNFINISHED,
    RANKED_FROM,
    WINDOW,
    GameRating,
    Rated,
    RatingList,
    Skill,
)
from bot.i18n.localizer import Localizer
from bot.images.chart import Line, chart_png
from cogs.buttons.learning import DailyButton
from cogs.buttons.reports import LeaderboardButton
from cogs.screens.club.leaderboard import tabs
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small, unbroken
from cogs.screens.pictures import Picture
from cogs.screens.user_text import escaped, told_apart


def ratings(
    tr: Localizer, here: LeaderboardButton, name: str, listing: RatingList, chart: Part | None
) -> Screen:
    """Build the list of a server's best ratings, with one member's own below it."""
    game = listing.focus.skill.game
    names = told_apart({each.account: escaped(each.name) for each in sorted(listing.best)})

    def line(rated: Rated) -> str:
        shown = names[rated.account]
        shown = f"**{shown}**" if rated.account == here.account else shown
        if rated.low_end is None:
            return f"` ?` {dotted(shown, str(rated.rating), tr('rating-provisional'))}"
        return f"`{rated.rank:>2}` {shown} · {_range(rated.rating, rated.rating - rated.low_end)}"

    levels = {str(level): str(rating) for level, rating in LEVELS.items()}
    others = (
        button(tr(f"game-{other}"), replace(here, game=other, tag="game"))
        for other in ANCHORS
        if other != game
    )
    return [
        panel(
            text(
                f"### {dotted(tr('button-rating'), tr(f'game-{game}'))}", *map(line, listing.best)
            ),
            divider(),
            text(described(tr, f"**{escaped(name)}**", listing.focus, is_own=False)),
            chart,
            text(
                small(f"{tr('rating-about')} {tr('rating-ranks')}"),
                "" if chart else small(tr("rating-levels", **levels)),  # The chart has them.
                small(tr("rating-raise")),
            ),
        ),
        *rows(button(tr("button-daily"), DailyButton(game)), *others),
        *tabs(tr, here),
    ]


def chart_picture(tr: Localizer, name: str, skill: Skill) -> Picture | None:
    """Chart a rating's history against the computers' levels, or return None if too short."""
    if len(history := skill.history) < 2:
        return None
    levels = [Line(tr(f"level-{each}"), [LEVELS[each]] * len(history)) for each in LEVELS]
    lines = sorted([Line(name, history), *levels], key=lambda line: -(line.values[-1] or 0))
    x_label, y_label = tr("rating-chart-deals"), tr("button-rating")
    draw = partial(chart_png, lines, x_label=x_label, y_label=y_label, from_zero=False)
    about = tr("rating-chart", first=str(history[0]), last=str(history[-1]))
    return Picture("rating.png", about, draw)


def described(tr: Localizer, title: str, rated: GameRating, *, is_own: bool) -> str:
    """Describe a rating and its trend, or say why it is missing or has no rank.

    Only its owner, in private, is told why it is withheld.
    """
    skill, played = rated.skill, len(rated.skill.finished)
    if skill.is_withheld:
        why = tr("rating-unfinished", most=MOST_UNFINISHED, deals=WINDOW) if is_own else ""
        return f"{tr('rating-withheld', name=title)}\n{small(why)}".strip()
    if (rating := skill.rating) is None and played >= FEWEST_DEALS:
        return tr("rating-only-folds", name=title)
    if rating is None:
        return tr("rating-none", name=title, deals=FEWEST_DEALS)
    place, why = tr("rating-rank", rank=rated.rank) if rated.rank else "", ""
    if skill.low_end is None:
        place = tr("rating-too-few", played=played, deals=RANKED_FROM)
    elif rated.has_lapsed:
        place = tr("rating-unranked")
        why = tr("rating-lapsed", deals=FEWEST_DEALS, days=LAPSES_AFTER_DAYS)
    details = small(dotted(place, _trend(tr, skill))), small(why)
    return "\n".join(filter(None, (f"{title}: {_range(rating, skill.margin)}", *details)))


def _range(rating: int, margin: int) -> str:
    return f"**{rating}**\xa0±\xa0{margin}"


def _trend(tr: Localizer, skill: Skill) -> str:
    if (trend := skill.trend) is None:
        return ""
    way = "up" if trend.change > 0 else "down" if trend.change else "level"
    return unbroken(tr("rating-trend", way=way, points=abs(trend.change), deals=trend.deals))
