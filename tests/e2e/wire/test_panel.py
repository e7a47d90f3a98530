"""The club's panel and its notices, with the bot killed before it hears that they are posted."""

import pytest

from tests.support.host import eventually

pytestmark = pytest.mark.slow


def with_button(channel, label):
    return [each for each in channel.public if each.button(label)]


async def test_a_kill_doubles_neither_the_panel_nor_a_call(host):
    fake = host.fake
    club, cards = (guild := fake.guild()).channel("club"), guild.channel("cards")
    club.allow("pin_messages")
    ann, bo = fake.user("Ann"), fake.user("Bo")
    async with host.running():
        await fake.slash(ann, cards, "rams new")
        lobby, *_ = await eventually(lambda: cards.public)
        await eventually(lambda: host.query("SELECT 1 FROM live_messages WHERE message_id"))
    with host.writing() as database:
        setting = "json_set(preferences, '$.club_channel', ?)"
        database.execute(f"UPDATE servers SET preferences = {setting}", (club.id,))

    fake.faults.fail("send", 503, times=None, after=True)
    async with host.running():
        (panel,) = await eventually(lambda: with_button(club, "Notify me"))
        await fake.click(bo, panel, "Notify me")
        await eventually(lambda: lobby.button("Call players"))
        await fake.click(ann, lobby, "Call players")
        (ping,) = await eventually(lambda: with_button(cards, "Stop these pings"))
    assert host.query("SELECT is_owed FROM notices WHERE name = 'call'") == [(1,)]

    fake.faults.clear()
    async with host.running():
        sql = "SELECT message_id FROM notices WHERE name = 'call'"
        await eventually(lambda: panel.is_pinned and host.query(sql) == [(ping.id,)])
        assert with_button(club, "Notify me") == [panel]
        assert with_button(cards, "Stop these pings") == [ping]
        await fake.click(ann, lobby, "Start")
        await eventually(lambda: ping.deleted)
