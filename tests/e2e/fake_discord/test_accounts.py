"""The application's owner, direct messages, the list of servers, and the second bot."""

import asyncio
from collections.abc import AsyncIterator

import discord
import pytest

from tests.e2e.fake_discord.conftest import Listener
from tests.support.fake_discord import Channel, FakeDiscord, User
from tests.support.fake_discord.drawing import code_of


@pytest.fixture
async def other(fake: FakeDiscord, channel: Channel) -> AsyncIterator[Listener]:
    async with Listener() as client:
        await client.login(fake.other_token)
        connection = asyncio.create_task(client.connect())
        await fake.until(client.is_ready)
        yield client
    await connection


async def test_the_owner_gets_direct_messages(
    fake: FakeDiscord, client: Listener, ann: User
) -> None:
    owner = (await client.application_info()).owner
    assert owner.id == fake.owner.id
    assert not owner.bot
    await owner.send("first")
    fake.faults.refuse("send", 50007)
    assert await code_of(owner.send("refused")) == 50007
    await owner.send("second")
    assert [message.text for message in fake.direct_messages(fake.owner)] == ["first", "second"]
    assert fake.direct_messages(ann) == []
    assert await code_of(client.create_dm(discord.Object(1))) == 50033


async def test_the_bots_servers_are_listed_in_pages(
    fake: FakeDiscord, client: Listener, channel: Channel
) -> None:
    async def page(limit: int, **bounds: int) -> list[int]:
        return [int(each["id"]) for each in await client.http.get_guilds(limit, **bounds)]

    fake.guild().remove_bot()
    ids = [channel.guild.id, *(fake.guild().id for _ in range(3))]
    assert await page(200) == ids
    assert await page(2, after=ids[0]) == ids[1:3]
    assert await page(2, before=ids[3]) == ids[1:3]
    assert await code_of(page(201)) == 50035
    assert sorted([guild.id async for guild in client.fetch_guilds()]) == ids


async def test_the_second_bot_is_in_no_server(
    fake: FakeDiscord, client: Listener, other: Listener, channel: Channel, ann: User
) -> None:
    assert client.application_id == fake.application_id
    assert other.application_id == fake.other_application_id != fake.application_id
    fake.slash(ann, channel, "rams new")
    await client.hear()
    assert [guild async for guild in other.fetch_guilds()] == list(other.guilds) == []
    assert await code_of(other.fetch_guild(channel.guild.id)) == 10004
    assert await code_of(other.get_partial_messageable(channel.id).send("hello")) == 50001
    assert other.heard.empty()


async def test_the_second_bot_has_its_own_commands_and_emojis(
    fake: FakeDiscord, other: Listener
) -> None:
    tree = discord.app_commands.CommandTree(other)
    tree.add_command(discord.app_commands.Group(name="rams", description="Cards"))
    await tree.sync()
    await other.create_application_emoji(name="ace", image=b"\x89PNG\r\n\x1a\n")
    own = fake.world.other_application
    assert len(own.commands) == 1
    assert len(own.emojis) == 1
    assert fake.world.commands == []
    assert fake.world.emojis == {}
    assert await code_of(other.http.get_global_commands(fake.application_id)) == 50001
