import asyncio
import time

import aiohttp
import discord
import pytest

from tests.support.fake_discord import DROPPED, Rate


async def test_a_client_that_obeys_the_headers_waits_and_meets_no_429(fake, target):
    fake.limits.channel = Rate(2, 0.1)
    fake.traffic.clear()
    for number in range(3):
        await target.send(str(number))
    first, _, third = fake.traffic.requests
    assert third.at - first.at >= 0.1
    assert fake.traffic.failures == []


async def test_the_global_limit_refuses_a_burst_but_spares_interactions(fake, client, ann):
    channels = [fake.guild().channel() for _ in range(3)]
    fake.limits.bot = Rate(0, 1.0)
    command = fake.slash(ann, channels[0], "rams new")
    await (await client.hear()).response.send_message("spared")
    assert (await command).message.text == "spared"

    fake.limits.bot = Rate(2, 0.4)
    await asyncio.gather(*(client.get_partial_messageable(c.id).send("table") for c in channels))
    assert fake.traffic.count("send", 429) >= 1
    assert fake.traffic.count("send", 200) == 3


async def test_an_injected_429_is_retried(fake, channel, target):
    fake.faults.throttle("send", 0.01, times=2)
    await target.send("table")
    assert fake.traffic.count("send", 429) == 2
    assert len(channel.public) == 1


async def test_a_503_strikes_before_the_request_takes_effect(fake, channel, target):
    elsewhere = fake.faults.fail("send", 500, channel=channel.guild.channel())
    fake.faults.fail("send", 503)
    with pytest.raises(discord.DiscordServerError):
        await target.send("table")
    assert channel.public == []
    assert elsewhere.hits == 0


async def test_a_nonce_saves_a_retry_from_posting_twice(fake, channel, target):
    fake.faults.drop("send", after=True)
    with pytest.raises(aiohttp.ClientConnectionError):
        await target.send("table", nonce="once")
    [table] = channel.public
    assert (await target.send("table", nonce="once")).id == table.id
    assert channel.public == [table]
    assert fake.traffic.count("send", DROPPED) == 1


async def test_a_slow_route_holds_its_answer_back(fake, target):
    fake.faults.slow("send", 0.06)
    began = time.monotonic()
    await target.send("table")
    assert time.monotonic() - began >= 0.06
