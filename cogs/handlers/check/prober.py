"""Running a check's probes, and turning what comes of them into findings."""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

import discord

from bot.runtime.background import Background
from cogs import permissions
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.handlers.check.probes import PERMISSIONS, PROBES, Failed, NotInUse, Probe, Skipped, When
from cogs.handlers.check.trial import CheckTrial
from cogs.screens.check.report import CheckFault

PATIENCE_SECONDS = 20  # discord.py sits out a rate limit in silence, which can take minutes.
_NO_ACCESS = (50001, 50013)
_ADVICE_BY_CODE = {160005: "check-unlock", 160006: "check-too-many-threads"}


@dataclass
class Prober:
    """The runner of one check's probes."""

    _trial: CheckTrial
    _background: Background
    halted: bool = False
    """Whether the probes that remain are to be left untried."""

    def check_permissions(self) -> None:
        findings = self._trial.findings
        for name, subject in PERMISSIONS.items():
            if name == "send_messages" and self._trial.in_thread:
                continue  # It has no bearing on a thread.
            (findings.passed if self._has(name) else findings.missing_permissions).append(subject)

    async def run(self, stage: When) -> None:
        """Try each probe of a stage that can be tried."""
        findings = self._trial.findings
        for probe in (each for each in PROBES if each.stage is stage):
            if self.halted or self._background.stopping:
                return
            if self._is_ruled_out(probe):
                findings.ruled_out.append(probe.subject)
            elif probe.after is None or probe.after.subject in findings.passed:
                await self._try(probe)

    async def clear_away(self, *, keep: int | None = None) -> bool:
        """Clear the leftovers. Returns whether that was over in reasonable time."""
        return (await self._wait_for(self._trial.leftovers.clear(keep=keep))).done()

    def _has(self, permission: str) -> bool:
        if permission == "send_messages" and self._trial.in_thread:
            permission = "send_messages_in_threads"
        return bool(getattr(self._trial.interaction.app_permissions, permission))

    def _is_ruled_out(self, probe: Probe) -> bool:
        findings = self._trial.findings
        if probe.after and probe.after.subject in (*findings.failed, *findings.ruled_out):
            return True
        return not all(map(self._has, probe.needs))

    async def _try(self, probe: Probe) -> None:
        findings = self._trial.findings
        task = await self._wait_for(_error_of(probe, self._trial))
        if not task.done():
            findings.failed[probe.subject] = CheckFault(
                "check-try-later", f"> {PATIENCE_SECONDS} s"
            )
            task.add_done_callback(self._clear_late)
        elif (error := task.result()) is None:
            findings.passed.append(probe.subject)
        elif isinstance(error, NotInUse):
            findings.ruled_out.append(probe.subject)
        elif isinstance(error, Skipped):
            findings.notes.append(error.note)
        elif isinstance(error, Failed):
            findings.failed[probe.subject] = error.fault
        else:
            findings.failed[probe.subject] = CheckFault(self._advice(error), describe(error))
            self.halted |= isinstance(error, discord.HTTPException) and error.status == 429

    async def _wait_for(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """Wait a while for some work. It is never cancelled, since that can hang discord.py."""
        task = self._background.spawn(work)
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        return task

    def _clear_late(self, _: object) -> None:
        """Clear away what a probe has made after the check was over."""
        if self.halted:
            self._background.spawn(self._trial.leftovers.clear())

    def _advice(self, error: Exception) -> str:
        """The key of the message that says what to change."""
        if failure_kind(error) is Failure.PASSING:
            return "check-try-later"
        code = error.code if isinstance(error, discord.HTTPException) else 0
        if code in _NO_ACCESS:
            private = permissions.in_private_thread(self._trial.interaction)
            return "private-thread" if private else "check-look-at-access"
        return _ADVICE_BY_CODE.get(code, "check-report-it")


async def _error_of(probe: Probe, trial: CheckTrial) -> Exception | None:
    try:
        await probe.attempt(trial)
    except (Failed, Skipped) as outcome:
        return outcome
    except FAILURES as error:
        return error
    return None
