"""`/rams night`, and the buttons that call a card night."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from bot.domain.guilds import Given
from bot.domain.nights import planning, sign_up, times
from bot.domain.nights.state import DEFAULT_ROUNDS, Night
from bot.domain.nights.times import WeeklySlot, When
from bot.domain.tables.options import Options
from bot.errors import Refused
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.runtime.time_zones import zone_name
from bot.services.guilds import GuildService
from bot.services.nights.planner import NightPlanner, NightTaken
from bot.services.nights.service import NightService
from cogs import permissions
from cogs.buttons.nights import NightButton, NightTask
from cogs.delivery.nights.listing import is_open_to_all, may_list
from cogs.delivery.nights.publishers import NightPublishers
from cogs.delivery.responder import Responder
from cogs.screens.markup import link_to, small
from cogs.screens.nights.answers import night_taken

NIGHTS_AN_HOUR = 5  # That one member may call.
_MESSAGE_HEAD_START_SECONDS = 1
_NO_TIME = When()


class NightPlan(NamedTuple):
    """What is to be played at a night, and when."""

    options: Options
    rounds: int
    starts_at: float | None = None
    slot: WeeklySlot | None = None


@dataclass(frozen=True)
class NightCalls:
    """Opens a night: for now, for a set time or for every week."""

    _nights: NightService
    _planner: NightPlanner
    _publishers: NightPublishers
    _guilds: GuildService
    _calls: Allowance = field(default_factory=partial(Allowance, NIGHTS_AN_HOUR, seconds=3600))

    async def call(
        self,
        reply: Responder,
        game: str | None,
        round_count: Given = None,
        deals: Given = None,
        clock: Given = None,
        when: When = _NO_TIME,
    ) -> None:
        """Open a night with the options of `/rams night`, or else the server's defaults."""
        if when.weekly and not reply.is_manager:
            raise Refused("night-weekly-managers")
        only_stops = when == When(weekly=False) and not (game or round_count or deals or clock)
        if only_stops and reply.is_manager and self._nights.weekly_in(reply.guild_id):
            await self.ask_to_stop_weekly(reply)
            return
        await self.open(reply, self._plan(reply, game, round_count, deals, clock, when))

    async def set_weekly_in(self, reply: Responder, channel_id: int, game: str, when: When) -> None:
        """Set the weekly night in a channel that a manager has picked. The caller answers them."""
        plan = self._plan(reply, game, None, None, None, when)
        permissions.require_night_in(reply.interaction, reply.tr, channel_id)
        self._bring_messages_back(reply.guild_id)
        await self._create(reply, plan, channel_id, channel_id)

    async def ask_to_stop_weekly(self, reply: Responder) -> None:
        if (weekly := self._nights.weekly_in(reply.guild_id)) is None:
            raise Refused("night-not-weekly")
        stop = NightButton(weekly.id, NightTask.STOP_WEEKLY_CONFIRMED)
        await reply.show(lambda: reply.renderer.question(reply.tr("night-stop-confirm"), stop))

    async def open(self, reply: Responder, plan: NightPlan) -> None:
        """Open a night in this channel. One for now gives way to a night that is under way."""
        self._bring_messages_back(reply.guild_id)
        if plan.starts_at is None and (other := self._nights.under_way_in(reply.guild_id)):
            await self._offer(reply, other)
            return
        if self._guilds.settings(reply.guild_id).admin_nights and not reply.is_manager:
            raise Refused("night-admins-only")
        permissions.require_posting(reply.interaction, reply.tr)
        parent = permissions.home_of_threads(reply.interaction, reply.tr, for_night=True)
        if plan.slot and parent.id != reply.channel_id:  # It would be archived between nights.
            raise Refused("night-weekly-in-thread")
        try:
            night = await self._create(reply, plan, reply.channel_id, parent.id)
        except NightTaken as taken:
            await self._offer(reply, taken.args[0])
            return
        await reply.tell("\n".join(filter(None, self._news_of(reply, night))))

    def _plan(
        self,
        reply: Responder,
        game: str | None,
        round_count: Given,
        deals: Given,
        clock: Given,
        when: When,
    ) -> NightPlan:
        """Fill in what is left out. When the weekly night is set anew, that stays as it was."""
        settings = self._guilds.settings(reply.guild_id)
        starts_at, slot = times.start_of(when, now(), settings.time_zone)
        weekly = self._nights.weekly_in(reply.guild_id) if slot else None
        if weekly and game in (None, weekly.options.rules.game):
            old = weekly.options
            chosen = sign_up.options_for(
                settings, old.rules.game, deals or old.deals, clock or old.clock
            )
            options = replace(chosen, rules=old.rules)
        else:
            options = sign_up.options_for(
                settings, game or settings.game_for(reply.locale), deals, clock
            )
        usual_rounds = weekly.planned_rounds if weekly else DEFAULT_ROUNDS
        return NightPlan(options, round_count or usual_rounds, starts_at, slot)

    async def _create(
        self, reply: Responder, plan: NightPlan, channel_id: int, parent_id: int
    ) -> Night:
        """Store the night, and see that its message is posted. Raises `NightTaken` or `Refused`."""
        if not self._calls.take(reply.person.user_id):
            raise Refused("too-many-nights", time=str(int(now() + self._calls.seconds_left)))
        wanted = Night(
            guild_id=reply.guild_id,
            channel_id=channel_id,
            parent_id=parent_id,
            language=reply.tr.language,
            options=plan.options,
            planned_rounds=plan.rounds,
            opened_at=now(),
            is_weekly=plan.slot is not None,
            weekly=plan.slot,
        )
        wanted, planner = planning.planned_for(wanted, plan.starts_at, now()), self._planner
        night = await (
            planner.set_weekly(wanted) if plan.slot else planner.open(wanted, reply.person)
        )
        await self._require_message(reply, night)
        return night

    async def _require_message(self, reply: Responder, night: Night) -> None:
        """Give a new night up, and raise `Refused`, if Discord will not take its message."""
        if publisher := self._publishers.get(night.id):
            await publisher.message.delivered(_MESSAGE_HEAD_START_SECONDS)
            if publisher.message.is_denied and publisher.message.placement.message_id is None:
                await publisher.message.give_up()
                raise Refused(permissions.why_denied(reply.interaction))

    def _news_of(self, reply: Responder, night: Night) -> list[str]:
        """What the caller is told: when their night is, and what is not as they may expect."""
        tr = reply.tr
        if night.starts_at is None:
            following = next(iter(self._nights.planned_in(night.guild_id)), None)
            if following is None or not permissions.sees(reply.interaction, following.channel_id):
                return [tr("night-called")]
            starts = str(int(following.starts_at or 0))
            also = tr("night-also-planned", time=starts, link=self._link(following))
            return [tr("night-called"), small(also)]
        zone = self._guilds.settings(night.guild_id).time_zone
        key = "night-weekly-set" if night.weekly else "night-planned"
        return [
            tr(key, time=str(int(night.starts_at))),
            small(
                tr("night-zone", clock=times.clock_at(night.starts_at, zone), zone=zone_name(zone))
            ),
            small(_why_not_listed(reply, night)),
        ]

    def _bring_messages_back(self, guild_id: int) -> None:
        """Try again for the messages of a server's nights that were denied, or kept vanishing."""
        for night in self._nights.open_in(guild_id):
            if publisher := self._publishers.get(night.id):
                publisher.message.note_tapped(may_post=True)

    async def _offer(self, reply: Responder, night: Night) -> None:
        """Answer with a link to the night that is under way, once its message is there."""
        if publisher := self._publishers.get(night.id):
            await publisher.message.delivered(_MESSAGE_HEAD_START_SECONDS)
        await reply.show(lambda: night_taken(reply.tr, night, self._link(night)))

    def _link(self, night: Night) -> str:
        publisher = self._publishers.get(night.id)
        return (
            publisher.message.link if publisher else link_to(night.guild_id, night.channel_id, None)
        )


def _why_not_listed(reply: Responder, night: Night) -> str:
    """Why a night is not among the server's events, or an empty string if it is."""
    guild = reply.interaction.guild
    if not is_open_to_all(reply.interaction.client, night):
        return reply.tr("night-not-listed-hidden")
    return "" if guild and may_list(guild) else reply.tr("night-not-listed")
