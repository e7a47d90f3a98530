"""Making, listing, archiving and deleting threads, and who is in them."""

from tests.support.fake_discord.channels import Channel, Thread
from tests.support.fake_discord.messages import THREAD_CREATED, Message
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.routes.channels import CHANNEL, channel_of
from tests.support.fake_discord.users import BOT
from tests.support.fake_discord.wire import encode, refusal, timestamp


def create_thread(call: Call) -> str:
    parent = channel_of(call)
    if not isinstance(parent, Channel):
        raise refusal(50024)
    if isinstance(parent, Thread) or not parent.app_permissions.create_public_threads:
        raise refusal(50013)
    thread = parent.thread(call.body["name"], owner_id=BOT.id)
    if parent.shows_thread_notices:
        Message(parent, kind=THREAD_CREATED).post({"content": thread.name}, {})
    return encode(thread.payload())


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


def delete_thread(call: Call) -> str:
    thread = channel_of(call)
    if not (isinstance(thread, Thread) and thread.app_permissions.manage_threads):
        raise refusal(50013)
    thread.delete()
    return encode(thread.payload())


def thread_member(call: Call) -> str:
    thread, user_id = channel_of(call), call.path["user"]
    if not (isinstance(thread, Thread) and int(user_id) in thread.member_ids):
        raise refusal(10007)
    member = {"id": str(thread.id), "user_id": user_id, "join_timestamp": timestamp(), "flags": 0}
    return encode(member)


ROUTES = (
    Route("DELETE", CHANNEL, delete_thread),
    Route("GET", CHANNEL + r"/thread-members/{user:\d+}", thread_member),
    Route("POST", CHANNEL + "/threads", create_thread),
    Route("GET", r"/guilds/{guild:\d+}/threads/active", active_threads),
    Route("PATCH", CHANNEL, archive_thread),
)
