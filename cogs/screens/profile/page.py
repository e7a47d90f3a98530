"""A member's profile: as anybody sees it, and as they do themselves."""

from collections.abc import Sequence

from bot.domain.coach.leaks import Diagnosis
from bot.domain.profiles import Profile
from bot.domain.ratings import ANCHORS
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.coach import DrillButton
from cogs.buttons.profile import DealsButton, HistoryButton, ProfileButton, ShareProfileButton
from cogs.screens import ratings
from cogs.screens.club.play import play_button
from cogs.screens.coach.leaks import leak_lines
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.learning_buttons import guide_button, rating_button
from cogs.screens.markup import dotted, small
from cogs.screens.profile_buttons import preferences_button
from cogs.screens.user_text import escaped

_MOST_SEASONS_NAMED = 5


def public_profile(tr: Localizer, profile: Profile) -> Screen:
    return [panel(*_page(tr, profile, is_own=False))]


def own_profile(
    tr: Localizer, profile: Profile, diagnosis: Diagnosis, played: Sequence[str]
) -> Screen:
    """The leaks are those of one game, and buttons lead to those of the others `played`.

    Somebody who has played nothing is led to a game instead, and has nothing to rate or share.
    """
    game = diagnosis.game
    is_new = not (played or profile.totals.deals or profile.totals.dailies)
    drill = button(tr("button-drill"), DrillButton(game), Style.PLAIN if is_new else Style.PRIMARY)
    own_pages = (
        drill if game in ANCHORS else None,
        button(tr("button-deals"), DealsButton(0)),
        button(tr("button-payments"), HistoryButton(0)),
    )
    page = _page(tr, profile, is_own=True, has_leaks=bool(diagnosis.leaks))
    if is_new:
        ways_in = rows(play_button(tr), guide_button(tr, game))
        return [panel(*page), *ways_in, *rows(*own_pages, preferences_button(tr))]
    others = [
        button(tr("button-habits-in", game=tr(f"game-{each}")), ProfileButton(each))
        for each in played
        if each != game
    ]
    share = button(tr("button-share"), ShareProfileButton())
    return [
        panel(*page, divider(), text(*leak_lines(tr, diagnosis, names_game=bool(others)))),
        *rows(*own_pages, *others),
        *rows(rating_button(tr, game), preferences_button(tr), share),
    ]


def _page(
    tr: Localizer, profile: Profile, *, is_own: bool, has_leaks: bool = False
) -> list[Part | None]:
    balance = dotted(
        f"**{tr('markers', markers=profile.balance)}**",
        tr("rating-rank", rank=profile.balance_rank) if profile.balance_rank else "",
    )
    head = text(
        f"### {escaped(profile.name)}",
        balance,
        *_titles(tr, profile) if profile.is_listed or is_own else (),
        tr("profile-streak", days=profile.streak) if profile.streak else "",
        "" if profile.is_listed else small(tr("profile-unlisted")),
        *_record(tr, profile),
    )
    has_figures = any(each.skill.rating is not None for each in profile.ratings)
    # Leaks, where there are any, say better what would raise it.
    advice = tr("profile-rating-raise") if has_figures and is_own and not has_leaks else ""
    rated = text(*_ratings(tr, profile, is_own=is_own), small(advice))
    return [head, rated and divider(), rated]


def _titles(tr: Localizer, profile: Profile) -> list[str]:
    won, nights = profile.seasons_won, profile.totals.nights_won
    named = ", ".join(map(str, reversed(won[:_MOST_SEASONS_NAMED])))
    seasons = f"…, {named}" if len(won) > _MOST_SEASONS_NAMED else named
    return [
        tr("profile-champion", count=len(won), seasons=seasons) if won else "",
        tr("profile-nights", nights=nights) if nights else "",
    ]


def _ratings(tr: Localizer, profile: Profile, *, is_own: bool) -> list[str]:
    lines = [
        ratings.described(tr, tr(f"game-{each.skill.game}"), each, is_own=is_own)
        for each in profile.ratings
    ]
    heading = dotted(f"**{tr('button-rating')}**", tr("profile-rating-about"))
    return [heading, *lines] if lines else []


def _record(tr: Localizer, profile: Profile) -> list[str]:
    """The totals, without the lines that would say nothing."""
    totals, net = profile.totals, profile.net_markers
    if not (totals.deals or totals.dailies):
        return [tr("profile-no-deals")]
    folded = round(100 * totals.folds / (totals.deals or 1))
    has_won_or_lost = net or totals.biggest_pot
    lines = (
        tr("record-deals", deals=totals.deals, tricks=totals.tricks) if totals.deals else "",
        tr("record-folded", percent=folded) if totals.deals else "",
        tr("record-dailies", dailies=totals.dailies) if totals.dailies else "",
        tr("record-rams", bid=totals.rams_bid, made=totals.rams_made) if totals.rams_bid else "",
        tr("record-games", won=totals.games_won) if totals.games_won else "",
        tr("record-markers", net=signed(net), pot=totals.biggest_pot) if has_won_or_lost else "",
    )
    return [small(line) for line in lines]
