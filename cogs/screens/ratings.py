"""The ratings' tab of `/rams balance`, and the words for one member's rating."""

from dataclasses import replace
from functools import partial

from bot.domain.ratings import (
    ANCHORS,
    FEWEST_DEALS,
    LEVELS,
    MOST_UNFINISHED,
    WINDOW,
    Rated,
    RatingList,
    Skill,
)
from bot.i18n.localizer import Localizer
from bot.images.chart import Line, chart_png
from cogs.buttons.reports import LeaderboardButton
from cogs.screens.club.leaderboard import tabs
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.learning_buttons import daily_button
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture
from cogs.screens.user_text import escaped, told_apart


def ratings(
    tr: Localizer, here: LeaderboardButton, name: str, listing: RatingList, chart: Part | None
) -> Screen:
    """Build the list of a server's best ratings, with one member's own below it."""
    game = listing.skill.game
    names = told_apart({each.account: escaped(each.name) for each in sorted(listing.best)})

    def line(rated: Rated) -> str:
        shown = f"**{names[rated.account]}**" if rated == listing.focus else names[rated.account]
        if rated.rank is None:
            return f"` ?` {dotted(shown, str(rated.rating), tr('rating-provisional'))}"
        return f"`{rated.rank:>2}` {shown} · **{rated.rating}**"

    rank = listing.focus.rank if listing.focus else None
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
            text(described(tr, escaped(name), listing.skill, rank, is_own=False)),
            chart,
            text(small(tr("rating-about", **levels))),
        ),
        *rows(daily_button(tr, game), *others),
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


def described(tr: Localizer, title: str, skill: Skill, rank: int | None, *, is_own: bool) -> str:
    """Describe a rating, or say why it is missing or provisional.

    Only its owner, in private, is told why it is withheld.
    """
    if skill.is_withheld:
        why = tr("rating-unfinished", most=MOST_UNFINISHED, deals=WINDOW) if is_own else ""
        return f"{tr('rating-withheld', name=title)}\n{small(why)}".strip()
    if (rating := skill.rating) is None:
        return tr("rating-none", name=title, deals=FEWEST_DEALS)
    own = f"**{title}**: **{rating}**"
    if skill.is_sure:
        return dotted(own, tr("rating-rank", rank=rank) if rank else "")
    why = tr("rating-too-few", played=len(skill.finished), deals=WINDOW)
    return f"{dotted(own, tr('rating-provisional'))}\n{small(why)}"
