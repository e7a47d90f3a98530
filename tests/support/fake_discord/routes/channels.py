"""What the bot does in a channel or a server with its own token."""

from tests.support.fake_discord.channels import Channel, MessageChannel, Thread
from tests.support.fake_discord.guilds import Guild
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.wire import encode, refusal


def get_guild(call: Call) -> str:
    return encode(guild_of(call).payload())


def get_channel(call: Call) -> str:
    return encode(channel_of(call).payload())


def get_message(call: Call) -> str:
    return _message(call).encoded


def send(call: Call) -> str:
    channel = channel_of(call)
    channel.check_send(call.files)
    nonce = str(call.body.get("nonce") or "")
    if len(nonce) > 25:
        raise refusal(50035, "a nonce is over 25 characters")
    if call.body.get("enforce_nonce") and nonce in channel.nonces:
        if channel.nonces[nonce].deleted:
            raise refusal(10008)
        return channel.nonces[nonce].encoded
    message = Message(channel, author=channel.bot).post(call.body, call.files)
    if isinstance(channel, Thread) and not call.world.quirks.mentions_add_nobody:
        channel.member_ids.update(message.pinged)
    if nonce:
        channel.nonces[nonce] = message
    return message.encoded


def edit(call: Call) -> str:
    message = _message(call)
    message.channel.check_edit()
    if message.author is not call.application.bot:
        raise refusal(50005)
    return message.edit(call.body, call.files).encoded


def delete(call: Call) -> None:
    message = _message(call)
    message.channel.check_edit()
    if message.author is not call.application.bot:
        raise refusal(50013)
    message.delete()


def pin(call: Call) -> None:
    message = _message(call)
    message.channel.check_edit()
    if isinstance(message.channel, Channel) and not message.channel.app_permissions.pin_messages:
        raise refusal(50013)
    message.is_pinned = True


def guild_of(call: Call) -> Guild:
    guild = call.world.guilds.get(int(call.path["guild"]))
    if guild is None or guild not in call.world.guilds_of(call.application):
        raise refusal(10004)
    return guild


def channel_of(call: Call) -> MessageChannel:
    channel = call.channel
    if channel is None:
        raise refusal(10003)
    if channel.bot is not call.application.bot:
        raise refusal(50001)
    channel.check_access()
    return channel


def _message(call: Call) -> Message:
    message = channel_of(call).messages.get(int(call.path["message"]))
    if message is None or message.owner is not None:
        raise refusal(10008)
    return message


CHANNEL = r"/channels/{channel:\d+}"
_MESSAGE = CHANNEL + r"/messages/{message:\d+}"
ROUTES = (
    Route("PATCH", _MESSAGE, edit, bucket="channel"),
    Route("DELETE", _MESSAGE, delete),
    Route("PUT", CHANNEL + r"/messages/pins/{message:\d+}", pin),
    Route("GET", _MESSAGE, get_message),
    Route("POST", CHANNEL + "/messages", send, bucket="channel"),
    Route("GET", CHANNEL, get_channel),
    Route("GET", r"/guilds/{guild:\d+}", get_guild),
)
