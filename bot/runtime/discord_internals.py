"""Every use of discord.py's undocumented parts. A contract test checks that they still work."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from json import dumps
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

Json = dict[str, Any]
Upload = tuple[str, bytes]  # A file's name, and its content.

_replaced_apis: list[str] = []


def use_api(url: str | None) -> None:
    """Send every request of this process to another address, or with None undo that."""
    if _replaced_apis:
        Route.BASE = _replaced_apis.pop()
    if url:
        _replaced_apis.append(Route.BASE)
        Route.BASE = url


def parse_less(client: discord.Client) -> None:
    """Save CPU by not parsing message edits, or the components of a tapped message."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_components(event: Json) -> None:
        tapped = event.get("message")
        parse_interaction(event | {"message": tapped | {"components": []}} if tapped else event)

    parsers.update(INTERACTION_CREATE=without_components, MESSAGE_UPDATE=lambda _: None)


async def bot_request(
    client: discord.Client, route: str, body: Any = None, files: Sequence[Upload] = (), **ids: int
) -> Any:
    """A request with the bot's token. `route` is as in "POST /channels/{channel_id}/messages".

    It goes through discord.py's rate limits, but the answer stays JSON, which is cheaper than a
    `Message`.
    """
    method, path = route.split()
    sent: Json = {}
    if files:
        sent = _form("form", body, files)
    elif body is not None:
        sent = {"json": body}
    return await client.http.request(Route(method, path, metadata=None, **ids), **sent)


async def token_request(
    client: discord.Client,
    route: str,
    token: tuple[int, str],
    body: Json | None = None,
    files: Sequence[Upload] = (),
    query: Json | None = None,
) -> Any:
    """As `bot_request`, with an id and an interaction's token for `{}` in the route."""
    method, path = route.format("{webhook_id}/{webhook_token}").split()
    address = Route(method, path, webhook_id=token[0], webhook_token=token[1])
    sent = _form("multipart", body, files) if files else {"payload": body}
    session = getattr(client.http, "_HTTPClient__session", None)
    return await async_context.get().request(address, session, params=query, **sent)  # type: ignore[arg-type]


def _form(keyword: str, body: Any, uploads: Sequence[Upload]) -> Json:
    """Build the keyword arguments for a request that uploads PNG files.

    `keyword` is the name under which the discord.py method takes the parts of the form.
    """
    files = [discord.File(BytesIO(content), name) for name, content in uploads]
    parts = [
        {"name": f"files[{n}]", "value": f.fp, "filename": f.filename, "content_type": "image/png"}
        for n, f in enumerate(files)
    ]
    return {"files": files, keyword: [{"name": "payload_json", "value": dumps(body)}, *parts]}


async def pin_gateway(client: discord.Client) -> tuple[int, Mapping[str, Any]]:
    """Ask which gateway to use, and keep to it. Returns the shards and the logins left.

    After a failed resume, discord.py would fall back on Discord's own, past any proxy.
    """
    shards, gateway, logins = await client.http.get_bot_gateway()
    if not (address := yarl.URL(gateway)).host:
        raise ValueError("the gateway has no host")
    DiscordWebSocket.DEFAULT_GATEWAY = address
    return shards, logins


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[dict[str, Any]]:
    """The commands as a sync would send them."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def registered_commands(client: discord.Client) -> Any:
    """Fetch the commands that Discord has, with their translations, ready to be sent back."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})
