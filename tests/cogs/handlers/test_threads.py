"""Any number of tables: each further one has a thread of its own."""

from random import Random

import discord
import pytest

from cogs.handlers.tables.opening import OPENINGS
from tests.support.autoplay import Autoplayer, play_out
from tests.support.player import Player
from tests.support.tables import refused, seated
from tests.support.trouble import MINUTE, deny

SIX = "Ann", "Bo", "Cleo", "Dag", "Eva", "Finn"


async def test_a_second_group_is_offered_a_seat_or_a_table_in_a_thread(room):
    await room.seat("Ann")
    bo = room.member("Bo")
    offer = await bo.slash("rams new", game="russian", stake=7, deals=1)
    assert offer.labels == ["Sit down", "New table"]
    answer = await bo.tap("New table", offer)

    (thread,) = room.threads
    assert f"<#{thread.channel.id}>" in answer.text
    assert thread.channel.name == "Russian Rams · Bo"
    assert thread.state.options.stake == 7
    assert [p.pinged for p in thread.pings] == [[bo.id]]
    await thread.visit(bo).tap("Sit down", thread.pings[0])
    await play_out(thread, stay_out=True)
    assert thread.state.ending == "played_out"
    assert thread.pings == []
    assert room.state.stage == "lobby"


async def test_the_offer_of_a_seat_seats(room):
    await room.seat("Ann")
    bo = room.member("Bo")
    await bo.tap("Sit down", await bo.slash("rams new"))
    assert seated(room) == ["Ann", "Bo"]


async def test_a_thread_can_be_asked_for_or_be_the_servers_default(room, admin):
    await room.member("Ann").slash("rams new", thread=True)
    await admin.slash("rams-admin settings", thread=True)
    await room.restart()
    await room.member("Bo").slash("rams new")
    assert len(room.threads) == 2
    assert room.open_table is None
    await room.member("Cleo").slash("rams new", thread=False)
    assert seated(room) == ["Cleo"]


async def test_a_full_table_offers_a_new_one_also_from_within_a_thread(room):
    await room.seat(*SIX)
    gus = room.member("Gus")
    await gus.tap("New table", await refused(room, gus.tap_table("Sit down"), "full"))
    await room.threads[0].member("Hedda").slash("rams new", thread=True)
    assert len(room.threads) == 2


async def test_no_thread_is_made_for_a_table_that_would_be_refused(room):
    (ann,) = await room.seat("Ann")
    await refused(room, ann.slash("rams new", thread=True), "already play")
    assert room.threads == []


async def test_a_thread_that_discord_refuses_seats_nobody(room):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    ann = room.member("Ann")
    await refused(room, ann.slash("rams new", thread=True), "as many open threads")
    assert "You have a seat" in (await ann.slash("rams new")).text


async def test_an_opening_that_falls_back_to_the_channel_is_counted_once(room):
    await room.member("Boss", admin=True).slash("rams-admin settings", thread=True)
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    ann = room.member("Ann")
    for _ in range(OPENINGS):
        await ann.slash("rams new")
        assert room.open_table
        await ann.tap_table("Leave")
    await ann.slash("rams new")
    assert room.open_table is None


async def test_rams_table_lists_the_tables_that_the_caller_can_see(room):
    await room.member("Ann").slash("rams new", thread=True)
    hidden = {
        room.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        room.env.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    staff = room.next_door(room.guild.create_text_channel("staff", overwrites=hidden))
    boss = room.guild.create_role("Boss", permissions=discord.Permissions(administrator=True))
    await Player(staff, room.guild.add_member(room.env.create_user("Bo"), roles=[boss])).slash(
        "rams new"
    )
    assert staff.open_table
    await room.other_server().seat("Cleo")
    listing = (await room.member("Zoe").slash("rams table")).text
    assert listing.count("<#") == 1
    assert f"<#{room.threads[0].channel.id}>" in listing
    assert "5 free seats" in listing


async def test_a_server_that_has_not_granted_threads_is_told_so_and_loses_nothing(room, admin):
    await deny(room, "create_public_threads")
    await admin.slash("rams-admin settings", thread=True)
    ann, bo = room.member("Ann"), room.member("Bo")
    await refused(room, ann.slash("rams new", thread=True), "Create Public Threads")
    assert "Create Public Threads" in (await ann.slash("rams new", deals=1)).text
    offer = await bo.slash("rams new", thread=False)
    await refused(room, bo.tap("New table", offer), "Create Public Threads")
    assert (await bo.slash("rams new")).labels == ["Sit down", "New table"]
    await bo.tap_table("Sit down")
    await play_out(room, stay_out=True)
    assert room.state.ending == "played_out"
    assert room.threads == []
    assert not [r for r in room.env.http_requests if r.path.endswith("/threads")]


@pytest.mark.slow
async def test_fourteen_people_who_come_and_go_all_find_a_seat(room):
    random, people = Random(1), [room.member(f"Member {n}") for n in range(14)]
    seats, rooms, arrivals = {}, [room], 0

    def at(there, person):
        return next((p for p in there.players if p.id == person.id), None) or there.visit(person)

    async def arrive(person):
        """By what the bot offers: a table with a seat, or else a new one."""
        for there in (each for each in rooms if each.open_table and each.table.offers("sit")):
            guest = at(there, person)
            await guest.tap_table("Sit down")
            if guest in there.present:
                return guest
        answer = await person.slash("rams new", deals=60)
        if "New table" not in answer.labels:
            return person
        await person.tap("New table", answer)
        rooms.append(room.threads[-1])
        guest = at(rooms[-1], person)
        await guest.tap("Sit down", rooms[-1].pings[0])
        return guest

    for turn in range(50):
        person = people[turn] if turn < 14 else random.choice(people)
        if guest := seats.pop(person, None):
            await guest.confirm("Leave")
            while guest.room.open_table and guest.room.state.stage == "playing":
                await Autoplayer(guest.room, avoid=("join", "swap", "rams")).tap_once()
        else:
            seats[person], arrivals = await arrive(person), arrivals + 1
        for there in (each for each in rooms if each.open_table):
            await Autoplayer(there, seed=turn, avoid=("rams",)).tap_once()
        assert all(g.room.open_table and g in g.room.present for g in seats.values())
    assert arrivals > 25
    assert len(rooms) >= 3


async def test_a_double_tap_on_new_table_opens_one(room):
    await room.seat("Ann")
    bo = room.member("Bo")
    offer = await bo.slash("rams new", game="russian")
    await bo.tap("New table", offer)
    await refused(room, bo.tap_stale("New table", offer), "just opened")
    assert len(room.threads) == 1


@pytest.mark.parametrize("has_rematch", [False, True])
async def test_a_finished_tables_thread_is_archived_unless_it_is_played_in_again(room, has_rematch):
    await room.member("Ann").slash("rams new", thread=True, deals=1, clock=43200)
    [thread] = room.threads
    ann = thread.visit(room.players[0])
    await play_out(thread, stay_out=True)
    if has_rematch:
        await ann.tap_table("Rematch")
    stored = room.env.backend.channels[thread.channel.id]
    await room.wait(29 * MINUTE)
    assert not stored.thread_metadata.archived
    await room.wait(2 * MINUTE)
    assert stored.thread_metadata.archived is not has_rematch
