import aiohttp
import pytest


async def test_each_shard_hears_its_own_guilds_once(fake, client, channel, ann):
    commands = [fake.slash(ann, c, "rams new") for c in (channel, fake.guild().channel())]
    heard = [await client.hear(), await client.hear()]
    assert {each.id for each in heard} == {command.id for command in commands}
    assert {each.guild.shard_id for each in heard} == {0, 1}
    assert client.heard.empty()


async def test_a_resume_replays_just_what_was_missed(fake, client, channel, ann):
    fake.slash(ann, channel, "rams new")
    await client.hear()
    fake.gateway.drop()
    missed = fake.slash(ann, channel, "rams table")
    assert (await client.hear()).id == missed.id
    await fake.until(lambda: fake.gateway.resumes == 2)
    assert fake.gateway.identifies == 2


async def test_a_lost_session_loses_its_events(fake, client, channel, ann):
    fake.gateway.drop(resumable=False)
    fake.slash(ann, channel, "rams new")
    await fake.until(lambda: fake.gateway.identifies == 4)
    later = fake.slash(ann, channel, "rams table")
    assert (await client.hear()).id == later.id


async def test_connections_can_be_refused_for_a_while(fake):
    async with aiohttp.ClientSession() as session:
        fake.gateway.refuse(60)
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(fake.gateway.url)
        fake.gateway.refuse(0)
        async with session.ws_connect(fake.gateway.url) as socket:
            assert (await socket.receive_json())["op"] == 10


async def test_the_client_follows_what_happens_in_a_guild(fake, client, channel, target, ann):
    guild, thread, chatter = channel.guild, channel.thread(), channel.say(ann)
    await fake.until(lambda: client.cached_messages and client.get_channel(thread.id))
    chatter.delete()
    thread.archive()
    channel.forbid_sending()
    await fake.until(lambda: not target.permissions_for(target.guild.me).send_messages)
    assert list(client.cached_messages) == []
    assert client.get_channel(thread.id) is None
    channel.delete()
    guild.begin_outage()
    await fake.until(lambda: client.get_guild(guild.id).unavailable)
    assert client.get_channel(channel.id) is None
    guild.end_outage()
    guild.remove_bot()
    await fake.until(lambda: not client.guilds)
