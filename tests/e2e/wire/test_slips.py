"""An operator's slips, in random order, between spells of play. For a long run:

SLIPS=40 pytest -m slow -n auto tests/e2e/wire/test_slips.py
"""

import asyncio
import filecmp
import os
import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest

from bot.storage import schema
from tests.support.database import audit, backups_of, content_of, query
from tests.support.host import eventually, needs_prlimit, press
from tests.support.party import Party
from tests.support.process import refusal
from tests.support.released import TO_UPGRADE, old_server, restore
from tests.support.trouble import DAY

# What is only ever added to, unless somebody is erased.
_HISTORY = "ledger", "deals", "members", "dailies"


class Operator:
    """Each slip begins and ends with the bot killed, and says what the data must then be."""

    def __init__(self, host, rams, random):
        self.host, self.fake, self.random = host, host.fake, random
        self._rams = rams
        self.erased = set()
        self.copies = []
        self.expected = {}

    async def rams(self, *words):
        return await asyncio.to_thread(self._rams, *words)

    def content(self):
        return content_of(self.host.database)

    def check(self):
        """All that is expected is there, row for row, and nobody who was erased."""
        found = self.content()
        for table in _HISTORY:
            rows = set(self.expected.get(table, ()))
            if table == "members":
                rows = {row for row in rows if row[2] not in self.erased}
            width = max(map(len, rows), default=0)  # An upgrade may have added columns.
            assert rows <= {row[:width] for row in found[table]}, table
        people = {row[2] for row in (*found["members"], *found["private_players"])}
        assert not people & self.erased
        assert audit(self.host.database) == []

    @asynccontextmanager
    async def bot(self, **how):
        async with self.host.running(**how):
            channel = self.fake.guild().channel()
            await self.fake.slash(self.fake.user("Probe"), channel, "rams help")
            self.check()
            yield

    async def play(self, **how):
        """A deal, a copy made during it, a daily, and the erasure of one of the players."""
        async with self.bot(**how):
            party = await Party(self.host).start(deals=1)
            self.copies.append(copy := f"copy-{len(self.copies)}.db")
            assert (await self.rams("backup", copy)).status == 0
            await party.play_deal()
            await self.fake.slash(party.users[0], party.channel, "rams daily")
            leaver = party.users[1]
            question = (await self.fake.slash(leaver, party.channel, "rams forget-me")).message
            await press(self.fake, leaver, question, "Confirm")
            await eventually(lambda: not question.buttons)
            self.erased.add(leaver.id)
            self.expected = self.content()

    async def kill(self):
        async with self.bot():
            party = await Party(self.host).start()
            self.expected = self.content()
            party.tap(await party.play_to_the_brink())
            await asyncio.sleep(self.random.uniform(0, 0.02))
            self.host.process.kill()

    async def restore_by_command(self):
        backup = self._choose_backup()
        assert (await self.rams("restore", backup)).status == 0
        self._expect_restored(backup)

    async def restore_by_hand(self):
        backup = self._choose_backup()
        shutil.copy(backup, self.host.database)
        await self._follow_any_refusal(backup)

    async def older_database(self):
        released = self.random.choice(TO_UPGRADE)
        old = self.host.database.with_name(f"old-{len(self.copies)}.db")
        restore(old, released, old_server(self.fake, released).ids)
        shutil.copy(old, self.host.database)
        await self._follow_any_refusal(old)
        async with self.bot():
            assert query(self.host.database, "PRAGMA user_version") == [(schema.VERSION,)]
        assert content_of(backups_of(self.host.database)[-1]) == content_of(old)

    async def wrong_token(self):
        before = self.content()
        assert "Nothing was changed" in await refusal(
            self.fake, DISCORD_TOKEN=self.fake.other_token
        )
        assert self.content() == before

    async def wrong_clock(self):
        backups = set(backups_of(self.host.database))
        earlier = self.expected
        await self.play(clock_error=self.random.choice([100 * DAY, -100 * DAY]))
        self.expected, played = earlier, self.expected
        self.check()
        self.expected = played
        assert backups <= set(backups_of(self.host.database))

    async def full_disk(self):
        async with self.bot():
            party = await Party(self.host).start()
            self.expected = self.content()
            with self.host.disk_full():
                await party.tap(await party.choice())
                self.host.process.kill()

    async def second_start(self):
        async with self.bot():
            assert "a bot is already running" in await refusal(self.fake)
            assert "a bot is already running" in (await self.rams("restore", self.copies[0])).err

    def _choose_backup(self):
        own = [each for each in backups_of(self.host.database) if "unusable" not in each.name]
        return self.random.choice([*self.copies, *own])

    def _expect_restored(self, backup):
        """It is the backup, and not what came after: it has no later table or server."""
        self.expected = content_of(backup)
        for table in "tables", "servers":
            assert len(self.content()[table]) == len(self.expected[table])

    async def _follow_any_refusal(self, backup):
        """The start is refused if a log was left behind, and its line says what to do."""
        if (await self.rams("export")).status:
            assert "`rams restore rams.db`" in await refusal(self.fake)
            assert filecmp.cmp(self.host.database, backup, shallow=False)
            assert (await self.rams("restore", "rams.db")).status == 0
        self._expect_restored(backup)


@pytest.mark.slow
@needs_prlimit
@pytest.mark.parametrize("seed", range(int(os.environ.get("SLIPS", "2"))))
async def test_no_order_of_slips_loses_data_or_brings_anybody_back(host, rams, seed):
    random = Random(seed)
    operator = Operator(host, rams, random)
    slips = [
        operator.kill,
        operator.restore_by_command,
        operator.restore_by_hand,
        operator.wrong_token,
        operator.wrong_clock,
        operator.full_disk,
        operator.older_database,
        operator.second_start,
    ]
    random.shuffle(slips)
    await operator.play()
    for slip in slips:
        print(slip.__name__)
        await slip()
        await operator.play()  # Whose start checks the data.
