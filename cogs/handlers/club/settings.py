"""`/rams-admin settings`: its options, its pages and its forms. Wrap each in `managers_only`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import discord

from bot.domain.guilds import GuildSettings
from bot.domain.tables import terms
from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.house_rules import HouseRules
from bot.errors import Refused
from bot.runtime.clock import now
from bot.runtime.time_zones import zone_named
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService
from cogs import permissions
from cogs.buttons.admin import ServerRulesButton, SettingsForm, TableDefaultsButton
from cogs.buttons.base import Button
from cogs.buttons.rules_editor import RulesEdit
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publishers import Publishers
from cogs.handlers import rules_editor
from cogs.handlers.club import setting_warnings
from cogs.handlers.club.setting_checks import ROLE_SETTINGS, refused_changes
from cogs.screens.club.settings import IN_FORM, club_page, tables_page, with_refusals
from cogs.screens.club.settings_forms import read_field, settings_form
from cogs.screens.components import button
from cogs.screens.forms import filled_in


@dataclass(frozen=True)
class SettingsHandlers:
    """Shows and changes a server's settings.

    Of several changes, those that are allowed are kept, and the page says why the others are not.
    """

    _guilds: GuildService
    _nights: NightService
    _publishers: Publishers

    async def command(self, reply: Responder, changes: Mapping[str, object]) -> None:
        """Make the changes, and show the page that has them."""
        refusals = await self._change(reply, changes)
        if changes and changes.keys() <= set(IN_FORM[SettingsForm.TABLES]):
            await self._show_tables(reply, refusals)
        else:
            await self._show_club(reply, refusals)

    async def show_club(self, reply: Responder) -> None:
        await self._show_club(reply, {})

    async def show_tables(self, reply: Responder) -> None:
        await self._show_tables(reply, {})

    async def open_form(self, reply: Responder, form: SettingsForm) -> None:
        if form is SettingsForm.ROLES and not permissions.is_admin(reply.interaction):
            raise Refused("roles-need-admin")
        await reply.ask(settings_form(reply.tr, form, self._as_in_forms(reply)))

    async def save_form(self, reply: Responder, form: SettingsForm) -> None:
        """Change the settings whose fields differ from what is chosen."""
        interaction, chosen = reply.interaction, self._guilds.settings(reply.guild_id)
        fields = filled_in(interaction.data or {})
        if not fields.get("club_channel") and _is_hidden(interaction, chosen.club_channel):
            fields.pop("club_channel", None)  # It was empty when the form opened.
        changes: dict[str, object] = {}
        refusals: dict[str, Refused] = {}
        for name in fields.keys() & IN_FORM[form]:
            try:
                value = read_field(name, fields[name])
            except Refused as refusal:
                refusals[name] = refusal
            else:
                if value != getattr(chosen, name):
                    changes[name] = value
        refusals |= await self._change(reply, changes)
        show = self._show_tables if form is SettingsForm.TABLES else self._show_club
        await show(reply, refusals)

    async def edit_rules(self, reply: Responder, game: str, edit: RulesEdit | None = None) -> None:
        async def amend(asked: SetPreset | SetRule) -> HouseRules:
            def amended(settings: GuildSettings) -> GuildSettings:
                rules = {game: terms.amend_rules(settings.rules(game), asked).changes()}
                return settings.model_copy(update={"house_rules": settings.house_rules | rules})

            await self._guilds.change_settings(reply.guild_id, amended)
            return self._guilds.settings(reply.guild_id).rules(game)

        def button_for(edit: RulesEdit) -> Button:
            return ServerRulesButton(game, edit)

        rules = self._guilds.settings(reply.guild_id).rules(game)
        back = button(reply.tr("button-back"), TableDefaultsButton())
        screen = await rules_editor.edit_rules(reply.tr, rules, amend, edit, button_for, back)
        await reply.show(lambda: screen)

    def _as_in_forms(self, reply: Responder) -> GuildSettings:
        """The settings without a channel or a role that this member's pickers could not show."""
        interaction, chosen = reply.interaction, self._guilds.settings(reply.guild_id)
        guild, left_out = interaction.guild, []
        if chosen.club_channel and not permissions.sees(interaction, chosen.club_channel):
            left_out.append("club_channel")
        known = {role.id for role in guild.roles} if guild else set()
        left_out += [name for name in ROLE_SETTINGS if getattr(chosen, name) not in known]
        return chosen.model_copy(update=dict.fromkeys(left_out))

    async def _change(self, reply: Responder, asked: Mapping[str, object]) -> dict[str, Refused]:
        """Store the changes that are allowed, and return the reasons against the others."""
        refusals = refused_changes(reply.interaction, self._guilds.settings(reply.guild_id), asked)
        changes = dict(asked)
        if "time_zone" in asked:
            changes["time_zone"] = zone_named(str(asked["time_zone"]))
            if changes["time_zone"] is None:
                refusals["time_zone"] = Refused("no-such-time-zone")
        changes = {name: value for name, value in changes.items() if name not in refusals}
        if changes:
            change = partial(GuildSettings.model_copy, update=changes)
            await self._guilds.change_settings(reply.guild_id, change)
        if "language" in changes or "deck" in changes:
            for publisher in self._publishers.in_guild(reply.guild_id):
                publisher.redraw()
        return refusals

    async def _show_club(self, reply: Responder, refusals: Mapping[str, Refused]) -> None:
        tr, guild, chosen = reply.tr, reply.interaction.guild, self._guilds.settings(reply.guild_id)
        weekly = self._nights.weekly_in(reply.guild_id)
        warnings = []
        if guild and guild.me:
            warnings = [
                *setting_warnings.about_the_club(tr, guild, chosen, has_weekly_night=bool(weekly))
            ]
        is_admin = permissions.is_admin(reply.interaction)
        page = club_page(tr, chosen, weekly, now(), warnings, is_admin=is_admin)
        await reply.show(lambda: with_refusals(tr, page, refusals))

    async def _show_tables(self, reply: Responder, refusals: Mapping[str, Refused]) -> None:
        tr, chosen = reply.tr, self._guilds.settings(reply.guild_id)
        warnings = list(setting_warnings.about_the_tables(tr, reply.interaction, chosen))
        await reply.show(lambda: with_refusals(tr, tables_page(tr, chosen, warnings), refusals))


def _is_hidden(interaction: discord.Interaction, channel_id: int | None) -> bool:
    """Whether a channel exists, but this member cannot see it."""
    if not (channel_id and interaction.guild):
        return False
    exists = interaction.guild.get_channel_or_thread(channel_id) is not None
    return exists and not permissions.sees(interaction, channel_id)
