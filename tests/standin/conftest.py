import asyncio

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.standin import StandIn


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
async def standin(monkeypatch):
    async with StandIn(shards=2) as standin:
        monkeypatch.setattr(Route, "BASE", standin.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway.url))
        yield standin


@pytest.fixture
def channel(standin):
    return standin.guild().channel()


@pytest.fixture
def ann(standin):
    return standin.user("Ann", locale="sv-SE", admin=True)


@pytest.fixture
async def client(standin, channel):
    async with Listener() as client:
        await client.login(standin.token)
        connection = asyncio.create_task(client.connect())
        await standin.until(lambda: standin.gateway.connected and client.get_channel(channel.id))
        yield client
    await connection


@pytest.fixture
def target(client, channel):
    """The channel as the client sees it."""
    return client.get_channel(channel.id)
