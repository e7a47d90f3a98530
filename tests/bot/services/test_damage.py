"""A damaged table or settings row costs only itself, and no marker. Nothing else is mended.

For a long run: `DAMAGES=2000 pytest -m slow -n auto tests/bot/services/test_damage.py`.
"""

import os
import re
from random import Random

import pytest

from tests.support.autoplay import play_out
from tests.support.damage import spoil
from tests.support.database import audit, execute, query, tamper, upgraded
from tests.support.members import close_season, grant
from tests.support.released import reopen
from tests.support.tables import balances, russian, swedish, taps
from tests.support.trouble import DAY, bot_down, let_weeks_pass, pot_and_seats, remove_bot

BALANCES = "SELECT id, balance FROM accounts WHERE kind = 'member'"
OPEN = "SELECT id FROM tables WHERE closed_at IS NULL"


def logged(errors_logged):
    text = "\n".join(errors_logged)
    errors_logged.clear()
    assert not re.search(r'"(10|[2-9JQKA])[CDHS]"', text), "a card is in the log"
    return text


async def damaged(room, sql):
    async with bot_down(room):
        tamper(room.settings.database, sql)


@pytest.mark.parametrize(
    "change",
    [
        "record = record || CAST(x'ff' AS TEXT)",
        "state = json_set(state, '$.turn.player', 77)",
        pytest.param("record = json_set(record, '$.format', 2)", marks=pytest.mark.slow),
        pytest.param("state = substr(state, 1, length(state) - 9)", marks=pytest.mark.slow),
        pytest.param("channel_id = 'x'", marks=pytest.mark.slow),
        pytest.param("retired = 1", marks=pytest.mark.slow),
    ],
)
async def test_a_damaged_table_is_set_aside_and_its_players_are_repaid_and_told(
    room, rams, errors_logged, change
):
    ann, *_ = players = await swedish(room)
    await swedish(abroad := room.other_server(), deals=2)
    table, message = room.state.id, room.table
    await damaged(room, f"UPDATE tables SET {change} WHERE id = {table}")

    assert f"Table {table} is damaged" in logged(errors_logged)
    [notice] = room.messages()
    assert "was damaged" in notice.content
    assert sorted(notice.pinged) == [p.id for p in players]
    assert room.message(message.id) is None
    assert balances(room, players) == [100, 100, 100]
    assert "refund" in (await players[2].payments()).text
    assert "closed" in (await ann.tap("Join")).text
    assert f"table {table}: was damaged" in rams("audit").out
    await room.restart()
    assert len(room.messages()) == 1
    await ann.slash("rams new", deals=1)
    for each in room, abroad:
        await play_out(each, stay_out=True)
    assert pot_and_seats(room) == (0, 0)


async def test_stakes_go_back_to_those_who_paid_them(room, errors_logged):
    players = await russian(room, stake=30)
    await damaged(room, "UPDATE tables SET state = ''")
    assert "is damaged" in logged(errors_logged)
    assert balances(room, players) == [100, 100]
    assert len(room.messages()[0].pinged) == 2


async def test_a_table_whose_steps_keep_failing_is_set_aside_while_the_bot_runs(
    room, errors_logged
):
    players = await swedish(room)
    row = f"{room.state.id}, 1, 0, '[]', '', 0"
    execute(room.settings.database, f"INSERT INTO deals VALUES (NULL, {row})")
    await taps(room, "Fold")
    for _ in range(3):
        assert "went wrong" in (await players[1].tap("Fold")).text
    assert "set aside" in logged(errors_logged)
    assert balances(room, players) == [100, 100, 100]
    assert pot_and_seats(room) == (0, 0)
    assert "was damaged" in room.messages()[-1].text


@pytest.mark.parametrize("settings", ["x'ff'", '\'{"game": "poker"}\'', "'{\"clock\": 7}'"])
async def test_damaged_settings_give_way_to_the_defaults(room, admin, errors_logged, settings):
    await admin.slash("rams-admin settings", starting_balance=500)
    await damaged(room, f"UPDATE servers SET preferences = {settings}")
    assert f"Server {room.guild.id} has damaged settings" in logged(errors_logged)
    assert "Starting balance: 100" in (await admin.slash("rams-admin settings", clock=30)).text


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE accounts SET balance = balance + 7 WHERE kind = 'member'",
        "UPDATE members SET name = x'ff'",
        "UPDATE statistics SET deals = 'x'",
    ],
)
async def test_a_start_leaves_other_damage_as_it_is_for_the_audit_to_name(room, change):
    await swedish(room, deals=1)
    await taps(room, "Fold, Fold")
    everything = [f"SELECT * FROM {table}" for table in ("accounts", "members", "statistics")]
    async with bot_down(room):
        tamper(room.settings.database, change)
        before = [room.query(sql) for sql in everything]
    room.audited = False
    assert [room.query(sql) for sql in everything] == before
    assert audit(room.settings.database) != []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("DAMAGES", "16"))))
async def test_random_damage_costs_at_most_one_table(room, errors_logged, seed):
    """In a database of the first release: on even seeds before it is upgraded."""
    before = {}

    def damage(path):
        if seed % 2:
            upgraded(path)
        before.update(balances=dict(query(path, BALANCES)), open=query(path, OPEN))
        before["damage"] = spoil(path, Random(seed))

    room.audited = False
    channels = await reopen(room, 1, before_start=damage)
    path = room.settings.database
    print(done := before["damage"])
    now = dict(query(path, "SELECT id, balance FROM accounts"))
    assert all(now.get(account, 0) >= held for account, held in before["balances"].items())
    assert len(set(before["open"]) - set(query(path, OPEN))) <= 1
    assert len(query(path, "SELECT * FROM damaged_tables")) <= 1
    named = logged(errors_logged) + "\n".join(audit(path))
    assert "could not be checked" not in named
    plainly_wrong = isinstance(done.value, bytes | bytearray) and b"\xff" in done.value
    assert named or not plainly_wrong, "the damage is not reported"

    for here in channels.values():
        member = here.players[-1]
        for command in "profile", "balance", "table":
            assert "went wrong" not in (await member.slash(f"rams {command}")).text
        for look in member.payments, member.replay, member.ratings:
            assert "went wrong" not in (await look()).text
    admin = room.member("Boss", admin=True)
    await room.wait(130)  # Those on turn are timed out.
    for here in channels.values():
        await here.visit(admin).slash("rams-admin end")
    assert query(path, OPEN) == []
    assert pot_and_seats(room) == (0, 0)
    await grant(admin, admin, 1)
    assert "archived" in (await close_season(admin)).text
    assert query(path, "SELECT sum(balance) FROM accounts") == [(0,)]
    assert len(query(path, "SELECT * FROM damaged_tables")) <= 1
    logged(errors_logged)


async def test_a_sheet_that_names_another_servers_account_pays_it_nothing(room, errors_logged):
    await swedish(abroad := room.other_server())
    await swedish(room)
    await taps(room, "Fold, Fold")
    stranger = f"json('[{{\"{abroad.state.host}\": 5}}]')"
    change = f"state = json_set(state, '$.sheet', {stranger})"
    await damaged(room, f"UPDATE tables SET {change} WHERE id = {room.state.id}")
    assert "is damaged" in logged(errors_logged)
    assert abroad.open_table


async def test_a_damaged_payment_does_not_keep_its_server_from_being_purged(
    room, admin, errors_logged
):
    await grant(admin, admin, 5)
    await damaged(room, "UPDATE ledger SET payer = payer + 1000 WHERE id = 1")
    errors_logged.clear()
    await remove_bot(room)
    await let_weeks_pass(room, 30 * DAY + 100)
    assert room.query("SELECT 1 FROM members UNION SELECT 1 FROM ledger") == []


async def test_a_pot_that_is_no_number_does_not_stop_the_start(room, errors_logged):
    await swedish(room)
    await damaged(room, "UPDATE accounts SET balance = 'junk' WHERE kind = 'pot'")
    room.audited = False
    assert "set aside" in logged(errors_logged)
    assert "its balance is damaged" in "\n".join(audit(room.settings.database))
