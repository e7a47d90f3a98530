"""Barring a member from a server's games: who may do it to whom, and the event."""

from dataclasses import dataclass
from enum import IntEnum


class Authority(IntEnum):
    """How much of a server's club somebody may run."""

    MEMBER = 0
    MANAGER = 1
    ADMIN = 2


@dataclass(frozen=True)
class MemberBarred:
    """A member has been barred, and is to be struck from whatever they have joined.

    It may be published twice. There is none for somebody who has no account.
    """

    guild_id: int
    account: int
    user_id: int


def may_decide_on(deciding: Authority, subject: Authority) -> bool:
    """Whether one may bar another, or lift their bar, which would give back any powers."""
    return deciding is Authority.ADMIN or deciding > subject
