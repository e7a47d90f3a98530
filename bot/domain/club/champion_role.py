"""Who holds the champion's role."""

from typing import NamedTuple

from bot.domain.tables.clock import DAY

ROLE_HELD_UP = "role_held_up"  # The name of the notice that says why.
ERASED_HOLDER_KEPT = 30 * DAY  # How long the bot tries to take the role from an erased member.


class Holder(NamedTuple):
    """A role on a person, both by their Discord ids."""

    role_id: int
    user_id: int


class Handover(NamedTuple):
    """What is left to do until the reigning champion has the role, and nobody else has."""

    take: list[Holder]
    give: Holder | None
    warned_of: str | None  # What the server has been told stands in the way.
