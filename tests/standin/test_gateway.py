import aiohttp
import pytest


async def test_each_shard_hears_its_own_guilds_once(standin, client, channel, ann):
    commands = [standin.slash(ann, c, "rams new") for c in (channel, standin.guild().channel())]
    heard = [await client.hear(), await client.hear()]
    assert {each.id for each in heard} == {command.id for command in commands}
    assert {each.guild.shard_id for each in heard} == {0, 1}
    assert client.heard.empty()


async def test_a_resume_replays_just_what_was_missed(standin, client, channel, ann):
    standin.slash(ann, channel, "rams new")
    await client.hear()
    standin.gateway.drop()
    missed = standin.slash(ann, channel, "rams table")
    assert (await client.hear()).id == missed.id
    await standin.until(lambda: standin.gateway.resumes == 2)
    assert standin.gateway.identifies == 2


async def test_a_lost_session_loses_its_events(standin, client, channel, ann):
    standin.gateway.drop(resumable=False)
    standin.slash(ann, channel, "rams new")
    await standin.until(lambda: standin.gateway.identifies == 4)
    later = standin.slash(ann, channel, "rams table")
    assert (await client.hear()).id == later.id


async def test_connections_can_be_refused_for_a_while(standin):
    async with aiohttp.ClientSession() as session:
        standin.gateway.refuse(60)
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(standin.gateway.url)
        standin.gateway.refuse(0)
        async with session.ws_connect(standin.gateway.url) as socket:
            assert (await socket.receive_json())["op"] == 10


async def test_the_client_follows_what_happens_in_a_guild(standin, client, channel, target, ann):
    guild, thread, chatter = channel.guild, channel.thread(), channel.say(ann)
    await standin.until(lambda: client.cached_messages and client.get_channel(thread.id))
    chatter.delete()
    thread.archive()
    channel.forbid_sending()
    await standin.until(lambda: not target.permissions_for(target.guild.me).send_messages)
    assert (list(client.cached_messages), client.get_channel(thread.id)) == ([], None)
    channel.delete()
    guild.begin_outage()
    await standin.until(lambda: client.get_guild(guild.id).unavailable)
    assert client.get_channel(channel.id) is None
    guild.end_outage()
    guild.remove_bot()
    await standin.until(lambda: not client.guilds)
