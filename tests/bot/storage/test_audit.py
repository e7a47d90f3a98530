import json
import sqlite3
from contextlib import closing

import pytest

from bot.domain.tables.clock import DAY
from bot.storage.audit import faults
from tests.support.autoplay import play_deal, play_out
from tests.support.database import audit, corrupt, execute, tamper
from tests.support.room import open_room
from tests.support.tables import deal_suits, taps
from tests.support.trouble import let_weeks_pass, remove_bot

# The sample's accounts: 1 the house; 2 and 4 played at closed table 3; 6, 8 and 9 are at
# Swedish table 7; 10 and 12 at Russian table 11; 13 and 15 in lobby 14.
_BALANCES_TO_MATCH = """;
    UPDATE accounts SET (balance, winnings) = (
        SELECT total(change), total(change * (table_id NOT NULL)) FROM (
            SELECT iif(payee = accounts.id, amount, -amount) AS change, table_id FROM ledger
            WHERE accounts.id IN (payer, payee)
        )
    )"""
_COPY = "INSERT INTO ledger SELECT NULL, at, payer, payee, amount, reason, table_id, deal_number, 0"

_COVERED_UP = {
    "UPDATE ledger SET amount = 2 WHERE id = 23": (
        "table 7 deal 1: 2 from account 7 to account 8 (tricks) is in the ledger, but was not due"
    ),
    f"{_COPY} FROM ledger WHERE id = 23": (
        "table 7 deal 1: 1 from account 7 to account 8 (tricks) is in the ledger, but was not due"
    ),
    "DELETE FROM ledger WHERE id = 25": (
        "table 7 deal 2: 5 from account 6 to account 7 (ante) is missing from the ledger"
    ),
    "UPDATE ledger SET payee = 4 WHERE id = 11": (
        "table 3: 4 from account 3 to account 2 (pot_share) is missing from the ledger"
    ),
    "UPDATE ledger SET payer = 1 WHERE id = 28": (
        "table 11: 10 from account 10 to account 11 (stake) is missing from the ledger"
    ),
    "INSERT INTO ledger VALUES (NULL, 0, 11, 10, 20, 'prize', 11, NULL, NULL)": (
        "table 11: its pot holds 0 markers, not 20"
    ),
    "UPDATE ledger SET amount = 500 WHERE id = 18": (
        "table 7 deal 1: account 6 was dealt in with 120 markers, but the ledger had given it 500"
    ),
    "INSERT INTO ledger VALUES (NULL, 0, 13, 15, 9, 'grant', NULL, NULL, NULL)": (
        "ledger entry 32: away from a table, 'grant' is no reason for account 13 to pay account 15"
    ),
    "INSERT INTO ledger VALUES (NULL, 0, 13, 1, 121, 'grant', NULL, NULL, NULL)": (
        "account 13: a balance of -1 is negative"
    ),
    "INSERT INTO ledger VALUES (NULL, 0, 1, 13, 9, 'tricks', 99, 1, NULL)": (
        "ledger entry 32: its server never had a table 99"
    ),
    "INSERT INTO servers VALUES (5, 99, '{}', 1, NULL, NULL);"
    " INSERT INTO accounts (id, guild_id, kind) VALUES (99, 5, 'house');"
    " UPDATE ledger SET payer = 99 WHERE id = 17": "ledger entry 17: moves markers from server 5",
}
_CRUDE = {
    "UPDATE accounts SET balance = 146 WHERE id = 4": "its accounts sum to 1, not 0",
    "UPDATE accounts SET winnings = 9 WHERE id = 4": (
        "account 4: balance 145 and winnings 9, but the ledger gives 145 and 2"
    ),
    "UPDATE accounts SET kind = 'house' WHERE id = 4": "account 1 is not its one house",
    "UPDATE accounts SET kind = 'forgotten' WHERE id = 4": "its member was forgotten",
    "UPDATE ledger SET amount = 'many' WHERE id = 4": "entry 4: its amount is not a whole number",
    "UPDATE servers SET preferences = '[]'": "its settings cannot be read",
    "DELETE FROM accounts WHERE id = 4": "refers to a row of accounts that is missing",
    "DELETE FROM tables WHERE id = 7": "account 7: holds 5 markers, but its table is gone",
    "DELETE FROM seats WHERE account = 8": "table 7: seats are held for accounts [6, 9], not [6, 8",
    "INSERT INTO seats VALUES (10, 11)": "table 11: seats are held for accounts [10], not []",
    "DELETE FROM deals WHERE id = 1": "table 3: has finished 2 deals, but keeps [2]",
    "UPDATE deals SET lineup = '[8, 6, 9]' WHERE id = 3": "deal 1: the score sheet disagrees",
    "UPDATE deals SET lineup = '[6]' WHERE id = 3": "deal 1: its record does not fit the table",
    "UPDATE deals SET record = replace(record, 'play', 'swap')": "its record does not replay",
    "UPDATE deals SET record = json_set(record, '$.scores[0]', 24) WHERE id = 4": (
        "table 11 deal 2: does not begin where deal 1 ended"
    ),
    "UPDATE tables SET record = '{' WHERE id = 7": "table 7 deal 2: its record does not replay",
    "UPDATE tables SET record = NULL WHERE id = 3": "the deal that it shows is not its last",
    "UPDATE tables SET state = '{' WHERE id = 7": "table 7: its state cannot be read",
    "UPDATE tables SET retired = 1 WHERE id = 7": "table 7: its row and its state disagree",
    "DROP TABLE seats": "the tables could not be checked: no such table: seats",
}


def test_a_sound_database_passes_and_is_left_as_it_was(rams, database):
    before = database.read_bytes()
    assert rams("audit") == (
        0,
        "No faults in rams.db: ledger, balances, tables and deals agree.\n",
        "",
    )
    assert database.read_bytes() == before


@pytest.mark.parametrize(("edit", "fault"), _COVERED_UP.items(), ids=range(len(_COVERED_UP)))
def test_a_false_ledger_is_found_even_with_balances_to_match(rams, database, edit, fault):
    tamper(database, edit + _BALANCES_TO_MATCH)
    status, out, _ = rams("audit")
    assert status == 1
    assert fault in out
    assert "but the ledger gives" not in out


@pytest.mark.parametrize(("edit", "fault"), _CRUDE.items(), ids=range(len(_CRUDE)))
def test_a_row_that_was_tampered_with_is_named(database, edit, fault):
    tamper(database, edit)
    assert fault in "\n".join(audit(database))


def test_a_guard_that_was_dropped_or_disarmed_is_named(database):
    execute(
        database,
        "DROP TRIGGER ledger_is_never_edited; DROP TRIGGER ledger_is_only_purged;"
        " CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger BEGIN SELECT 1; END",
    )
    assert audit(database) == [
        "trigger ledger_is_never_edited: missing",
        "trigger ledger_is_only_purged: not as the bot made it",
    ]


def test_a_damaged_file_fails(database):
    corrupt(database)
    assert audit(database)[0].startswith("the file ")


def test_an_audit_sees_one_moment_and_holds_up_no_writer(database):
    execute(database, "PRAGMA journal_mode = WAL; DROP TRIGGER ledger_is_never_edited")
    under_way = faults(database)
    next(under_way)
    with closing(sqlite3.connect(database, timeout=0)) as writer, writer:
        writer.execute("UPDATE accounts SET balance = balance + 1")
    assert list(under_way) == []
    assert len(audit(database)) > 1


async def test_the_books_stay_clean_through_all_that_the_bot_does_to_them(tmp_path):
    async with open_room(tmp_path, keep_deals_days=1) as room:

        def clean_with(table, where="1"):
            assert audit(room.settings.database) == []
            ((count,),) = room.query(f"SELECT count(*) FROM {table} WHERE {where}")
            return count

        admin = room.member("Admin", admin=True)
        ann, bo, *_ = await room.seat("Ann", "Bo", "Cleo", "Dag")
        await ann.tap_table("Start")
        await admin.slash("rams-admin grant", member=bo, amount=-7, reason="A bet")
        assert clean_with("ledger", "reason = 'grant'")
        await play_deal(room)
        await bo.confirm("Leave")
        await bo.tap("Confirm", await bo.slash("rams forget-me"))
        assert clean_with("accounts", "kind = 'forgotten'")
        await ann.tap_table("Next deal")
        await admin.slash("rams-admin end")
        assert clean_with("ledger", "reason = 'pot_share'")
        for options in {"game": "russian"}, {"markers": False}:
            await ann.slash("rams new", deals=1, **options)
            await play_out(room)
        assert clean_with("ledger", "reason = 'prize'")
        await admin.tap("Confirm", await admin.slash("rams-admin season"))
        assert clean_with("standings")
        await room.env.advance_time(2 * DAY)
        assert not clean_with("tables")
        await room.other_server().seat("Eva")
        await remove_bot(room)
        await let_weeks_pass(room, 31 * DAY)
        assert clean_with("servers") == 1


async def test_a_pot_that_was_shared_unequally_is_found(room):
    ann, *_ = await deal_suits(room)
    await taps(room, "Fold, Fold")
    await ann.confirm("Leave")  # The others still owe their antes for the round.
    room.audited = False
    [shared] = room.state.share_outs
    all_to_one = json.dumps({room.state.lineup[0]: sum(shared.shares.values())})
    change = f"json_set(state, '$.pot.share_outs[0].shares', json('{all_to_one}'))"
    tamper(room.settings.database, f"UPDATE tables SET state = {change}")
    assert any("not shared equally" in fault for fault in audit(room.settings.database))
