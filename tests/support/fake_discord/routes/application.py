"""Logging in, and what the application owns: its commands and emojis."""

import re
from typing import Any

from tests.support.fake_discord.applications import Application
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.wire import encode, refusal, snowflake


def application(call: Call) -> str:
    return encode(
        {
            "id": str(call.application.id),
            "name": call.application.bot.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": call.world.owner.payload(),
            "verify_key": "",
            "flags": 0,
        }
    )


def gateway(call: Call) -> str:
    found = call.world.gateway
    limit = found.session_start_limit
    return encode({"url": found.url, "shards": found.shards, "session_start_limit": limit})


def get_commands(call: Call) -> str:
    in_full = call.query.get("with_localizations", "").lower() in ("1", "true")
    commands = _own(call).commands
    return encode(commands if in_full else _untranslated(commands))


def put_commands(call: Call) -> str:
    own = _own(call)
    had, has = (any(c.get("type") == 4 for c in each) for each in (own.commands, call.body))
    if had and not has:
        raise refusal(50240)
    own.commands = [
        {"description": "", **command, "id": str(snowflake()), "application_id": str(own.id)}
        for command in call.body
    ]
    return encode(own.commands)


def get_emojis(call: Call) -> str:
    return encode({"items": list(_own(call).emojis.values())})


def create_emoji(call: Call) -> str:
    name, emojis = call.body["name"], _own(call).emojis
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise refusal(50035, "an emoji's name is 2 to 32 letters, digits or underscores")
    if any(emoji["name"] == name for emoji in emojis.values()):
        raise refusal(50035, "an emoji has that name already")
    emoji_id = str(snowflake())
    emojis[emoji_id] = {"id": emoji_id, "name": name, "animated": False, "available": True}
    return encode(emojis[emoji_id])


def delete_emoji(call: Call) -> None:
    if _own(call).emojis.pop(call.path["emoji"], None) is None:
        raise refusal(10014)


def _own(call: Call) -> Application:
    """The application in the path, which must be the one that the token belongs to."""
    if int(call.path["application"]) != call.application.id:
        raise refusal(50001)
    return call.application


def _untranslated(value: Any) -> Any:
    if isinstance(value, list):
        return [_untranslated(each) for each in value]
    if isinstance(value, dict):
        return {k: _untranslated(v) for k, v in value.items() if not k.endswith("_localizations")}
    return value


_OWN = r"/applications/{application:\d+}"
ROUTES = (
    Route("GET", "/oauth2/applications/@me", application),
    Route("GET", "/gateway/bot", gateway),
    Route("GET", _OWN + "/commands", get_commands),
    Route("PUT", _OWN + "/commands", put_commands),
    Route("GET", _OWN + "/emojis", get_emojis),
    Route("POST", _OWN + "/emojis", create_emoji),
    Route("DELETE", _OWN + "/emojis/{emoji}", delete_emoji),
)
