"""What `bot/runtime/discord_internals.py` assumes of discord.py, tried on a real connection."""

import re

import discord
import pytest
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.runtime import discord_internals
from tests.support import ROOT
from tests.support.room import open_room


@pytest.fixture
async def client(fake, monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    discord_internals.use_api(fake.api_url)
    assert Route("GET", "/gateway").url.startswith(fake.api_url)
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(fake.token)
        yield client
    discord_internals.use_api(None)


async def test_the_gateway_that_is_named_is_the_one_to_fall_back_on(fake, client):
    shards, logins = await discord_internals.pin_gateway(client)
    assert shards == 1
    assert {"total", "remaining", "reset_after"} <= set(logins)
    assert str(DiscordWebSocket.DEFAULT_GATEWAY) == fake.gateway.url


async def test_a_body_and_its_files_are_sent_as_they_are_with_either_token(fake, client):
    channel, files = fake.guild().channel(), [("a.png", b"picture")]
    body = {"content": "Hi", "attachments": [{"id": 0, "filename": "a.png"}]}
    route = "POST /channels/{channel_id}/messages"
    sent = await discord_internals.bot_request(client, route, body, files, channel_id=channel.id)
    tap = fake.slash(fake.user("Ann"), channel, "rams new")
    route, answer = "POST /interactions/{}/callback", {"type": 4, "data": body}
    await discord_internals.token_request(client, route, (tap.id, tap.token), answer, files)
    assert [(m.text, m.files) for m in channel.public] == [("Hi", dict(files))] * 2
    assert int(sent["id"]) == channel.public[0].id


async def test_the_parsers_that_are_replaced_exist(client):
    before = dict(client._connection.parsers)
    discord_internals.parse_less(client)
    assert client._connection.parsers.keys() == before.keys()
    assert client._connection.parsers["MESSAGE_UPDATE"] != before["MESSAGE_UPDATE"]


async def test_a_bot_without_a_proxy_does_not_use_an_earlier_bots(tmp_path):
    usual = Route.BASE
    async with open_room(tmp_path, discord_api_url="http://127.0.0.1:9"):
        assert Route.BASE == "http://127.0.0.1:9/api/v10"
    assert usual == Route.BASE
    discord_internals.use_api("http://127.0.0.1:9")  # As by a bot that was never closed.
    async with open_room(tmp_path):
        assert usual == Route.BASE


async def test_the_commands_payload_is_what_a_sync_sends(fake, client):
    class Shouting(app_commands.Translator):
        async def translate(self, string, locale, context):
            return "ropa" if locale is discord.Locale.swedish else None

    tree, translator = app_commands.CommandTree(client), Shouting()

    @tree.command(description="Shout")
    async def shout(interaction: discord.Interaction): ...

    await tree.set_translator(translator)
    [payload] = await discord_internals.command_payloads(tree, translator)
    [synced] = await tree.sync()
    assert payload["name_localizations"] == {"sv-SE": "ropa"}
    assert synced.name_localizations == {discord.Locale.swedish: "ropa"}


def test_no_other_module_uses_them():
    private = (
        r"discord\.(http|gateway|state|webhook)|\.http\.|to_components|translated_payload"
        r"|(?<!self)\._state\b"
    )
    sources = (path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))
    users = [path.name for path in sources if re.search(private, path.read_text("utf-8"))]
    assert users == ["discord_internals.py"]
