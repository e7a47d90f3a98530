import asyncio

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.support.fake_discord import FakeDiscord


class Listener(discord.AutoShardedClient):
    """A real client that leaves each interaction for the test to answer."""

    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01)
        self.heard = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds between logins."""

    async def on_interaction(self, interaction):
        self.heard.put_nowait(interaction)

    async def hear(self):
        return await asyncio.wait_for(self.heard.get(), 2)


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord(shards=2) as fake:
        monkeypatch.setattr(Route, "BASE", fake.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(fake.gateway.url))
        yield fake


@pytest.fixture
def channel(fake):
    return fake.guild().channel()


@pytest.fixture
def ann(fake):
    return fake.user("Ann", locale="sv-SE", admin=True)


@pytest.fixture
async def client(fake, channel):
    async with Listener() as client:
        await client.login(fake.token)
        connection = asyncio.create_task(client.connect())
        await fake.until(lambda: fake.gateway.connected and client.get_channel(channel.id))
        yield client
    await connection


@pytest.fixture
def target(client, channel):
    """The channel as the client sees it."""
    return client.get_channel(channel.id)
