"""`/rams night`, and the buttons of a card night."""

from dataclasses import dataclass, field
from functools import partial

from bot.domain.guilds import Given
from bot.domain.nights import rounds, sign_up
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.state import DEFAULT_ROUNDS, Night, NightEnding
from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.house_rules import HouseRules
from bot.domain.tables.options import Options
from bot.errors import Refused
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService, NightTaken
from bot.services.reports import ReportService
from cogs import permissions
from cogs.buttons.base import Button
from cogs.buttons.nights import NightButton, NightRulesButton, NightTask
from cogs.buttons.rules_editor import RulesEdit
from cogs.delivery.nights.publishers import NightPublishers
from cogs.delivery.responder import Responder
from cogs.handlers.rules_editor import edit_rules
from cogs.screens.components import message
from cogs.screens.learning_buttons import guide_button
from cogs.screens.markup import link_to
from cogs.screens.nights import NightScreens, night_taken

NIGHTS_AN_HOUR = 5  # That one member may call.
_MESSAGE_HEAD_START_SECONDS = 1


@dataclass(frozen=True)
class NightHandlers:
    """Handles the command that calls a card night, and the taps on its buttons."""

    _nights: NightService
    _publishers: NightPublishers
    _guilds: GuildService
    _reports: ReportService
    _calls: Allowance = field(default_factory=partial(Allowance, NIGHTS_AN_HOUR, seconds=3600))

    async def call(
        self,
        reply: Responder,
        game: str | None,
        round_count: Given = None,
        deals: Given = None,
        minutes: Given = None,
        clock: Given = None,
    ) -> None:
        """Open a night with the options of `/rams night`, or else the server's defaults."""
        settings = self._guilds.settings(reply.guild_id)
        game = game or settings.game_for(reply.locale)
        options = sign_up.options_for(settings, game, deals, clock)
        starts_at = now() + 60 * minutes if minutes else None
        await self._open(reply, options, round_count or DEFAULT_ROUNDS, starts_at)

    async def tap(self, reply: Responder, night_id: int, task: NightTask) -> None:
        """Handle any of a night's buttons except those of the rules editor."""
        night = await self._nights.find(night_id, reply.guild_id)
        account = await self._account(reply)
        if publisher := self._publishers.get(night.id):
            publisher.message.note_tapped(may_post=permissions.may_post(reply.interaction))
        if task is NightTask.MY_PLACE:
            reply.in_place = False  # It may have been asked for from a hand, which must stay.
            await self._show_place(reply, night, account)
        elif task is NightTask.REMATCH:
            await self._rematch(reply, night)
        elif night.ending:
            raise Refused("night-over")
        elif task is NightTask.SIGN_UP:
            await self._sign_up(reply, night)
        elif task in (NightTask.WITHDRAW, NightTask.WITHDRAW_CONFIRMED):
            await self._withdraw(reply, night, account, task)
        elif task is NightTask.START:
            await self._start(reply, night, account)
        else:
            _require_organiser(reply, night, account)
            await self._direct(reply, night, task)

    async def edit_rules(
        self, reply: Responder, night_id: int, edit: RulesEdit | None = None
    ) -> None:
        """Show the organiser the editor of house rules, after applying `edit` if there is one."""
        night = await self._nights.find(night_id, reply.guild_id)
        _require_organiser(reply, night, await self._account(reply))

        async def amend(asked: SetPreset | SetRule) -> HouseRules:
            changed = await self._nights.change(night, partial(sign_up.amend_rules, change=asked))
            return house_rules_of(changed.options)

        def button_for(edit: RulesEdit) -> Button:
            return NightRulesButton(night_id, edit)

        rules = house_rules_of(night.options)
        screen = await edit_rules(reply.tr, rules, amend, edit, button_for)
        await reply.show(lambda: screen)

    async def _open(
        self, reply: Responder, options: Options, round_count: int, starts_at: float | None
    ) -> None:
        """Open a night in this channel, or point to the one that the server already has."""
        settings = self._guilds.settings(reply.guild_id)
        if other := self._nights.open_in(reply.guild_id):
            await self._offer(reply, other)
            return
        if settings.admin_nights and not permissions.is_admin(reply.interaction):
            raise Refused("night-admins-only")
        permissions.require_posting(reply.interaction, reply.tr)
        parent = permissions.home_of_threads(reply.interaction, reply.tr, for_night=True)
        if not self._calls.take(reply.person.user_id):
            raise Refused("too-many-nights", time=str(int(now() + self._calls.seconds_left)))
        wanted = Night(
            guild_id=reply.guild_id,
            channel_id=reply.channel_id,
            parent_id=parent.id,
            language=reply.tr.language,
            options=options,
            planned_rounds=round_count,
            opened_at=now(),
            starts_at=starts_at,
        )
        try:
            night = await self._nights.open(wanted, reply.person)
        except NightTaken as taken:
            await self._offer(reply, taken.args[0])
            return
        if publisher := self._publishers.get(night.id):
            await publisher.message.delivered(_MESSAGE_HEAD_START_SECONDS)
            if publisher.message.is_denied:
                await publisher.message.give_up()
                raise Refused(permissions.why_denied(reply.interaction))
        await reply.tell(reply.tr("night-called"))

    async def _offer(self, reply: Responder, night: Night) -> None:
        """Answer with a link to the server's night, first reposting its message if need be."""
        link = link_to(night.guild_id, night.channel_id, None)
        if publisher := self._publishers.get(night.id):
            publisher.message.note_tapped(may_post=True)
            await publisher.message.delivered(_MESSAGE_HEAD_START_SECONDS)
            link = publisher.message.link
        await reply.show(lambda: night_taken(reply.tr, night, link))

    async def _rematch(self, reply: Responder, night: Night) -> None:
        """Call a night with the same options, or sign up if somebody has just called one."""
        other = self._nights.open_in(reply.guild_id)
        if other and not other.rounds and other.options == night.options:  # Somebody was first.
            await self._sign_up(reply, other)
        else:
            await self._open(reply, night.options, night.planned_rounds, None)

    async def _sign_up(self, reply: Responder, night: Night) -> None:
        if not permissions.sees(reply.interaction, night.parent_id):
            raise Refused("night-out-of-sight")
        night = await self._nights.sign_up(night, reply.person)
        if night.table_of(account := await self._account(reply)):
            await self._show_place(reply, night, account)
            return
        news = reply.tr("night-joined-late" if night.rounds else "night-joined")
        guide = guide_button(reply.tr, night.options.rules.game)
        await reply.show(lambda: message(news, *filter(None, [guide])))

    async def _withdraw(
        self, reply: Responder, night: Night, account: int | None, task: NightTask
    ) -> None:
        if task is NightTask.WITHDRAW and account in night.active and night.table_of(account):
            await _ask(reply, night, "night-withdraw-confirm", NightTask.WITHDRAW_CONFIRMED)
        else:
            await self._nights.withdraw(night, account)
            await reply.show(lambda: message(reply.tr("night-withdrawn")))

    async def _start(self, reply: Responder, night: Night, account: int | None) -> None:
        if not _may_direct(reply, night, account):
            open_to_all_at = self._nights.due_at(night, NightTimer.OPEN_TO_ALL)
            rounds.check_may_start(night, account, open_to_all_at)
        permissions.home_of_threads(reply.interaction, reply.tr, for_night=True)
        await self._nights.start(night)
        await reply.acknowledge()

    async def _direct(self, reply: Responder, night: Night, task: NightTask) -> None:
        """Cancel, pause or resume the night for its organiser or an admin."""
        if task is NightTask.CANCEL:
            await _ask(reply, night, "night-cancel-confirm", NightTask.CANCEL_CONFIRMED)
        elif task is NightTask.CANCEL_CONFIRMED:
            await self._nights.change(night, partial(rounds.end, ending=NightEnding.CANCELLED))
            await reply.show(lambda: message(reply.tr("night-ending-cancelled")))
        else:
            pause = partial(rounds.pause, now=now())
            await self._nights.change(night, pause if task is NightTask.PAUSE else rounds.resume)
            await reply.acknowledge()

    async def _show_place(self, reply: Responder, night: Night, account: int | None) -> None:
        members = await self._reports.members(night.guild_id, night.entrants)
        await reply.show(lambda: NightScreens(reply.renderer, night, members).own_place(account))

    async def _account(self, reply: Responder) -> int | None:
        """The member's account number, or None if they have none in this server."""
        member = await self._reports.member(reply.guild_id, reply.person)
        return member.account if member else None


def _may_direct(reply: Responder, night: Night, account: int | None) -> bool:
    return account == night.organiser or permissions.is_admin(reply.interaction)


def _require_organiser(reply: Responder, night: Night, account: int | None) -> None:
    if not _may_direct(reply, night, account):
        raise Refused("night-organiser-only")


async def _ask(reply: Responder, night: Night, question: str, task: NightTask) -> None:
    """Ask for confirmation, with a button that performs `task`."""
    target = NightButton(night.id, task)
    await reply.show(lambda: reply.renderer.question(reply.tr(question), target))
