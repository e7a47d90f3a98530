"""A feature can act on a table's events, at other tables too, in the commit that causes them."""

import pytest

from bot.domain.members import Person
from bot.domain.tables.actions import SitDown, Start
from bot.domain.tables.events import DealFinished, TableClosed
from bot.errors import Refused
from bot.services.tables.service import NewTable
from tests.support.database import all_rows
from tests.support.tables import swedish, taps


@pytest.fixture
def tables(room):
    return room.env.bot.services.tables


def move_everybody(tables, players, to):
    """What a tournament would do: seat a closed table's players at another, and deal."""
    host, *guests = (Person(player.id, player.name) for player in players)

    async def listener(tx, closed):
        table = closed.table
        new = await tables.open(
            NewTable(table.guild_id, to.channel.id, table.options, "en"), host, tx
        )
        for guest in guests:
            await tables.submit(new.table.id, SitDown(), guest, tx)
        await tables.submit(new.table.id, Start(), host, tx)

    to.env.bot.services.events.subscribe(TableClosed, listener)


@pytest.mark.parametrize("same_channel", [False, True])
async def test_a_listener_deals_at_a_new_table_from_the_balances_just_paid(
    room, tables, same_channel
):
    players = await swedish(room, deals=1)
    there = room if same_channel else room.next_door()
    move_everybody(tables, players, there)
    await taps(room, "Join, Fold, Fold")
    assert there.record["scores"] == [105, 100, 95]
    assert any("deal 1/1" in seen.text and seen.offers("hand") for seen in there.messages())


async def test_a_listener_that_fails_undoes_the_move_and_all_that_it_caused(room, tables):
    async def refuse(tx, closed):
        raise Refused("table-full")

    _, bo, _ = players = await swedish(room, deals=1)
    move_everybody(tables, players, there := room.next_door())
    room.env.bot.services.events.subscribe(TableClosed, refuse)
    await taps(room, "Fold")
    before = all_rows(room)
    assert "full" in (await bo.tap("Fold")).text
    assert all_rows(room) == before
    assert there.messages() == []
    await bo.tap("Join")
    assert room.record["moves"] == ["fold", "join"]


async def test_each_finished_deal_is_heard_of_once_and_before_the_closing(room, tables):
    heard = []

    async def note(tx, event):
        kept = await tx.rows("SELECT count(*) FROM deals")
        heard.append((type(event), event.table.deal_number, kept[0][0]))

    room.env.bot.services.events.subscribe(DealFinished, note)
    room.env.bot.services.events.subscribe(TableClosed, note)
    ann, *_ = await swedish(room, deals=2)
    await taps(room, "Fold, Fold")
    await ann.tap("Next deal")
    await taps(room, "Fold, Fold")
    assert heard == [(DealFinished, 1, 1), (DealFinished, 2, 2), (TableClosed, 2, 2)]


async def test_a_refusal_that_a_listener_catches_leaves_nothing_behind(room, tables):
    (busy,) = await room.next_door().seat("Dag")
    there, refusals = room.next_door(), []

    async def listener(tx, closed):
        wanted = NewTable(room.guild.id, there.channel.id, closed.table.options, "en")
        try:
            await tables.open(wanted, Person(busy.id, busy.name), tx)
        except Refused as refusal:
            refusals.append(refusal.key)

    room.env.bot.services.events.subscribe(TableClosed, listener)
    await swedish(room, deals=1)
    await taps(room, "Fold, Fold")
    assert refusals == ["seated-elsewhere"]
    assert room.state.ending == "played_out"
    assert room.query("SELECT count(*) FROM tables") == [(2,)]
