"""A card night's **Menu**: what its organiser, or any manager, can do."""

from dataclasses import dataclass
from functools import partial

from bot.domain.nights import planning, rounds, sign_up
from bot.domain.nights.state import Night, NightEnding
from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.house_rules import HouseRules
from bot.errors import Refused
from bot.runtime.clock import now
from bot.services.nights.entrants import NightEntrants
from bot.services.nights.service import NightService
from bot.services.reports import ReportService
from cogs.buttons.base import Button
from cogs.buttons.nights import NightButton, NightRemoveButton, NightRulesButton, NightTask
from cogs.buttons.rules_editor import RulesEdit
from cogs.delivery.responder import Responder
from cogs.handlers.rules_editor import edit_rules
from cogs.screens.components import message
from cogs.screens.nights import menu as screens
from cogs.screens.nights.standings import next_week


@dataclass(frozen=True)
class NightMenu:
    """Handles the taps in a night's Menu."""

    _nights: NightService
    _entrants: NightEntrants
    _reports: ReportService

    async def show(self, reply: Responder, night: Night) -> None:
        """Show the Menu, or tell a member who has no use for it who runs the night."""
        if await self.may_direct(reply, night):
            await reply.show(lambda: screens.menu(reply.tr, night))
        elif night.is_weekly:
            await _say(reply, reply.tr("night-run-weekly"))
        else:
            organiser = await self._name(reply, night.organiser)
            await _say(reply, reply.tr("night-run-by", name=organiser))

    async def direct(self, reply: Responder, night_id: int, task: NightTask) -> None:
        """Pause, resume, cancel or end a night, asking first before what cannot be undone."""
        night, tr = await self._directed(reply, night_id), reply.tr
        change = partial(self._nights.change, night)
        match task:
            case NightTask.PAUSE:
                await self.show(reply, await change(partial(rounds.pause, now=now())))
            case NightTask.RESUME:
                await self.show(reply, await change(rounds.resume))
            case NightTask.CANCEL:
                key = "night-skip-confirm" if night.weekly else "night-cancel-confirm"
                await ask(reply, tr(key), NightButton(night.id, NightTask.CANCEL_CONFIRMED))
            case NightTask.CANCEL_CONFIRMED:
                ended = await change(partial(rounds.end, ending=NightEnding.CANCELLED))
                await _say(reply, f"{tr('night-ending-cancelled')} {next_week(tr, ended)}".strip())
            case NightTask.END_EARLY:
                drops = rounds.has_round_to_drop(night)
                key = "night-end-confirm-dropped" if drops else "night-end-confirm"
                await ask(reply, tr(key), NightButton(night.id, NightTask.END_EARLY_CONFIRMED))
            case NightTask.END_EARLY_CONFIRMED:
                await change(rounds.end_early)
                await _say(reply, tr("night-ending-now", channel=str(night.channel_id)))

    async def stop_weekly(self, reply: Responder, task: NightTask) -> None:
        """Stop the server's weekly night, whichever week's button was tapped."""
        if not reply.is_manager:
            raise Refused("night-weekly-managers")
        if (night := self._nights.weekly_in(reply.guild_id)) is None:
            raise Refused("night-not-weekly")
        if task is NightTask.STOP_WEEKLY:
            confirm = NightButton(night.id, NightTask.STOP_WEEKLY_CONFIRMED)
            await ask(reply, reply.tr("night-stop-confirm"), confirm)
        else:
            await self._nights.change(night, planning.stop_weekly)
            await _say(reply, reply.tr("night-stopped"))

    async def move(
        self, reply: Responder, night_id: int, starts_at: int, confirmed: bool | None = None
    ) -> None:
        """Show a time that the night could move to, or move it there."""
        night = await self._directed(reply, night_id)
        if confirmed:
            moved = await self._nights.change(
                night, partial(planning.move, starts_at=starts_at, now=now())
            )
            await self.show(reply, moved)
        elif refusal := planning.why_not_move(night, starts_at, now()):
            raise refusal
        else:
            await reply.show(lambda: screens.moving(reply.tr, night, starts_at, now()))

    async def list_entrants(self, reply: Responder, night_id: int, page: int) -> None:
        night = await self._directed(reply, night_id)
        members = await self._reports.members(night.guild_id, night.entrants)
        await reply.show(lambda: screens.entrants(reply.renderer, night, members, page))

    async def remove(
        self, reply: Responder, night_id: int, account: int, confirmed: bool | None = None
    ) -> None:
        night = await self._directed(reply, night_id)
        if account not in night.entrants:
            raise Refused("night-entrant-gone")
        name = await self._name(reply, account)
        if confirmed:
            await self._entrants.remove(night, account)
            await _say(reply, reply.tr("night-has-removed", name=name))
        else:
            confirm = NightRemoveButton(night.id, account, confirmed=True)
            await ask(reply, reply.tr("night-remove-confirm", name=name), confirm)

    async def edit_rules(
        self, reply: Responder, night_id: int, edit: RulesEdit | None = None
    ) -> None:
        """Show the editor of house rules, after applying `edit` if there is one."""
        night = await self._directed(reply, night_id)

        async def amend(asked: SetPreset | SetRule) -> HouseRules:
            changed = await self._nights.change(night, partial(sign_up.amend_rules, change=asked))
            return house_rules_of(changed.options)

        def button_for(edit: RulesEdit) -> Button:
            return NightRulesButton(night_id, edit)

        rules = house_rules_of(night.options)
        screen = await edit_rules(reply.tr, rules, amend, edit, button_for)
        await reply.show(lambda: screen)

    async def may_direct(self, reply: Responder, night: Night) -> bool:
        member = await self._reports.member(reply.guild_id, reply.person)
        return reply.is_manager or (member is not None and member.account == night.organiser)

    async def _directed(self, reply: Responder, night_id: int) -> Night:
        """The open night that a button names. Raises `Refused` unless the member may direct it."""
        night = await self._nights.find(night_id, reply.guild_id)
        if night.ending:
            raise Refused("night-over")
        if not await self.may_direct(reply, night):
            raise Refused("night-organiser-only")
        return night

    async def _name(self, reply: Responder, account: int) -> str:
        return reply.renderer.names(await self._reports.members(reply.guild_id, [account]))(account)


async def ask(reply: Responder, question: str, confirm: Button) -> None:
    await reply.show(lambda: reply.renderer.question(question, confirm))


async def _say(reply: Responder, line: str) -> None:
    await reply.show(lambda: message(line))
