"""The buttons of `/rams-admin check`."""

from dataclasses import dataclass
from enum import StrEnum

from cogs.buttons.base import Button


class CheckAction(StrEnum):
    """What a button of the check asks for. The values are part of its id."""

    CONTINUE = "continue"
    YES = "yes"
    NO = "no"
    OPEN_FORM = "open_form"
    SEND_FORM = "send_form"
    SKIP = "skip"
    STOP = "stop"
    NOTHING = "nothing"


@dataclass(frozen=True)
class CheckButton(Button):
    """Answers a step of a running check, or stops it."""

    kind = "check"
    check_id: int
    action: CheckAction
    step: int
    message_id: int | None = None  # The test message, so that it can be removed after a restart.
