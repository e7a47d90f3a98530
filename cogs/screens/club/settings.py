"""A server's settings: the club's on one page, and the tables' on another."""

from collections.abc import Mapping, Sequence

from bot.domain.guilds import GuildSettings
from bot.domain.nights.state import Night
from bot.errors import Refused
from bot.i18n.localizer import Localizer
from bot.runtime.time_zones import zone_with_time
from cogs.buttons.admin import (
    ServerRulesButton,
    SettingsButton,
    SettingsForm,
    SettingsFormButton,
    TableDefaultsButton,
    WeeklyNightButton,
)
from cogs.screens import house_rules
from cogs.screens.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    divider,
    panel,
    rows,
    section,
    text,
)
from cogs.screens.markup import small
from engine.games.registry import GAMES

# The settings that each form changes, in the order in which they are shown.
IN_FORM = {
    SettingsForm.CLUB: ("club_channel", "time_zone", "season_weeks", "language", "admin_nights"),
    SettingsForm.ROLES: ("managers", "champion_role"),
    SettingsForm.TABLES: ("game", "clock", "starting_balance", "deck", "thread"),
}


def club_page(
    tr: Localizer,
    chosen: GuildSettings,
    weekly: Night | None,
    now: float,
    warnings: Sequence[str],
    *,
    is_admin: bool,
) -> Screen:
    """Build the first page. Only an admin gets the button that chooses the roles."""
    club = _lines(tr, chosen, SettingsForm.CLUB)
    club["time_zone"] = f"{tr('server-time_zone')}: **{zone_with_time(chosen.time_zone, now)}**"
    roles = _lines(tr, chosen, SettingsForm.ROLES)
    if chosen.managers:
        roles["managers"] += "\n" + small(tr("server-managers-hidden"))
    night = f"**{tr('server-not-chosen')}**"
    if weekly and weekly.starts_at:
        night = tr("server-weekly", time=str(int(weekly.starts_at)), channel=str(weekly.channel_id))
    # The button of the next step stands out.
    club_style = Style.PLAIN if chosen.club_channel else Style.PRIMARY
    night_style = Style.PRIMARY if chosen.club_channel and not weekly else Style.PLAIN
    return [
        panel(
            text(f"### {tr('settings-title')}", *club.values()),
            text(f"{tr('night-title-weekly')}: {night}"),
            text(*roles.values()),
            _warning_block(warnings),
        ),
        *rows(
            button(tr("button-change-club"), SettingsFormButton(SettingsForm.CLUB), club_style),
            button(tr("night-title-weekly"), WeeklyNightButton(), night_style),
        ),
        *rows(
            button(tr("button-change-roles"), SettingsFormButton(SettingsForm.ROLES))
            if is_admin
            else None,
            button(tr("button-table-defaults"), TableDefaultsButton()),
        ),
    ]


def tables_page(tr: Localizer, chosen: GuildSettings, warnings: Sequence[str]) -> Screen:
    """Build the page of the defaults for new tables, with each game's house rules."""
    rules = (
        section(
            text(
                f"**{tr(f'game-{game}')}**",
                small(house_rules.in_brief(tr, chosen.rules(game)) or tr("classic-rules")),
            ),
            button(tr("button-table_rules"), ServerRulesButton(game)),
        )
        for game in GAMES
    )
    values = _lines(tr, chosen, SettingsForm.TABLES).values()
    return [
        panel(
            text(f"### {tr('server-form-tables')}", *values, small(tr("server-open-tables"))),
            _warning_block(warnings),
            *rows(button(tr("button-change-tables"), SettingsFormButton(SettingsForm.TABLES))),
            divider(),
            *rules,
        ),
        *rows(button(tr("button-back"), SettingsButton())),
    ]


def with_refusals(tr: Localizer, page: Screen, refusals: Mapping[str, Refused]) -> Screen:
    """Say, just over a page's buttons, which settings were not changed and why."""
    reasons = [
        tr("server-refused", setting=tr(f"server-{name}"), reason=tr.explain(refusal))
        for name, refusal in refusals.items()
    ]
    body, *buttons = page
    return [body, panel(text(*reasons), accent=Accent.TURN), *buttons] if reasons else page


def value_label(tr: Localizer, name: str, value: object) -> str:
    """How a setting's value reads."""
    if name == "language":
        return Localizer(str(value))("language-name") if value else tr("language-auto")
    if name == "season_weeks":
        return tr("server-weeks", weeks=value) if isinstance(value, int) else tr("server-no-end")
    if name in ("game", "clock", "deck"):
        return tr("game-by-language") if value is None else tr(f"{name}-{value}")
    if value is None:
        return tr("server-not-chosen")
    return {
        "club_channel": f"<#{value}>",
        "managers": f"<@&{value}>",
        "champion_role": f"<@&{value}>",
        "admin_nights": tr("nights-by-admins" if value else "nights-by-anybody"),
        "thread": tr("rule-on" if value else "rule-off"),
    }.get(name, str(value))


def _lines(tr: Localizer, chosen: GuildSettings, form: SettingsForm) -> dict[str, str]:
    """A line for each of a form's settings, by the setting's name."""
    return {
        name: f"{tr(f'server-{name}')}: **{value_label(tr, name, getattr(chosen, name))}**"
        for name in IN_FORM[form]
    }


def _warning_block(warnings: Sequence[str]) -> Part | None:
    return text(*(f"⚠️ {warning}" for warning in warnings))
