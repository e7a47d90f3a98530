"""What has been retired is freed at once, without waiting for the garbage collector."""

import gc
import weakref

import pytest

from tests.support.nights import CardNight
from tests.support.tables import end_by_admin, swedish


@pytest.fixture
def without_garbage_collection():
    gc.disable()
    yield
    gc.enable()


def weak_source(room):
    """A weak reference to the source of the channel's live message."""
    [message] = room.env.bot.get_cog("ChannelEvents").messages.in_channel(room.channel.id)
    return weakref.ref(message.source)


async def test_a_finished_table_is_freed(room, without_garbage_collection):
    await swedish(room)
    table = weak_source(room)
    await end_by_admin(room)
    assert table() is None


async def test_a_finished_night_is_freed(room, without_garbage_collection):
    night = await CardNight.called(room, 2)
    publisher = weak_source(room)
    await night.tap(night.people[0], "Cancel")
    assert publisher() is None
