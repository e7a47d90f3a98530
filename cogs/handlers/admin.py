"""What admins and managers can do. Wrap each handler in `admin_only`."""

from dataclasses import dataclass
from functools import partial
from typing import ParamSpec

from bot.domain.guilds import GuildSettings
from bot.domain.members import Person
from bot.domain.tables import terms
from bot.domain.tables.actions import SetPreset, SetRule, WindUp
from bot.domain.tables.house_rules import HouseRules
from bot.domain.tables.table import Ending
from bot.errors import Refused
from bot.i18n.localizer import ENGLISH
from bot.runtime.days import zone_named
from bot.services.economy import EconomyService
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from bot.services.tables.service import TableService
from cogs import permissions
from cogs.buttons.admin import CloseSeasonButton, ServerRulesButton, SettingsButton
from cogs.buttons.base import Button
from cogs.buttons.rules_editor import RulesEdit
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publishers import Publishers
from cogs.dispatch import Handler
from cogs.handlers import rules_editor
from cogs.handlers.club.setting_checks import refused_changes
from cogs.screens.components import button, message
from cogs.screens.settings import settings as settings_screen
from cogs.screens.user_text import escaped, is_blank

P = ParamSpec("P")


def admin_only(handler: Handler[P]) -> Handler[P]:
    """Wrap a handler so that it refuses anybody but admins and managers.

    Discord's own check is not enough: a server can open `/rams-admin` to anybody, and a button can
    outlast its user's rights.
    """

    async def checked(reply: Responder, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not reply.is_manager:
            raise Refused("managers-only")
        await handler(reply, *args, **kwargs)

    return checked


@dataclass(frozen=True)
class AdminHandlers:
    """Handles the `/rams-admin` commands and their buttons."""

    _guilds: GuildService
    _economy: EconomyService
    _tables: TableService
    _publishers: Publishers
    _reports: ReportService

    async def settings(self, reply: Responder, changes: dict[str, object]) -> None:
        """Apply any changes, show the settings, and warn of those that cannot take effect."""
        if "time_zone" in changes:
            if (zone := zone_named(str(changes["time_zone"]))) is None:
                raise Refused("no-such-time-zone")
            changes = changes | {"time_zone": zone}
        refusals = refused_changes(
            reply.interaction, self._guilds.settings(reply.guild_id), changes
        )
        if refusals:
            raise next(iter(refusals.values()))
        if changes:
            change = partial(GuildSettings.model_copy, update=changes)
            await self._guilds.change_settings(reply.guild_id, change)
        await reply.show(lambda: settings_screen(reply.tr, self._guilds.settings(reply.guild_id)))
        if changes.get("thread") and not reply.interaction.app_permissions.create_public_threads:
            permission = f"**{reply.tr('permission-create_public_threads')}**"
            await reply.tell(reply.tr("no-thread-permission", permissions=permission))
        if isinstance(channel_id := changes.get("club_channel"), int):
            await self._warn_about_mornings(reply, channel_id)
        if "language" in changes or "deck" in changes:
            for publisher in self._publishers.in_guild(reply.guild_id):
                publisher.redraw()

    async def show_settings(self, reply: Responder) -> None:
        await self.settings(reply, {})

    async def stop_mornings(self, reply: Responder) -> None:
        await self.settings(reply, {"club_channel": None})

    async def _warn_about_mornings(self, reply: Responder, channel_id: int) -> None:
        guild, language = reply.interaction.guild, self._guilds.settings(reply.guild_id).language
        if guild and not permissions.seems_allowed(guild, channel_id):
            await reply.tell(reply.tr("daily-channel-shut", channel=str(channel_id)))
        elif not language and reply.tr.language != ENGLISH:
            await reply.tell(reply.tr("daily-channel-english"))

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
        back = button(reply.tr("button-back"), SettingsButton())
        screen = await rules_editor.edit_rules(reply.tr, rules, amend, edit, button_for, back)
        await reply.show(lambda: screen)

    async def grant(
        self, reply: Responder, person: Person, is_bot: bool, amount: int, note: str
    ) -> None:
        if is_bot:
            raise Refused("grant-to-bot")
        if not amount:
            raise Refused("grant-nothing")
        if is_blank(note):
            raise Refused("grant-needs-reason")
        guild_id, admin = reply.guild_id, reply.person
        balance = await self._economy.grant(guild_id, admin, person, amount, note.strip())
        key = "granted" if amount > 0 else "taken"
        name = escaped(person.name)
        await reply.tell(reply.tr(key, name=name, markers=abs(amount), balance=balance))

    async def unlist(self, reply: Responder, person: Person, undo: bool) -> None:
        """Take a member off the server's lists, or with `undo` put them back."""
        await self._reports.set_listed(reply.guild_id, person, listed=undo)
        await reply.tell(
            reply.tr("listed-again" if undo else "now-unlisted", name=escaped(person.name))
        )

    async def end(self, reply: Responder, channel_id: int | None) -> None:
        publisher = self._publishers.in_channel(channel_id or reply.channel_id)
        if publisher is None or publisher.table.guild_id != reply.guild_id:
            raise Refused("no-table-to-end")
        after = await self._tables.submit(publisher.table.id, WindUp(Ending.ADMIN))
        await reply.tell(reply.tr("table-closing" if after.table.winding_up else "admin-ended"))

    async def offer_season(self, reply: Responder) -> None:
        """Ask the admin to confirm closing the season."""
        self._economy.check_season_can_close(reply.guild_id)
        tr = reply.tr
        season = self._guilds.season(reply.guild_id)
        markers = self._guilds.settings(reply.guild_id).starting_balance
        target = CloseSeasonButton(season)
        question = tr("season-confirm", season=season, markers=markers)
        await reply.show(lambda: reply.renderer.question(question, target))

    async def close_season(self, reply: Responder, season: int) -> None:
        await self._economy.close_season(reply.guild_id, reply.person, season)
        await reply.show(lambda: message(reply.tr("season-closed", season=season, next=season + 1)))
