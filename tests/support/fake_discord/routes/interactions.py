"""What the bot does with an interaction's token."""

from tests.support.fake_discord.interactions import Interaction
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.users import APPLICATION_ID
from tests.support.fake_discord.wire import encode, encode_with, refusal


def callback(call: Call) -> str | None:
    interaction = call.world.interactions.get(call.path["token"])
    if interaction is None or str(interaction.id) != call.path["interaction"]:
        raise refusal(10062)
    kind = call.body["type"]
    interaction.answer(kind, call.body.get("data") or {}, call.files)
    if call.query.get("with_response", "").lower() not in ("1", "true"):
        return None
    message = interaction.message
    outcome = {
        "id": str(interaction.id),
        "type": 3 if interaction.tapped else 2,
        "response_message_id": str(message.id),
        "response_message_loading": message.loading,
        "response_message_ephemeral": message.owner is not None,
    }
    if interaction.how in ("thinking", "deferred"):
        return encode({"interaction": outcome})
    resource = encode_with({"type": kind}, "message", message.encoded)
    return encode_with({"interaction": outcome}, "resource", resource)


def follow_up(call: Call) -> str:
    return _interaction(call).follow_up(call.body, call.files).encoded


def get_original(call: Call) -> str:
    message = _interaction(call).message
    if message.deleted:
        raise refusal(10008)
    return message.encoded


def edit_original(call: Call) -> str:
    return _interaction(call).message.edit(call.body, call.files).encoded


def delete_original(call: Call) -> None:
    _interaction(call).message.delete()


def edit_follow_up(call: Call) -> str:
    return _message(call).edit(call.body, call.files).encoded


def delete_follow_up(call: Call) -> None:
    _message(call).delete()


def _interaction(call: Call) -> Interaction:
    interaction = call.world.interactions.get(call.path["token"])
    if interaction is None:
        raise refusal(10015)
    interaction.check_token()
    return interaction


def _message(call: Call) -> Message:
    interaction = _interaction(call)
    for message in (interaction.message, *interaction.follow_ups):
        if str(message.id) == call.path["message"]:
            return message
    raise refusal(10008)


_WEBHOOK = f"/webhooks/{APPLICATION_ID}/{{token}}"
_ORIGINAL = _WEBHOOK + "/messages/@original"
_FOLLOW_UP = _WEBHOOK + r"/messages/{message:\d+}"
ROUTES = (
    Route("POST", "/interactions/{interaction}/{token}/callback", callback),
    Route("PATCH", _ORIGINAL, edit_original, bucket="token"),
    Route("DELETE", _ORIGINAL, delete_original, bucket="token"),
    Route("GET", _ORIGINAL, get_original, bucket="token"),
    Route("POST", _WEBHOOK, follow_up, bucket="token"),
    Route("PATCH", _FOLLOW_UP, edit_follow_up, bucket="token"),
    Route("DELETE", _FOLLOW_UP, delete_follow_up, bucket="token"),
)
