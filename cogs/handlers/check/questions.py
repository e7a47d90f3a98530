"""What a check asks its admin, because only eyes can judge it."""

from collections.abc import Callable
from typing import NamedTuple

from bot.runtime.clock import now
from cogs.handlers.check import probes
from cogs.handlers.check.trial import CheckTrial
from cogs.screens.check.report import Subject
from cogs.screens.markup import relative_time

PING_SECONDS = 20  # Time enough to read the instruction and lock a phone.
_COUNTDOWN_SECONDS = 45  # Under a minute, so that clients show it in seconds.


class CheckQuestion(NamedTuple):
    """A question to which Yes is a pass."""

    subject: Subject
    wording: Callable[[CheckTrial], str]
    applies: Callable[[CheckTrial], bool] = lambda _: True
    pings: bool = False
    """Whether it is asked only after a ping, which comes after `PING_SECONDS`."""
    is_form: bool = False
    """Whether it is answered by sending a form, which passes if it comes back as it was opened."""


def _passed(probe: probes.Probe) -> Callable[[CheckTrial], bool]:
    return lambda trial: probe.subject in trial.findings.passed


def _countdown(trial: CheckTrial) -> str:
    return trial.tr("check-ask-countdown", time=relative_time(now() + _COUNTDOWN_SECONDS))


def _card_sizes(trial: CheckTrial) -> str:
    renderer, cards = trial.renderer, trial.cards
    return "\n".join((trial.tr("check-ask-cards"), renderer.cards(cards), renderer.large(cards)))


QUESTIONS = (
    CheckQuestion(
        Subject("check-bottom", "check-hand-out-of-sight"),
        lambda trial: trial.tr("check-ask-bottom"),
        applies=_passed(probes.move_panel_down),
    ),
    CheckQuestion(Subject("check-countdown", "check-stale-clock"), _countdown),
    CheckQuestion(
        Subject("check-large-cards", "check-small-cards"),
        _card_sizes,
        applies=lambda trial: bool(trial.cards),
    ),
    CheckQuestion(
        Subject("check-form", "check-options-instead"),
        lambda trial: trial.tr("check-ask-form"),
        is_form=True,
    ),
    CheckQuestion(
        Subject("check-notification", "check-blank-notification"),
        lambda trial: trial.tr("check-ask-notification"),
        applies=_passed(probes.ping),
        pings=True,
    ),
)
