import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support.messages import Seen

ONLY_SERVERS = [0]


def registered(room):
    return {command["name"]: command for command in room.env.backend.commands[None].values()}


def syncs(room):
    requests = room.env.http_requests
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in requests)


async def test_commands_are_installed_in_servers_and_only_rams_is_offered_in_direct_messages(room):
    commands = registered(room)
    assert set(commands) == {"rams", "rams-admin"}
    assert [command["integration_types"] for command in commands.values()] == [ONLY_SERVERS] * 2
    assert commands["rams"]["contexts"] == [0, 1]
    assert commands["rams-admin"]["contexts"] == [0]
    needed = int(commands["rams-admin"]["default_member_permissions"])
    assert discord.Permissions(needed) == discord.Permissions(manage_guild=True)


@pytest.mark.parametrize("command", ["rams new", "rams balance", "rams-admin settings"])
async def test_a_command_that_arrives_outside_a_server_all_the_same_is_refused(room, command):
    registered(room)[command.split()[0]]["contexts"] = [0, 1]
    user = room.env.create_user("Ann")
    result = await user.slash(command)
    answer = Seen(room.env.backend.get_message(user.dm_channel.id, result.response.id))
    assert "in a server" in answer.text
    assert room.query("SELECT * FROM servers") == []


async def test_commands_are_synced_only_when_they_have_changed(room):
    await room.restart()
    assert syncs(room) == 1

    with closing(sqlite3.connect(room.settings.database)) as database, database:
        database.execute("UPDATE facts SET value = 'an older version' WHERE name = 'commands'")
    await room.restart()
    await room.restart()
    assert syncs(room) == 2

    room.env.backend.commands[None].clear()
    await room.restart()
    assert syncs(room) == 3
    assert len(registered(room)) == 2
