"""What users report of Discord, and its documents do not say. Each is off until it is set."""

from dataclasses import dataclass, field
from random import Random

from tests.support.fake_discord import components
from tests.support.fake_discord.limits import Rate
from tests.support.fake_discord.wire import ApiError, Json, refusal


@dataclass
class Quirks:
    emoji_refusals: float = 0
    """The chance that a message with valid emojis on its buttons is refused."""
    galleries_refused_on_edits: bool = False
    mentions_add_nobody: bool = False
    """Whether a mention fails to add somebody to a thread, against what users report."""
    webhooks_in_a_server: Rate | None = None
    """A limit that all of a server's tokens share, for all but first responses."""
    _random: Random = field(default_factory=lambda: Random(0))

    def all_on(self) -> None:
        self.emoji_refusals = 0.03
        self.galleries_refused_on_edits = True
        self.webhooks_in_a_server = Rate(30, 60.0)

    def check(self, parts: list[Json], *, edit: bool) -> None:
        if any("emoji" in part for part in parts) and self._random.random() < self.emoji_refusals:
            raise _field_error("emoji", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
        has_gallery = any(part["type"] == components.MEDIA_GALLERY for part in parts)
        if edit and has_gallery and self.galleries_refused_on_edits:
            raise _field_error("items", "UNFURLED_MEDIA_ITEM_INVALID", "Attachment not found")


def _field_error(name: str, code: str, message: str) -> ApiError:
    error, fault = refusal(50035), {"_errors": [{"code": code, "message": message}]}
    error.body["errors"] = {"components": {"0": {name: fault}}}
    return error
