"""The screens of `/rams-admin check` while it runs: its private panel and its test messages."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.i18n.localizer import Localizer
from cogs.buttons.base import Button
from cogs.buttons.check import CheckAction, CheckButton
from cogs.screens import forms
from cogs.screens.components import (
    MOST_CHARACTERS,
    Accent,
    Part,
    Screen,
    Style,
    button,
    message,
    panel,
    rows,
    text,
)
from cogs.screens.markup import small
from cogs.screens.renderer import Renderer
from engine.core.cards import Card

_SAMPLE = "1 2 3"


def as_opened(channel_id: int) -> dict[str, str]:
    """What the check's form holds if nothing in it is changed."""
    return {"channel": str(channel_id), "role": "", "choice": _SAMPLE, "text": _SAMPLE}


@dataclass(frozen=True)
class CheckScreens:
    """Builds the screens of one run of the check."""

    tr: Localizer
    check_id: int

    def working(self, *samples: Part) -> Screen:
        """Build the panel shown while requests are made. `samples` are the parts on trial."""
        return [panel(text(self.tr("check-working")), *samples, *rows(self.stop_button()))]

    def longest(self) -> Screen:
        """Build the panel, padded to the most text that a message is thought to hold."""
        filler = small("." * MOST_CHARACTERS)[: MOST_CHARACTERS - len(self.tr("check-working"))]
        return self.working(*message(filler))

    def card_buttons(self, renderer: Renderer, cards: Sequence[Card]) -> Screen:
        """The panel with cards on buttons, as a hand has them."""
        buttons = (
            renderer.card_button(
                card, self._target(CheckAction.NOTHING, number), Style.PLAIN, enabled=False
            )
            for number, card in enumerate(cards)
        )
        return self.working(*rows(*buttons))

    def waiting_for_tap(self, message_id: int) -> Screen:
        """Build the panel that asks for a tap on the test message.

        Its buttons carry that message's id, so that they can remove it after a restart.
        """
        skip = button(self.tr("button-check-skip"), self._target(CheckAction.SKIP, 0, message_id))
        stop = button(self.tr("button-check-stop"), self._target(CheckAction.STOP, 0, message_id))
        return [panel(text(self.tr("check-tap-below")), *rows(skip, stop), accent=Accent.TURN)]

    def waiting_for_ping(self, number: int, count: int, seconds: int) -> Screen:
        return self._step(number, count, self.tr("check-lock-phone", seconds=seconds))

    def question(self, number: int, count: int, wording: str) -> Screen:
        answers = (
            button(self.tr("button-check-yes"), self._target(CheckAction.YES, number), Style.GOOD),
            button(self.tr("button-check-no"), self._target(CheckAction.NO, number), Style.RISKY),
        )
        return self._step(number, count, wording, *answers)

    def form_question(self, number: int, count: int, wording: str) -> Screen:
        target = self._target(CheckAction.OPEN_FORM, number)
        opener = button(self.tr("button-check-form"), target, Style.PRIMARY)
        return self._step(number, count, wording, opener)

    def form(self, number: int, channel_id: int) -> forms.Form:
        """A form with each kind of field that the settings have. `as_opened` is what it holds."""
        tr = self.tr
        controls = {
            "check-field-channel": forms.channel_picker("channel", channel_id),
            "check-field-role": forms.role_picker("role", None),
            "check-field-choice": forms.choice_picker("choice", {_SAMPLE: _SAMPLE}, _SAMPLE),
            "check-field-text": forms.text_box("text", _SAMPLE, len(_SAMPLE)),
        }
        fields = (forms.field(tr(label), "", control) for label, control in controls.items())
        target = self._target(CheckAction.SEND_FORM, number)
        return forms.form(tr("check-thread-name"), target, fields)

    def test_message(self, *samples: Part) -> Screen:
        """A public message, which stands in for a table."""
        return [panel(text(self.tr("check-test-message")), *samples, *rows(self._continue()))]

    def ping(self, user_id: int) -> Screen:
        return message(self.tr("check-test-ping", user=str(user_id)), self._continue())

    def thread_ping(self, user_id: int) -> Screen:
        return message(self.tr("check-test-thread", user=str(user_id)))

    def stop_button(self) -> Part:
        return button(self.tr("button-check-stop"), self._target(CheckAction.STOP, 0))

    def _step(self, number: int, count: int, wording: str, *answers: Part) -> Screen:
        progress = small(self.tr("check-question", number=number, count=count))
        skip = button(self.tr("button-check-skip"), self._target(CheckAction.SKIP, number))
        return [panel(text(progress, wording), *rows(*answers, skip), accent=Accent.TURN)]

    def _continue(self) -> Part:
        target = self._target(CheckAction.CONTINUE, 0)
        return button(self.tr("button-check-continue"), target, Style.PRIMARY)

    def _target(self, action: CheckAction, step: int, message_id: int | None = None) -> Button:
        return CheckButton(self.check_id, action, step, message_id)
