"""kill -9 in the midst of play. For a long run:

KILLS=200 pytest -m slow -s tests/e2e/wire/test_kills.py
"""

import asyncio
import os
from collections import Counter
from random import Random

import pytest

from bot.domain.tables.players import is_person
from bot.domain.tables.table import Stage
from engine.record import from_json
from tests.support.host import eventually
from tests.support.party import Party, offered

KILLS = int(os.environ.get("KILLS", "12"))

# Nothing is ever paid twice for one reason in one deal, but the computers share an account.
_PAID_TWICE = """
    SELECT table_id, deal_number, reason FROM ledger
    WHERE table_id IS NOT NULL AND NOT EXISTS
        (SELECT 1 FROM accounts WHERE kind = 'house' AND id IN (payer, payee))
    GROUP BY table_id, deal_number, payer, payee, reason HAVING count(*) > 1
"""
_RECORD = """
    SELECT record FROM deals WHERE table_id = ?1 AND number = ?2
    UNION ALL SELECT record FROM tables WHERE id = ?1 AND state ->> 'deal_number' = ?2
"""


class Regulars(Party):
    """They play table after table, and pick up from wherever a restart finds them."""

    def __init__(self, host, game, names, settling):
        super().__init__(host, names=names)
        self.game = game
        self.acknowledged = []
        self.tapped = None
        self._settling = settling
        self._last_seen = self._left_table = None

    async def play(self):
        while True:
            await self._act()
            await asyncio.sleep(self.random.uniform(0.002, 0.02))

    async def _act(self):
        table = self.state
        if table is None or table.stage is Stage.CLOSED:
            if table and table.id != self._left_table:  # The command may have to be repeated.
                self._left_table = table.id
                self.users = [self.fake.user(user.name) for user in self.users]  # With 100 each.
            await self.fake.slash(
                self.users[0], self.channel, "rams new", game=self.game, deals=3, clock=120
            ).answered()
        elif table.stage is Stage.LOBBY and len(table.people) < len(self.users):
            await self._tap_if_shown(self.users[len(table.people)], "sit")
        elif table.stage is not Stage.PLAYING:
            action = "start" if table.stage is Stage.LOBBY else "next_deal"
            await self._tap_if_shown(self.users[0], action)
        elif choices := self.choices():
            await self._move(self.random.choice(choices))
        elif is_person(table.turn.player):
            await self._tap_if_shown(self.user_of(table.turn.player), "hand")

    async def _tap_if_shown(self, user, action):
        if self.shown(action):
            await self.tap_table(user, action).answered()

    async def _move(self, choice):
        self.tapped = choice, self.tap(choice)
        if choice.settles:
            self._settling.set()
        await self.tapped[1].answered()
        self.note_answer()

    def note_answer(self):
        if self.tapped and self.tapped[1].how == "update":
            choice, self.tapped = self.tapped[0], None
            if "⚠️" not in choice.hand.text:
                self.acknowledged.append(choice)

    def interrupted_settlement(self):
        """How far a settlement had come, if this run of the bot had begun one."""
        table, tapped, self.tapped = self.state, self.tapped, None
        if table is None or table.stage is Stage.LOBBY:
            return None
        if table.stage is Stage.PLAYING:
            return "before its commit" if tapped and tapped[0].settles else None
        if self._last_seen == (table.id, table.deal_number):
            return None
        self._last_seen = table.id, table.deal_number
        message = self.channel.messages.get(self.message_id)
        drawn = message and (offered(message, "next_deal") or offered(message, "rematch"))
        return None if drawn else "between its commit and its receipt"


def assert_kept(host, choices):
    for choice in choices:
        record, *_ = host.query(_RECORD, choice.table_id, choice.deal_number)
        moves = from_json(record[0]).moves
        assert moves[choice.index : choice.index + 1] == (choice.move,), choice


async def play_until(parties, moment):
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(party.play()) for party in parties]
        await moment
        for task in playing:
            task.cancel()


async def kill_at_random(host, random, settling):
    """Half of the kills are aimed at a settlement. One in ten waits out the bot's start."""
    await asyncio.sleep(random.uniform(0, 3 if random.random() < 0.1 else 0.6))
    if random.random() < 0.5:
        settling.clear()
        await asyncio.wait_for(settling.wait(), 60)
        await asyncio.sleep(random.uniform(0, 0.008))
    host.process.kill()


@pytest.mark.slow
async def test_kill_9_loses_no_acknowledged_move_and_pays_nothing_twice(host):
    random, settling, in_settlement = Random(0), asyncio.Event(), Counter()
    seatings = ("Ann", "Bo", "Cleo"), ("Dag", "Eva")  # Computers fill up the short tables.
    parties = [Regulars(host, g, s, settling) for g in ("swedish", "russian") for s in seatings]
    for _ in range(KILLS):
        known = [len(party.acknowledged) for party in parties]
        async with host.running():
            await play_until(parties, kill_at_random(host, random, settling))
        await asyncio.sleep(0.05)  # For requests that had left the process.
        for party, count in zip(parties, known, strict=True):
            party.note_answer()
            assert_kept(host, party.acknowledged[count:])
        stages = [party.interrupted_settlement() for party in parties]
        in_settlement[min(filter(None, stages), default=None)] += 1
        host.assert_sound()

    def closed(party):
        sql = "SELECT count(*) FROM tables WHERE channel_id = ? AND retired"
        return host.query(sql, party.channel.id)[0][0]

    async with host.running():
        await host.ready()
        before = {party: closed(party) for party in parties}
        finished = eventually(lambda: all(closed(p) > n for p, n in before.items()), timeout=120)
        await play_until(parties, finished)
        for party in parties:
            assert_kept(host, party.acknowledged)
            await eventually(lambda party=party: shows_each_table_once(party))
    assert host.query(_PAID_TWICE) == []
    del in_settlement[None]
    moves = sum(len(party.acknowledged) for party in parties)
    ((settled,),) = host.query("SELECT count(*) FROM deals")
    print(f"{KILLS} kills, {moves} moves, {settled} deals; in a settlement: {dict(in_settlement)}")


def shows_each_table_once(party):
    ((tables,),) = party.host.query(
        "SELECT count(*) FROM tables WHERE channel_id = ?", party.channel.id
    )
    return len(party.channel.public) - len(party.pings) == tables
