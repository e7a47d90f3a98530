"""Logging in, and what the application owns: its commands and emojis."""

import re
from typing import Any

from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.users import APPLICATION_ID, BOT
from tests.support.fake_discord.wire import encode, refusal, snowflake


def me(call: Call) -> str:
    return encode(BOT.payload())


def application(call: Call) -> str:
    return encode(
        {
            "id": APPLICATION_ID,
            "name": BOT.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": BOT.payload(),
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
    return encode(call.world.commands if in_full else _untranslated(call.world.commands))


def put_commands(call: Call) -> str:
    had, has = (any(c.get("type") == 4 for c in each) for each in (call.world.commands, call.body))
    if had and not has:
        raise refusal(50240)
    call.world.commands = [
        {"description": "", **command, "id": str(snowflake()), "application_id": APPLICATION_ID}
        for command in call.body
    ]
    return encode(call.world.commands)


def get_emojis(call: Call) -> str:
    return encode({"items": list(call.world.emojis.values())})


def create_emoji(call: Call) -> str:
    name, emojis = call.body["name"], call.world.emojis
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise refusal(50035, "an emoji's name is 2 to 32 letters, digits or underscores")
    if any(emoji["name"] == name for emoji in emojis.values()):
        raise refusal(50035, "an emoji has that name already")
    emoji_id = str(snowflake())
    emojis[emoji_id] = {"id": emoji_id, "name": name, "animated": False, "available": True}
    return encode(emojis[emoji_id])


def delete_emoji(call: Call) -> None:
    if call.world.emojis.pop(call.path["emoji"], None) is None:
        raise refusal(10014)


def _untranslated(value: Any) -> Any:
    if isinstance(value, list):
        return [_untranslated(each) for each in value]
    if isinstance(value, dict):
        return {k: _untranslated(v) for k, v in value.items() if not k.endswith("_localizations")}
    return value


_OWN = f"/applications/{APPLICATION_ID}"
ROUTES = (
    Route("GET", "/users/@me", me),
    Route("GET", "/oauth2/applications/@me", application),
    Route("GET", "/gateway/bot", gateway),
    Route("GET", _OWN + "/commands", get_commands),
    Route("PUT", _OWN + "/commands", put_commands),
    Route("GET", _OWN + "/emojis", get_emojis),
    Route("POST", _OWN + "/emojis", create_emoji),
    Route("DELETE", _OWN + "/emojis/{emoji}", delete_emoji),
)
