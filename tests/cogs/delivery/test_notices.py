"""What the bot says unasked, it says once, whatever befalls it on the way."""

from functools import partial

import pytest

from bot.domain.items import club_of
from bot.domain.notices import Notice
from cogs.delivery.api import Outgoing
from cogs.screens.components import message
from tests.support.tables import requests
from tests.support.trouble import DAY, HOUR, MINUTE, bot_down, delete_channel, deny


async def word(notice):
    return Outgoing(message(f"News {notice.occasion}")) if notice.occasion >= 0 else None


def teach(room):
    room.env.bot.get_cog("ChannelEvents").notices.word_with("club", "news", word)


@pytest.fixture(autouse=True)
async def _known_server(room, admin):
    await admin.slash("rams-admin settings", clock=30)
    teach(room)


async def commit(room, work):
    with room.env._bot_scope():  # So that simcord waits for what follows from it.
        await room.env.bot.services.database.transaction(room.guild.id, work)
    await room.env.settle()


async def owe(room, occasion=0, good_for=DAY):
    lapses_at = room.env.now().timestamp() + good_for
    notice = Notice(club_of(room.guild.id), "news", room.channel.id, lapses_at, occasion)
    await commit(room, partial(room.env.bot.services.notices.owe, notice=notice))


async def withdraw(room):
    notices = room.env.bot.services.notices
    await commit(room, partial(notices.withdraw, item=club_of(room.guild.id), name="news"))


def said(room):
    return [seen.text for seen in room.messages()]


async def test_a_notice_is_posted_once_for_each_occasion(room):
    for occasion in 1, 1, 2, -1:
        await owe(room, occasion)
    await room.restart()
    await owe(room, 2)
    assert said(room) == ["News 1", "News 2"]
    assert room.env.bot.services.notices.errands() == []


async def test_a_denied_notice_waits_quietly_for_the_permission_until_it_lapses(room):
    await deny(room, "send_messages")
    await owe(room, 1, good_for=10 * MINUTE)
    await owe(room, 2)
    await owe(room, 3, good_for=HOUR)
    with requests(room) as made:
        await room.wait(30 * MINUTE)
    assert made == []
    await deny(room)
    assert sorted(said(room)) == ["News 2", "News 3"]


async def test_a_notice_that_is_owed_outlasts_a_restart(room, admin):
    await deny(room, "send_messages")
    await admin.slash("rams-admin settings", club_channel=room.channel)
    await room.wait_until("2026-01-01 09:00")
    assert room.query("SELECT name, is_owed FROM notices") == [("morning", 1)]
    async with bot_down(room):
        await deny(room)
    assert sum("five deals are ready" in text for text in said(room)) == 1


async def test_a_passing_failure_is_tried_again(room):
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await owe(room)
    assert said(room) == []
    await room.wait(MINUTE)
    assert said(room) == ["News 0"]


async def test_a_notice_for_a_deleted_channel_is_dropped(room):
    await delete_channel(room)
    await owe(room)
    assert room.query("SELECT is_owed, message_id FROM notices") == [(0, None)]


async def test_a_withdrawn_notice_is_deleted_or_never_posted(room):
    await owe(room, 1)
    await deny(room, "send_messages")
    await owe(room, 2)
    await withdraw(room)
    await deny(room)
    assert said(room) == []
    assert room.query("SELECT is_owed, message_id FROM notices") == [(0, None)] * 2
