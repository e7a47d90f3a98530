"""The hello on joining a server, `/rams help`, and a mention of the bot."""

import discord
import pytest

from cogs.gateway.front_door import REPLIES_IN_A_SERVER
from tests.support.database import execute
from tests.support.members import set_locales
from tests.support.messages import Seen
from tests.support.trouble import DAY, MINUTE, announce, bot_down, deny, remove_bot

DOOR = ["Play", "Learn to play", "Rules", "Set up"]


def mention_of(room):
    return f"<@{room.env.backend.bot_user.id}>"


async def test_a_new_server_gets_one_hello_whose_buttons_all_lead_somewhere(room):
    admin, ann = room.member("Admin", admin=True), room.member("Ann")
    await announce(room.env, room.guild)
    await room.restart()
    await announce(room.env, room.guild, joined_now=False)
    (hello,) = room.messages()
    assert (hello.labels, hello.pinged) == (DOOR, [])

    assert (await ann.tap("Learn to play", hello)).cards
    assert "Swedish Rams" in (await ann.tap("Rules", hello)).text
    assert "Manage Server" in (await ann.tap("Set up", hello)).text
    assert "Your club" in (await admin.tap("Set up", hello)).text
    await ann.tap("Play", hello)
    assert room.host is ann
    assert room.message(hello.id).parts == hello.parts


async def test_an_old_server_gets_no_hello_when_it_comes_back(room):
    await room.wait(DAY)
    await room.restart()
    await announce(room.env, room.guild, joined_now=False)
    assert room.messages() == []


@pytest.mark.parametrize(("days_until_start", "hellos"), [(2, 1), (8, 0)])
async def test_only_a_server_that_added_the_bot_while_it_was_offline_is_greeted_at_the_start(
    room, days_until_start, hellos
):
    await room.wait(MINUTE)
    async with bot_down(room):
        heartbeat = room.env.now().timestamp()  # Under simcord the bot writes none itself.
        execute(room.settings.database, f"INSERT INTO facts VALUES ('alive_at', {heartbeat})")
        await room.wait(MINUTE)
        new = room.other_server()
        await room.wait(days_until_start * DAY)
    await room.restart()
    assert [seen.labels for seen in new.messages()] == [DOOR] * hellos
    assert room.messages() == []


async def test_the_first_start_greets_a_server_that_was_quicker(room):
    async with bot_down(room):
        for file in room.settings.database.parent.glob("rams.db*"):
            file.unlink()
    assert [seen.labels for seen in room.messages()] == [DOOR]


async def test_a_server_that_adds_the_bot_again_is_greeted_again(room):
    await announce(room.env, room.guild)
    add_again = await remove_bot(room)
    await room.wait(DAY)
    await add_again(noticed=False)
    await announce(room.env, room.guild)
    assert [seen.labels for seen in room.messages()] == [DOOR, DOOR]


@pytest.mark.parametrize("welcomes", [None, "shut", "last"])
async def test_the_hello_goes_where_it_is_welcome_and_allowed(room, welcomes):
    guild = room.env.create_guild("New")
    silent = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    hidden = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    channels = {
        "rules": guild.create_text_channel("rules", overwrites=silent),
        "shut": guild.create_text_channel("shut", overwrites=hidden),
        "chat": guild.create_text_channel("chat"),
        "last": guild.create_text_channel("last"),
    }
    if welcomes:
        room.env.backend.edit_guild(guild.id, {"system_channel_id": channels[welcomes].id})
    await announce(room.env, guild)
    greeted = [name for name, channel in channels.items() if channel.history()]
    assert greeted == ["last" if welcomes == "last" else "chat"]


async def test_the_hello_is_in_the_servers_language_and_teaches_each_their_own_game(room):
    room.env.backend.edit_guild(room.guild.id, {"preferred_locale": "sv-SE"})
    ivan = room.member("Ivan")
    set_locales(room, {ivan: "ru"})
    await announce(room.env, room.guild)
    (hello,) = room.messages()
    assert "Русский рамс" in (await ivan.tap("Regler", hello)).text
    await ivan.tap("Lär dig spela", hello)
    assert room.query("SELECT game FROM private_games") == [("russian",)]


async def test_help_is_private_and_in_a_direct_message_offers_what_works_there(room):
    ann = room.member("Ann")
    door = await ann.slash("rams help")
    assert (door.private, door.labels) == (True, DOOR)
    for label in "Practice", "Learn to play", "Rules":
        shown = await ann.actor.user.slash("rams help")
        answer = await ann.actor.user.click(shown.response, label=label)
        assert Seen(
            room.env.backend.messages[answer.response.channel_id][answer.response.id]
        ).buttons


async def test_a_mention_gets_a_reply_that_pings_nobody_at_a_limited_rate(room):
    ann = room.member("Ann")
    asked = await ann.actor.send(room.channel, f"{mention_of(room)} how do I play?")
    await ann.actor.send(room.channel, mention_of(room))
    (door,) = room.messages()
    assert (door.labels, door.pinged) == (DOOR, [])
    assert room.channel.last_message.author.id == ann.id
    assert room.channel.history()[1].reference.message_id == asked.id

    for _ in range(REPLIES_IN_A_SERVER + 1):
        await room.wait(MINUTE + 1)
        await ann.actor.send(room.channel, mention_of(room))
    assert len(room.messages()) == REPLIES_IN_A_SERVER


async def test_a_mention_is_answered_without_the_right_to_reply_but_not_without_posting(room):
    ann = room.member("Ann")
    await deny(room, "send_messages")
    await ann.actor.send(room.channel, mention_of(room))
    assert not [r for r in room.env.http_requests if r.path.endswith("/messages")]
    await deny(room, "read_message_history")
    await ann.actor.send(room.channel, mention_of(room))
    assert room.channel.last_message.reference is None
    assert [seen.labels for seen in room.messages()] == [DOOR]


async def test_only_a_members_own_typed_mention_counts(room, admin):
    ann, bo = room.member("Ann"), room.member("Bo")
    await ann.slash("rams balance")
    ours = room.channel.last_message
    bots_role = room.env.bot.get_guild(room.guild.id).me.top_role
    await admin.slash("rams-admin bar", member=bo)
    other_bot = room.guild.add_member(room.env.create_user("Other", bot=True))

    await ann.actor.send(room.channel, f"@everyone {bots_role.mention}")
    await ann.actor.send(room.channel, "Thanks", reply_to=ours)
    await other_bot.send(room.channel, mention_of(room))
    await bo.actor.send(room.channel, mention_of(room))
    assert [seen.id for seen in room.messages()] == [ours.id]
