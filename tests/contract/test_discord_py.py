"""What `bot/runtime/discord_internals.py` assumes of discord.py, tried on a real connection."""

import re

import discord
import pytest
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.runtime import discord_internals
from tests.support import ROOT


@pytest.fixture
async def client(fake, monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    discord_internals.use_api(fake.api_url)
    assert Route("GET", "/gateway").url.startswith(fake.api_url)
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(fake.token)
        yield client


async def test_the_gateway_that_is_named_is_the_one_to_fall_back_on(fake, client):
    shards, logins = await discord_internals.pin_gateway(client)
    assert shards == 1
    assert {"total", "remaining", "reset_after"} <= set(logins)
    assert str(DiscordWebSocket.DEFAULT_GATEWAY) == fake.gateway.url


async def test_finished_components_are_sent_as_they_are_and_no_view_is_kept(fake, client):
    channel = fake.guild().channel()
    button = {"type": 2, "style": 1, "label": "Tap", "custom_id": "x"}
    view = discord_internals.RawView(
        [{"type": 10, "content": "Hi"}, {"type": 1, "components": [button]}]
    )
    await client.get_partial_messageable(channel.id).send(view=view)
    [message] = channel.public
    assert (message.text, message.button("Tap").custom_id) == ("Hi", "x")
    assert client.persistent_views == []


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
        r"discord\.(http|gateway|state|webhook)|\.http\.|to_components|translated_payload|_state\b"
    )
    sources = (path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))
    users = [path.name for path in sources if re.search(private, path.read_text("utf-8"))]
    assert users == ["discord_internals.py"]
