"""Deadlines that fail or fall together. `test_live_message.py` has the restarts and the clock."""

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


@pytest.mark.parametrize("is_private_play", [False, True])
async def test_a_tap_does_not_wait_for_many_deadlines_that_fall_together(
    room, admin, is_private_play
):
    await grant(admin, admin, 1)
    services, order = room.env.bot.services, []

    async def tap():
        await services.database.write(1, lambda _: order.append("tap"), gives_way=is_private_play)

    async def on_due(tx, item):
        if not order:
            tx.after_commit(lambda: services.background.spawn(tap()))
        order.append("deadline")

    def set_deadlines(tx):
        for number in range(40):
            services.scheduler.set(tx, Item(room.guild.id, "poll", number), "closing", Wait(MINUTE))

    services.scheduler.on_due("poll", "closing", on_due)
    with room.env._bot_scope():  # So that simcord waits for what follows from it.
        await services.database.write(room.guild.id, set_deadlines)
    await room.wait(2 * MINUTE)
    assert len(order) == 41
    assert order.index("tap") <= 2
