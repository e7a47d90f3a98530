"""`/rams-admin bar`: who may use it, what it keeps a member from, and how long it lasts."""

import asyncio
import shutil

import pytest

from bot.services.operating.maintenance import PURGE_AFTER
from tests.contract.test_buttons import EXAMPLES
from tests.support.database import all_rows, rank_everybody, traces
from tests.support.managers import appoint_managers, bar
from tests.support.members import forge, forget, join
from tests.support.player import Player
from tests.support.tables import ALL_JOIN, deal_suits, play_tricks, refused, seated, taps
from tests.support.trouble import DAY, bot_down, let_weeks_pass, remove_bot

BARRED = "You are barred"
BUTTONS_FOR_THE_BARRED = {"leave", "leave_confirmed", "give_up_seat", "dismiss", "forget"}
BUTTONS_FOR_THE_BARRED |= {"preference", "preferences"}
COMMANDS_FOR_THE_BARRED = {"rams forget-me"}


async def is_refused(member):
    return BARRED in (await member.slash("rams balance")).text


async def test_a_stranger_can_be_barred_without_being_named_in_any_record(room, admin):
    await room.seat("Ann")
    troll = room.member("Trollet")
    assert "Trollet is barred" in (await bar(admin, troll)).text
    assert traces(room, troll.id, "Trollet") == []
    await room.restart()
    await refused(room, troll.tap_table("Sit down"), BARRED)
    assert not await is_refused(join(room.other_server(), troll))

    assert "can play here again" in (await bar(admin, troll, undo=True)).text
    await troll.tap_table("Sit down")
    assert "Trollet" in seated(room)
    assert "not barred" in (await bar(admin, troll, undo=True)).text


async def test_every_command_and_button_is_refused_but_the_ways_out(room, admin):
    troll = room.member("Troll")
    await bar(admin, troll)
    before, served = all_rows(room), set()
    for command in room.env.bot.tree.get_command("rams").commands:
        if BARRED not in (await troll.slash(command.qualified_name)).text:
            served.add(command.qualified_name)
    assert served == COMMANDS_FOR_THE_BARRED

    routes = room.env.bot.get_cog("ButtonRouter").routes
    allowed = [button for button, _ in EXAMPLES if routes[button.kind].for_barred(button)]
    withdrawals = [button for button in allowed if ":withdraw" in button.custom_id]
    assert {each.kind for each in allowed if each not in withdrawals} == BUTTONS_FOR_THE_BARRED
    for button, _ in EXAMPLES:
        if button not in allowed:
            carrier = await troll.slash("rams daily")
            assert BARRED in (await forge(troll, button.custom_id, carrier)).text, button
    assert all_rows(room) == before


async def test_one_who_is_barred_in_a_deal_loses_it_through_a_stand_in(room, admin):
    ann, bo, cleo = await deal_suits(room)
    await taps(room, ALL_JOIN)
    staked = room.balance(bo)
    await bar(admin, bo)
    assert room.present == [ann, cleo]
    await refused(room, bo.tap_table("My hand"), BARRED)
    await play_tricks(room)
    assert "Bo" not in seated(room)
    assert room.balance(bo) < staked


async def test_a_barred_host_leaves_every_lobby(room, admin):
    ann, bo = await room.seat("Ann", "Bo")
    other = room.next_door()
    await other.visit(ann).slash("rams new", markers=False)
    await bar(admin, ann)
    assert (room.host, room.present) == (bo, [bo])
    assert other.open_table is None


async def test_a_table_that_was_being_opened_when_the_bar_came_is_given_up(room):
    ann, services = room.member("Ann"), room.env.bot.services

    def bar_her_meanwhile(event, _):
        if event == "THREAD_CREATE":
            services.background.spawn(services.bars.bar(room.guild.id, ann.id))

    room.env.backend.subscribers.append(bar_her_meanwhile)
    await ann.slash("rams new", thread=True)
    assert room.query("SELECT * FROM barred_accounts")
    assert room.threads[0].state.ending == "abandoned"


async def test_a_bar_hides_a_name_and_lifting_it_leaves_unlisting_alone(room, admin):
    ann, bo, _ = await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    rank_everybody(room)
    await admin.slash("rams-admin unlist", member=bo)

    async def listed():
        text = (await admin.slash("rams balance")).text
        return [name for name in ("Ann", "Bo", "Cleo") if name in text]

    for member in ann, bo:
        await bar(admin, member)
    await admin.slash("rams-admin unlist", member=ann, undo=True)
    assert await listed() == ["Cleo"]
    for member in ann, bo:
        await bar(admin, member, undo=True)
    assert await listed() == ["Ann", "Cleo"]


async def test_a_bar_outlives_an_erasure_until_it_is_lifted(room, admin):
    (troll,) = await room.seat("Trollet")
    await bar(admin, troll)
    await forget(troll)
    await let_weeks_pass(room, 20 * DAY)
    assert traces(room, troll.id, "Trollet") == []
    assert room.query("SELECT * FROM barred_accounts") == []
    assert await is_refused(troll)
    await bar(admin, troll, undo=True)
    assert room.query("SELECT * FROM bars") == []
    assert not await is_refused(troll)


async def test_a_restored_backup_erases_again_and_keeps_its_bars(room, admin, tmp_path):
    (troll,) = await room.seat("Trollet")
    await bar(admin, troll)
    async with bot_down(room):
        await asyncio.to_thread(shutil.copy, room.settings.database, tmp_path / "copy.db")
    await forget(troll)
    async with bot_down(room):
        await asyncio.to_thread(shutil.copy, tmp_path / "copy.db", room.settings.database)
    assert traces(room, troll.id, "Trollet") == []
    assert await is_refused(troll)


async def test_a_purge_deletes_the_bars(room, admin):
    (troll,) = await room.seat("Troll")
    await bar(admin, troll)
    add_again = await remove_bot(room)
    await let_weeks_pass(room, PURGE_AFTER + 2 * DAY)
    assert room.query("SELECT 1 FROM bars UNION SELECT 1 FROM barred_accounts") == []
    await add_again()
    assert not await is_refused(troll)


@pytest.mark.parametrize("undo", [False, True])
async def test_a_manager_decides_on_no_admin_or_manager(room, admin, undo):
    mia, max_ = await appoint_managers(room, "Mia", "Max")
    if undo:
        await bar(admin, max_)
    before = all_rows(room)
    for other in admin, max_:
        assert "Only an admin" in (await bar(mia, other, undo=undo)).text
    assert all_rows(room) == before


async def test_nobody_bars_a_bot_or_themselves(room, admin):
    (mia,) = await appoint_managers(room, "Mia")
    robot = Player(room, room.guild.add_member(room.env.create_user("Robot", bot=True)))
    for member in admin, mia:
        assert "needs no bar" in (await bar(member, robot)).text
        assert "can't bar yourself" in (await bar(member, member)).text
    assert room.query("SELECT * FROM bars") == []


async def test_a_barred_manager_has_no_powers(room, admin):
    (mia,) = await appoint_managers(room, "Mia")
    (ann,) = await room.seat("Ann")
    await bar(admin, mia)
    await refused(room, bar(mia, mia, undo=True), BARRED)
    await refused(room, bar(mia, ann), BARRED)
    await refused(room, mia.slash("rams-admin end"), BARRED)
    await refused(room, mia.tap_table("Start"), BARRED)


async def test_an_admin_cannot_be_locked_out_by_another(room, admin):
    await bar(room.member("Rival", admin=True), admin)
    assert await is_refused(admin)
    await bar(admin, admin, undo=True)
    assert not await is_refused(admin)


async def test_a_rematch_does_not_ping_a_player_who_has_since_been_barred(room, admin):
    ann, bo, troll = await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    await bar(admin, troll)
    await ann.tap_table("Rematch")
    assert [seen.pinged for seen in room.pings] == [[bo.id]]
