"""`CheckRun`: one check, from its command to its report."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version

import discord

from bot.runtime.background import Background
from cogs.buttons.check import CheckAction
from cogs.delivery.failures import FAILURES
from cogs.delivery.responder import Responder
from cogs.handlers.check import (
    event_probes,  # noqa: F401 (it adds to `PROBES`)
    front_door_probes,  # noqa: F401 (it adds to `PROBES`)
    panel_probes,  # noqa: F401 (it adds to `PROBES`)
    season_probes,  # noqa: F401 (it adds to `PROBES`)
)
from cogs.handlers.check.prober import Prober
from cogs.handlers.check.probes import PROBES, When
from cogs.handlers.check.questions import PING_SECONDS, QUESTIONS, CheckQuestion
from cogs.handlers.check.trial import CheckTrial
from cogs.screens.check.report import CheckFault, Subject, report
from cogs.screens.check.steps import as_opened
from cogs.screens.components import Screen
from cogs.screens.forms import filled_in

IDLE_MINUTES = 5  # Well within the life of the token that shows the report.
_ANSWERING = Subject("check-answer", "check-tap-again")
_SUBJECTS = [each.subject for each in PROBES] + [each.subject for each in QUESTIONS]


class CheckRun:
    """A check's steps: probes, a tap on the test message, more probes, questions, the report.

    Step 0 is the wait for that tap, and step N is question N. A lock lets one tap act at a time.
    """

    def __init__(
        self, trial: CheckTrial, background: Background, on_end: Callable[[], object]
    ) -> None:
        self.trial = trial
        self.id = trial.interaction.id
        self._background = background
        self._on_end = on_end
        self._prober = Prober(trial, background)
        self._lock = asyncio.Lock()
        self._step = 0
        self._questions: list[CheckQuestion] = []
        self._pinged = False  # For the question at hand.
        self._report: Screen | None = None

    async def begin(self, command: Responder) -> None:
        trial = self.trial
        async with self._lock:
            self._restart_idle_timer()
            if not await command.show(trial.screens.working):
                self._on_end()
                self._background.unschedule((self, "idle"))
                return
            self._prober.check_permissions()
            await self._prober.run(When.COMMAND)
            await self._prober.clear_away(keep=trial.message_id)
            if not trial.message_id:
                await self._leave_test_message()
            await self._show(None)

    async def tap_in_public(self, tap: Responder) -> None:
        """Handle a tap on Continue, which is on the test message and on each ping."""
        await tap.acknowledge()  # First, or a deferral would cost us the tapped message's token.
        async with self._lock:
            if self._report:
                return
            if self._step:
                await self.trial.panel.move_down(self._screen())
                return
            if tap.message_id == self.trial.message_id:
                self.trial.table_token = tap.token
            elif tap.message_id is None:  # It is set once Discord has taken the answer.
                self._note_lost_answer()
            await self._leave_test_message()
            await self._show(None)

    async def answer(self, tap: Responder, action: CheckAction, step: int) -> None:
        """Handle Yes, No, Skip or a sent form. One for an earlier step only redraws the panel."""
        async with self._lock:
            if self._report or step != self._step:
                await tap.show(self._screen)
            elif step == 0:
                await self._answer_with(tap, self.trial.screens.working())
                await self._leave_test_message()
                await self._show(None)
            else:
                self._record(self._questions[step - 1], self._verdict(tap, action))
                await self._after_answer(tap)

    async def open_form(self, tap: Responder, step: int) -> None:
        """Open the test form. It takes no lock, since a form must be the tap's first answer."""
        if self._report or step != self._step:
            await tap.show(self._screen)
        elif not await tap.ask(self.trial.screens.form(step, self.trial.channel_id)):
            await self.answer(tap, CheckAction.NO, step)

    async def stop(self, tap: Responder | None = None) -> None:
        """End early, at a tap on Stop or for want of any tap."""
        self._prober.halted = True
        async with self._lock:
            if not self._report:
                self.trial.findings.stopped = True
                await self._finish()
                await self._show(tap)
            elif tap:
                await tap.show(self._screen)

    async def _leave_test_message(self) -> None:
        self._restart_idle_timer()
        await self._prober.run(When.PUBLIC_TAP)
        await self._prober.clear_away()
        self._questions = [each for each in QUESTIONS if each.applies(self.trial)]
        await self._next_step()

    async def _after_answer(self, tap: Responder) -> None:
        """The first answer's token serves the probes that need a tap on a private message."""
        if self._step == 1 and await self._answer_with(tap, self.trial.screens.working()):
            await self._prober.run(When.PRIVATE_TAP)
            await self._next_step()
            await self._show(None)
        else:
            await self._next_step()
            await self._show(tap)

    def _verdict(self, tap: Responder, action: CheckAction) -> CheckAction:
        """A sent form counts as Yes if it holds what it was opened with, and otherwise as No."""
        if action is not CheckAction.SEND_FORM:
            return action
        is_intact = filled_in(tap.interaction.data or {}) == as_opened(self.trial.channel_id)
        return CheckAction.YES if is_intact else CheckAction.NO

    def _record(self, question: CheckQuestion, action: CheckAction) -> None:
        if action is CheckAction.YES:
            self.trial.findings.passed.append(question.subject)
        elif action is CheckAction.NO:
            self.trial.findings.failed[question.subject] = CheckFault("check-report-app")

    async def _next_step(self) -> None:
        self._background.unschedule((self, "ping"))
        self._pinged = False
        if self._step == len(self._questions):
            await self._finish()
            return
        self._step += 1
        self._restart_idle_timer()
        if self._questions[self._step - 1].pings:
            self._background.schedule((self, "ping"), PING_SECONDS, self._ping)

    async def _ping(self) -> None:
        async with self._lock:
            if self._report:
                return
            try:
                await self.trial.ping()
            except FAILURES:  # The question is then reported as not tried.
                await self._next_step()
            else:
                self._pinged = True
            await self._show(None)

    async def _finish(self) -> None:
        """Clear away, and write the report."""
        trial, leftovers = self.trial, self.trial.leftovers
        self._prober.halted = True
        self._background.unschedule((self, "idle"))
        self._background.unschedule((self, "ping"))
        cleared = await self._prober.clear_away()
        self._on_end()
        left = {
            "check-left-messages": leftovers.stuck_messages or not cleared,
            "check-left-open-thread": leftovers.stuck_threads,
            "check-left-archived-thread": leftovers.archived_threads,
        }
        trial.findings.notes += [trial.tr(key) for key, is_left in left.items() if is_left]
        versions = f"Rams {version('rams-bot')}", f"discord.py {discord.__version__}"
        self._report = report(trial.tr, trial.findings, _SUBJECTS, versions)

    def _restart_idle_timer(self) -> None:
        self._background.schedule((self, "idle"), IDLE_MINUTES * 60, self.stop)

    def _screen(self) -> Screen:
        if self._report:
            return self._report
        if self._step == 0:
            return self.trial.screens.waiting_for_tap(self.trial.message_id)
        question, count = self._questions[self._step - 1], len(self._questions)
        if question.pings and not self._pinged:
            return self.trial.screens.waiting_for_ping(self._step, count, PING_SECONDS)
        draw = self.trial.screens.form_question if question.is_form else self.trial.screens.question
        return draw(self._step, count, question.wording(self.trial))

    async def _show(self, tap: Responder | None) -> None:
        """Bring the panel up to date, in answer to a tap if one is waiting for that."""
        if tap:
            await self._answer_with(tap, self._screen())
        else:
            await self.trial.panel.show(self._screen())

    async def _answer_with(self, tap: Responder, screen: Screen) -> bool:
        arrived = await self.trial.panel.answer(tap, screen)
        if not arrived:
            self._note_lost_answer()
        return arrived

    def _note_lost_answer(self) -> None:
        self.trial.findings.failed[_ANSWERING] = CheckFault("check-try-later")
