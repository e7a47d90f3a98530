"""A season's end, with kill -9 while Discord has yet to act or to answer."""

import json
from time import gmtime, time
from zoneinfo import ZoneInfo

import pytest

from bot.runtime.days import day_at
from tests.support.host import eventually, press
from tests.support.seasons import store_dailies

pytestmark = pytest.mark.slow

ENDED = "SELECT count(*) FROM seasons WHERE ended_at"


async def test_no_kill_loses_or_doubles_a_crowning(host):
    fake = host.fake
    guild = fake.guild()
    channel, role = guild.channel(), guild.role_for_bot_to_give()
    admin, ann, bo = fake.user("Admin", admin=True), fake.user("Ann"), fake.user("Bo")
    # It is the small hours there, so that no morning message meets the faults.
    zone = f"Etc/GMT{(gmtime().tm_hour + 10) % 24 - 12:+}"
    async with host.running():
        for member in ann, bo:
            grant = {"member": member, "amount": 1, "reason": "welcome"}
            await fake.slash(admin, channel, "rams-admin grant", **grant).answered()
        await eventually(
            lambda: len(host.query("SELECT 1 FROM members WHERE user_id != ?", admin.id)) == 2
        )
    with host.writing() as database:
        settings = json.dumps(
            {"club_channel": channel.id, "champion_role": role, "time_zone": zone}
        )
        database.execute("UPDATE servers SET preferences = ?", [settings])

    def announced():
        return [each.text for each in channel.public if "is over" in each.text]

    def is_all_posted():
        return not host.query("SELECT 1 FROM notices WHERE is_owed")

    async def crown(champion, runner_up):
        with host.writing() as database:
            database.execute("DELETE FROM dailies")
        today = day_at(time(), ZoneInfo(zone))
        store_dailies(host.database, guild.id, [champion.id, runner_up.id], today, time())
        ended_before = host.query(ENDED)
        question = (await fake.slash(admin, channel, "rams-admin season")).message
        await press(fake, admin, question, "Confirm")
        await eventually(lambda: host.query(ENDED) != ended_before)

    async with host.running():  # Discord acts, and the bot never hears of it.
        await eventually(lambda: host.query("SELECT 1 FROM live_messages WHERE message_id"))
        for route in "send", "give_role":
            fake.faults.fail(route, 500, after=True, times=None)
        await crown(ann, bo)
        await eventually(lambda: announced() and guild.role_holders[role] == {ann.id})
    fake.faults.clear()
    channel.deny("attach_files")
    async with host.running():  # Discord never acts.
        await eventually(is_all_posted)
        routes = "send", "give_role", "take_role"
        send, *roles = (fake.faults.fail(route, 500, times=None) for route in routes)
        await crown(bo, ann)
        await eventually(lambda: send.hits and any(each.hits for each in roles))
    fake.faults.clear()
    async with host.running():
        await eventually(lambda: guild.role_holders[role] == {bo.id})
        await eventually(is_all_posted)
    first, second = announced()
    assert "champion is **Ann**" in first
    assert "champion is **Bo**" in second
    assert "Ann · **8**" in second  # The picture was refused.
