"""A server that is upgraded, and sets nothing up, hears nothing new from the bot."""

import discord
import pytest

from tests.support.database import execute
from tests.support.messages import Seen
from tests.support.panels import mornings_in, panel_in
from tests.support.private_play import fold_daily
from tests.support.released import reopen
from tests.support.trouble import DAY, HOUR

pytestmark = pytest.mark.slow

# What the last release's invite asked for.
GRANTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def record_posts(room):
    """Returns a list that gains each public message of the bot's."""
    backend, posts = room.env.backend, []

    def note(event, payload):
        if event == "MESSAGE_CREATE":
            seen = Seen(backend.messages[int(payload["channel_id"])][int(payload["id"])])
            posts.extend([] if seen.private else [seen])

    backend.subscribers.append(note)
    return posts


async def wait_days(room, days):
    for _ in range(4 * days):
        await room.wait(DAY / 4)


@pytest.mark.parametrize("had_daily_channel", [True, False])
async def test_in_three_weeks_it_gains_only_the_panel_and_only_in_its_daily_channel(
    room, had_daily_channel
):
    def choose_channel(path):
        setting = f"json_set(preferences, '$.daily_channel', {room.channel.id})"
        yesterday = room.env.now().toordinal() - 1
        if had_daily_channel:
            execute(path, f"UPDATE servers SET preferences = {setting}")
            execute(path, f"INSERT INTO daily_posts VALUES ({room.guild.id}, {yesterday})")

    for role in room.guild.roles.values():
        room.env.backend.edit_role(room.guild.id, role.id, {"permissions": GRANTED.value})
    commands = discord.Permissions(use_application_commands=True) | GRANTED
    room.env.backend.edit_role(room.guild.id, room.guild.id, {"permissions": commands.value})
    posts = record_posts(room)
    channels = await reopen(room, 6, before_start=choose_channel)
    for step in [15] * 40 + [HOUR] * 80:  # The games that were in play run out where they are.
        await room.wait(step)
    assert room.query("SELECT 1 FROM tables WHERE NOT retired") == []
    in_play = {
        here.channel.id for name, here in channels.items() if name not in ("closed", "alone")
    }
    posts[:] = [seen for seen in posts if seen.channel_id not in in_play]

    (vera,) = channels["alone"].players
    for _ in range(3):
        await fold_daily(vera)  # That earns season points, and no season ends for it.
        await wait_days(room, 7)
        await room.restart()
    mornings = mornings_in(room)  # It had these before.
    expected = [panel_in(room), *mornings] if had_daily_channel else []
    assert [seen.id for seen in posts] == [seen.id for seen in expected]
    assert sum("Vera" in seen.text for seen in mornings) == (4 if had_daily_channel else 0)
    assert room.query("SELECT season FROM servers") == [(2,)]
    paths = " ".join(each.path for each in room.env.http_requests)
    assert [word for word in ("/pins", "/roles/", "/scheduled-events") if word in paths] == []
