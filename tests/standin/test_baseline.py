import sqlite3
import sys
from contextlib import closing

from tests.standin import StandIn


async def test_a_tap_costs_the_baseline_one_row_and_three_requests(tmp_path, pytestconfig):
    database = tmp_path / "baseline.db"
    settings = {"RAMS_DATABASE": str(database), "PYTHONPATH": str(pytestconfig.rootpath)}
    async with StandIn() as standin:
        channel, ann, bo = standin.guild().channel(), standin.user("Ann"), standin.user("Bo")
        async with standin.run(sys.executable, "-m", "benchmarks.baseline", **settings) as process:
            anns_hand = (await standin.slash(ann, channel, "rams new")).message
            [table] = await standin.until(lambda: channel.public)
            bos_hand = (await standin.click(bo, table, "Sit down")).message
            standin.traffic.clear()
            await standin.click(ann, anns_hand, "AS")
            await standin.until(lambda: table.edits and bos_hand.edits)
            process.terminate()
            assert await process.wait() == 0

    assert sorted(each.route for each in standin.traffic.requests) == [
        "callback",
        "edit",
        "edit_original",
    ]
    with closing(sqlite3.connect(database)) as stored:
        assert stored.execute("SELECT player FROM moves").fetchall() == [(ann.id,)]
