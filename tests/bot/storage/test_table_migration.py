"""The states that only version 1 stored, as the upgrade converts them."""

import json

import pytest

from bot.domain.tables.table import Ending, ShareOut
from bot.storage import schema
from bot.storage.audit import faults
from bot.storage.tables import tables
from tests.support.database import execute, query, upgraded
from tests.support.released import restore

HOUSE, ANN, POT, BO, ERASED = 1, 2, 3, 4, 5
SHARES = {ANN: 4, BO: 3, ERASED: 3}


def pay(path, payer, payee, amount, reason, table="NULL", deal="NULL"):
    values = f"NULL, 0, {payer}, {payee}, {amount}, '{reason}', {table}, {deal}, NULL"
    execute(path, f"INSERT INTO ledger VALUES ({values})")


def change_state(path, **changes):
    ((state,),) = query(path, "SELECT state FROM tables")
    execute(path, f"UPDATE tables SET state = '{json.dumps(json.loads(state) | changes)}'")


def upgraded_table(path):
    ((state,),) = query(upgraded(path), "SELECT state FROM tables")
    return tables.load(state)


@pytest.fixture
def old(tmp_path):
    """One deal has left 10 markers in the pot. A player has since left, and been erased."""
    released, path = restore(tmp_path / "released.db", 1), tmp_path / "old.db"
    execute(path, schema.MIGRATIONS[0].read_text("utf-8"))
    execute(
        path,
        f"""
        PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 1;
        ATTACH '{released}' AS released;
        INSERT INTO servers SELECT guild_id, house, preferences, 1, NULL FROM released.servers;
        INSERT INTO accounts (id, guild_id, kind)
            SELECT id, guild_id, kind FROM released.accounts WHERE id <= {ERASED};
        INSERT INTO members SELECT * FROM released.members WHERE account <= {ERASED};
        INSERT INTO ledger SELECT * FROM released.ledger WHERE id <= 6;
        INSERT INTO deals SELECT * FROM released.deals WHERE id = 1;
        INSERT INTO tables SELECT id, guild_id, channel_id, state, (SELECT record FROM deals),
            saved_at, NULL, 0 FROM released.tables WHERE id = {POT};
        INSERT INTO seats VALUES ({ANN}, {POT}), ({BO}, {POT});
        UPDATE accounts SET ranked = 0 WHERE id = {ERASED};
        """,
    )
    pay(path, ERASED, HOUSE, 90, "forgotten")
    change_state(
        path,
        stage="resting",
        ending=None,
        deal_number=1,
        pot=10,
        seats=[{"player": BO, "score": 100}, {"player": ANN, "score": 100}],
        sheet=[{ANN: 0, BO: 0, ERASED: -10}],
    )
    return path


def test_a_pot_that_a_player_left_behind_is_shared(old):
    table = upgraded_table(old)
    assert table.share_outs == (ShareOut(1, {}, SHARES),)
    assert [seat.score for seat in table.seats] == [103, 104]
    assert query(old, f"SELECT balance FROM accounts WHERE id = {ERASED}") == [(0,)]
    assert list(faults(old)) == []


def test_the_last_pot_of_a_table_with_too_few_players_becomes_a_share_out(old):
    shares = {ANN: 5, BO: 5}
    for player, share in shares.items():
        pay(old, POT, player, share, "pot_share", POT)
    change_state(old, stage="closed", ending="too_few", pot=0, payouts=list(shares.items()))
    execute(old, "DELETE FROM seats; UPDATE tables SET closed_at = 1, retired = 1")
    table = upgraded_table(old)
    assert table.ending is Ending.ABANDONED
    assert table.share_outs == (ShareOut(1, {}, shares, is_equal=False),)
    assert table.closing.prize == 0
    assert list(faults(old)) == []


def test_everybody_named_is_given_an_order_of_arrival(old):
    assert upgraded_table(old).seating.arrivals == (ANN, BO, ERASED)


@pytest.mark.parametrize("state", ["", "{", "{}", "[1]"])
def test_a_state_that_cannot_be_read_is_left_as_it_is(old, state):
    execute(upgraded_to_the_second_release(old), f"UPDATE tables SET state = '{state}'")
    assert query(upgraded(old), "SELECT state FROM tables") == [(state,)]


def upgraded_to_the_second_release(path):
    for migration in schema.MIGRATIONS[1:6]:
        execute(path, migration.read_text("utf-8"))
    execute(path, "PRAGMA user_version = 6")
    return path
