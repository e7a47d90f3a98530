"""The real bot under simcord, on a real SQLite file, driven as members drive it.

async def test_something(room):
    ann, bo = await room.seat("Ann", "Bo")   # Ann types `/rams new`; Bo taps Sit down
    await ann.tap_table("Start")
    await room.on_turn.tap("Join")
    assert "joined" in room.table.text
"""

from pathlib import Path

ROOT = Path(__file__).parents[2]
