"""A server's scheduled events."""

from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.users import BOT
from tests.support.fake_discord.wire import Json, encode, refusal, snowflake

EVENTS = r"/guilds/{guild:\d+}/scheduled-events"
EVENT = EVENTS + r"/{event:\d+}"


def _events(call: Call) -> dict[str, Json]:
    return call.world.guilds[int(call.path["guild"])].events


def _event(call: Call) -> Json:
    if call.path["event"] not in _events(call):
        raise refusal(10070)
    return _events(call)[call.path["event"]]


def list_events(call: Call) -> str:
    return encode(list(_events(call).values()))


def create_event(call: Call) -> str:
    event = call.body | {"id": str(snowflake()), "creator_id": str(BOT.id)}
    _events(call)[event["id"]] = event
    return encode(event)


def edit_event(call: Call) -> str:
    _event(call).update(call.body)
    return encode(_event(call))


def delete_event(call: Call) -> None:
    del _events(call)[_event(call)["id"]]


ROUTES = (
    Route("GET", EVENTS, list_events),
    Route("POST", EVENTS, create_event),
    Route("PATCH", EVENT, edit_event),
    Route("DELETE", EVENT, delete_event),
)
