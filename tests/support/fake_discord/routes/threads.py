"""Making, listing and archiving threads."""

from tests.support.fake_discord.channels import Channel, Thread
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.routes.channels import CHANNEL, channel_of
from tests.support.fake_discord.users import BOT
from tests.support.fake_discord.wire import encode, refusal


def create_thread(call: Call) -> str:
    parent = channel_of(call)
    if not isinstance(parent, Channel):
        raise refusal(50024)
    if isinstance(parent, Thread) or not parent.app_permissions.create_public_threads:
        raise refusal(50013)
    return encode(parent.thread(call.body["name"], owner_id=BOT.id).payload())


def active_threads(call: Call) -> str:
    channels = call.world.guilds[int(call.path["guild"])].channels
    threads = (each for each in channels if isinstance(each, Thread) and not each.deleted)
    return encode({"threads": [t.payload() for t in threads if not t.archived], "members": []})


def archive_thread(call: Call) -> str:
    thread = channel_of(call)
    if not (isinstance(thread, Thread) and thread.owner_id == BOT.id and call.body["archived"]):
        raise refusal(50013)
    thread.archive()
    return encode(thread.payload())


ROUTES = (
    Route("POST", CHANNEL + "/threads", create_thread),
    Route("GET", r"/guilds/{guild:\d+}/threads/active", active_threads),
    Route("PATCH", CHANNEL, archive_thread),
)
