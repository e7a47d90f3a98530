"""The bot's own account: who it is, its servers and their members, and its direct messages."""

from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.users import EVERYONE
from tests.support.fake_discord.wire import encode, refusal

_MOST_GUILDS = 200


def me(call: Call) -> str:
    return encode(call.application.bot.payload())


def my_guilds(call: Call) -> str:
    """One page of the bot's servers, in the order of their ids."""
    limit = int(call.query.get("limit", _MOST_GUILDS))
    if not 1 <= limit <= _MOST_GUILDS:
        raise refusal(50035, f"the limit is 1 to {_MOST_GUILDS}")
    after = int(call.query.get("after", 0))
    guilds = sorted(call.world.guilds_of(call.application), key=lambda guild: guild.id)
    guilds = [guild for guild in guilds if guild.id > after]
    if "before" in call.query:
        guilds = [guild for guild in guilds if guild.id < int(call.query["before"])][-limit:]
    common: dict[str, object] = {
        "icon": None,
        "owner": False,
        "permissions": str(EVERYONE),
        "features": [],
    }
    return encode([{"id": str(guild.id), "name": guild.name} | common for guild in guilds[:limit]])


def guild_member(call: Call) -> str:
    user = call.world.users.get(int(call.path["user"]))
    if user is None:
        raise refusal(10007)
    return encode(user.member_payload())


def create_dm(call: Call) -> str:
    recipient = call.world.users.get(int(call.body["recipient_id"]))
    if recipient is None:
        raise refusal(50033)
    return encode(call.world.direct_channel(call.application.bot, recipient).payload())


ROUTES = (
    Route("GET", "/users/@me", me),
    Route("GET", "/users/@me/guilds", my_guilds),
    Route("GET", r"/guilds/{guild:\d+}/members/{user:\d+}", guild_member),
    Route("POST", "/users/@me/channels", create_dm),
)
