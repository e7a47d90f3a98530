import sqlite3
from contextlib import closing

import pytest

from bot.storage.operating.lock import sole_use
from tests.support.database import audit, execute


def members(database, where="1"):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(f"SELECT user_id, name FROM members WHERE {where}").fetchall()


NEVER_AT_AN_OPEN_TABLE = """account NOT IN (
    SELECT json_extract(seat.value, '$.player') FROM tables, json_each(state, '$.seats') AS seat
    WHERE closed_at IS NULL)"""


def test_the_operator_can_erase_somebody_who_has_left(database, rams):
    (user_id, _), *_ = members(database, NEVER_AT_AN_OPEN_TABLE)
    others = [member for member in members(database) if member[0] != user_id]
    outcome = rams("forget", user_id)
    assert outcome.status == 0
    assert outcome.err == ""
    assert members(database) == others
    assert user_id.to_bytes(8, "big") not in database.read_bytes()
    assert audit(database) == []


def test_somebody_who_is_seated_is_not_erased(database, rams):
    before = members(database)
    (user_id, _), *_ = members(database, "account IN (SELECT account FROM seats)")
    outcome = rams("forget", user_id)
    assert outcome.status == 1
    assert "still seated" in outcome.err
    assert members(database) == before


def test_nobody_is_erased_behind_a_running_bots_back(database, rams):
    (user_id, _), *_ = before = members(database)
    with sole_use(database):
        assert "a bot is already running" in rams("forget", user_id).err
    assert members(database) == before


@pytest.mark.parametrize(
    ("user_id", "cause"), [(7, "no member 7"), (2**63, "not a Discord id"), ("Bo", "Copy User ID")]
)
def test_an_unknown_id_is_one_line(database, rams, user_id, cause):
    outcome = rams("forget", user_id)
    assert outcome.status == 1
    assert cause in outcome.err


def test_somebody_who_has_only_played_in_direct_messages_is_erased(database, rams):
    execute(database, "INSERT INTO private_players VALUES (1, 0, 123456789012345678)")
    assert rams("forget", 123456789012345678) == (0, "Erased from direct messages.\n", "")
    assert (123456789012345678).to_bytes(8, "big") not in database.read_bytes()
