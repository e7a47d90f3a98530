"""Giving a member a role, and taking it."""

from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.routes.channels import guild_of
from tests.support.fake_discord.wire import refusal


def give_role(call: Call) -> None:
    _holders(call).add(int(call.path["user"]))


def take_role(call: Call) -> None:
    _holders(call).discard(int(call.path["user"]))


def _holders(call: Call) -> set[int]:
    holders = guild_of(call).role_holders.get(int(call.path["role"]))
    if holders is None:
        raise refusal(50013)
    return holders


_MEMBERS_ROLE = r"/guilds/{guild:\d+}/members/{user:\d+}/roles/{role:\d+}"
ROUTES = (Route("PUT", _MEMBERS_ROLE, give_role), Route("DELETE", _MEMBERS_ROLE, take_role))
