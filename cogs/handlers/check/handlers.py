"""The command and the buttons of `/rams-admin check`. Wrap each handler in `managers_only`."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from math import ceil

from bot.errors import Refused
from bot.runtime.allowance import Allowance
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.services.guilds import GuildService
from cogs.buttons.check import CheckAction
from cogs.delivery.api import Api
from cogs.delivery.failures import attempt_request
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.handlers.check.run import IDLE_MINUTES, CheckRun
from cogs.handlers.check.trial import CheckTrial, is_test_thread

CHECKS = 5  # In ten minutes, for a server. Each makes a thread, and Discord rations those.
_SHUTDOWN_SECONDS = 3


@dataclass(frozen=True)
class CheckHandlers:
    """The checks that are running, at most one in a server. They are kept in memory only."""

    _api: Api
    _renderers: Renderers
    _guilds: GuildService
    _background: Background
    _runs: dict[int, CheckRun] = field(default_factory=dict)
    _starts: Allowance = field(default_factory=partial(Allowance, CHECKS, seconds=600))

    async def start(self, reply: Responder) -> None:
        if running := self._runs.get(reply.guild_id):
            is_own = running.trial.admin_id == reply.person.user_id
            buttons = [running.trial.screens.stop_button()] if is_own else []
            await reply.tell(reply.tr("check-running", minutes=IDLE_MINUTES), *buttons)
            return
        if not self._starts.take(reply.guild_id):
            raise Refused("check-too-often", time=str(ceil(now() + self._starts.seconds_left)))
        trial = CheckTrial(reply, self._api, self._renderers, self._guilds.settings(reply.guild_id))
        forget = partial(self._runs.pop, reply.guild_id, None)
        run = self._runs[reply.guild_id] = CheckRun(trial, self._background, forget)
        await run.begin(reply)

    async def tap(
        self,
        reply: Responder,
        check_id: int,
        action: CheckAction,
        step: int,
        message_id: int | None = None,
    ) -> None:
        run = self._runs.get(reply.guild_id)
        if run is None or run.id != check_id:
            await self._tap_after_the_end(reply, action, message_id)
        elif run.trial.admin_id != reply.person.user_id:
            raise Refused("check-not-yours")
        elif action is CheckAction.CONTINUE:
            await run.tap_in_public(reply)
        elif action is CheckAction.STOP:
            await run.stop(reply)
        elif action is CheckAction.OPEN_FORM:
            await run.open_form(reply, step)
        else:
            await run.answer(reply, action, step)

    def note_thread_notice(self, guild_id: int, channel_id: int, notice_id: int, name: str) -> None:
        """Have the line by which Discord announces a test thread cleared away with the rest."""
        if (run := self._runs.get(guild_id)) and is_test_thread(name):
            run.trial.leftovers.messages[notice_id] = channel_id

    async def shut_down(self) -> None:
        """Clear away after the checks that are running, since the next start will not know them."""
        leftovers = [run.trial.leftovers for run in self._runs.values()]
        if clearing := [self._background.spawn(each.clear()) for each in leftovers]:
            await asyncio.wait(clearing, timeout=_SHUTDOWN_SECONDS)

    async def _tap_after_the_end(
        self, reply: Responder, action: CheckAction, message_id: int | None
    ) -> None:
        """Say that the check is over, and delete the test message that a crash may have left."""
        await reply.tell(reply.tr("check-over"))
        if action is CheckAction.CONTINUE and reply.interaction.message:
            message_id = reply.interaction.message.id
        if message_id:
            await attempt_request(partial(self._api.delete, reply.channel_id, message_id))
