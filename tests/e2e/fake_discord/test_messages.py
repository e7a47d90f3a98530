import io

import discord
import pytest
from discord.http import Route

from tests.support.fake_discord.drawing import code_of, view


async def test_a_wrong_token_is_refused(fake):
    async with discord.Client(intents=discord.Intents.none()) as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")


async def test_commands_and_emojis_are_kept(client):
    tree = discord.app_commands.CommandTree(client)
    tree.add_command(discord.app_commands.Group(name="rams", description="Cards"))
    await tree.sync()
    await client.create_application_emoji(name="ace", image=b"\x89PNG\r\n\x1a\n")
    assert [command.name for command in await tree.fetch_commands()] == ["rams"]
    assert [emoji.name for emoji in await client.fetch_application_emojis()] == ["ace"]


async def test_a_message_is_sent_edited_and_deleted(channel, target):
    arrival = channel.changed()
    sent = await target.send(
        view=view("one", ids=("go",)), file=discord.File(io.BytesIO(b"x"), "a")
    )
    message = await arrival
    assert message.text == "one"
    assert message.button("Go").custom_id == "go"
    await sent.edit(view=view("two"))
    assert message.text == "two"
    assert message.buttons == []
    assert message.files == {"a": b"x"}
    await sent.delete()
    assert channel.public == []
    assert await code_of(sent.edit(view=view("three"))) == 10008


async def test_components_are_held_to_their_limits(fake, client, channel):
    def send(*components):
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel.id)
        return client.http.request(route, json={"flags": 1 << 15, "components": components})

    fake.limits.enabled = False
    text = {"type": 10, "content": "x" * 100}
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}
    await send(*[text] * 40)
    assert await code_of(send(*[text] * 39, row)) == 50035
    assert await code_of(send({"type": 10, "content": "x" * 4001})) == 50035
    assert await code_of(send(row, row)) == 50035
    assert len(channel.public) == 1


@pytest.mark.parametrize(
    ("trouble", "code"),
    [
        (lambda thread: thread.forbid_sending(), 50013),
        (lambda thread: thread.deny("view_channel"), 50001),
        (lambda thread: thread.lock(), 160005),
        (lambda thread: thread.parent.delete(), 10003),
        (lambda thread: thread.guild.remove_bot(), 50001),
    ],
)
async def test_a_channel_in_trouble_refuses_a_send(client, channel, trouble, code):
    thread = channel.thread()
    trouble(thread)
    assert await code_of(client.get_partial_messageable(thread.id).send("table")) == code


async def test_an_archived_thread_refuses_edits_until_a_send_reopens_it(client, channel):
    thread = channel.thread()
    target = client.get_partial_messageable(thread.id)
    sent = await target.send("table")
    thread.archive()
    assert await code_of(sent.edit(content="later")) == 50083
    await target.send("ping")
    await sent.edit(content="later")
    assert [message.text for message in thread.public] == ["later", "ping"]
