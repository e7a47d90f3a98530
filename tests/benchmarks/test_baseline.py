import sqlite3
import sys
from contextlib import closing

from tests.support.fake_discord import FakeDiscord


async def test_a_tap_costs_the_baseline_one_row_and_three_requests(tmp_path, pytestconfig):
    database = tmp_path / "baseline.db"
    settings = {"RAMS_DATABASE": str(database), "PYTHONPATH": str(pytestconfig.rootpath)}
    async with FakeDiscord() as fake:
        channel, ann, bo = fake.guild().channel(), fake.user("Ann"), fake.user("Bo")
        async with fake.run(sys.executable, "-m", "benchmarks.baseline", **settings) as process:
            anns_hand = (await fake.slash(ann, channel, "rams new")).message
            [table] = await fake.until(lambda: channel.public)
            bos_hand = (await fake.click(bo, table, "Sit down")).message
            fake.traffic.clear()
            await fake.click(ann, anns_hand, "AS")
            await fake.until(lambda: table.edits and bos_hand.edits)
            process.terminate()
            assert await process.wait() == 0

    assert sorted(each.route for each in fake.traffic.requests) == [
        "callback",
        "edit",
        "edit_original",
    ]
    with closing(sqlite3.connect(database)) as stored:
        assert stored.execute("SELECT player FROM moves").fetchall() == [(ann.id,)]
