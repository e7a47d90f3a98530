"""Deadlines whose work fails. `test_live_message.py` has the restarts and the clock."""

import pytest

from bot.domain.deadlines import Wait
from bot.domain.items import Item
from bot.errors import Refused, StorageError
from tests.support.members import grant
from tests.support.trouble import HOUR, MINUTE


@pytest.mark.parametrize(
    ("error", "tries"), [(StorageError("full"), 2), (KeyError("bug"), 2), (Refused("no"), 1)]
)
async def test_a_deadline_is_tried_again_unless_it_is_refused(
    room, admin, errors_logged, error, tries
):
    await grant(admin, admin, 1)
    bot, item, calls = room.env.bot, Item(room.guild.id, "poll", 1), []
    scheduler = bot.services.scheduler

    async def fail_once(tx, due_item):
        calls.append(due_item)
        if len(calls) == 1:
            raise error

    async def set_deadline(_):  # As a listener, so that it runs on the simulated clock.
        bot.remove_listener(set_deadline, "on_message")
        await bot.services.database.write(
            item.guild_id, lambda tx: scheduler.set(tx, item, "closing", Wait(MINUTE))
        )

    scheduler.on_due("poll", "closing", fail_once)
    bot.add_listener(set_deadline, "on_message")
    await room.chat()
    await room.wait(HOUR)
    assert calls == [item] * tries
    assert room.query("SELECT * FROM timers") == []
    assert len(errors_logged) == isinstance(error, KeyError)
    errors_logged.clear()
