"""What the managers' role allows, by command and at the tables."""

from bot.domain.tables.clock import RULES_NOTICE_SECONDS
from tests.support.managers import appoint_managers
from tests.support.members import close_season, grant
from tests.support.tables import deal_suits, fold_deal, refused, seated


async def test_a_manager_has_the_admins_commands_while_they_hold_the_role(room):
    (mia,) = await appoint_managers(room, "Mia")
    (ann,) = await room.seat("Ann")
    await grant(mia, ann, 5)
    assert room.balance(ann) == 105
    assert "off the leaderboards" in (await mia.slash("rams-admin unlist", member=ann)).text
    await mia.slash("rams-admin end")
    assert room.open_table is None
    await close_season(mia)
    assert room.env.bot.services.guilds.season(room.guild.id) == 2

    question = await mia.slash("rams-admin season")
    room.env.backend.edit_member(room.guild.id, mia.id, {"role_ids": []})
    await refused(room, mia.tap("Confirm", question), "managers' role")


async def test_a_manager_arranges_and_starts_a_lobby_without_a_seat_or_a_record(room):
    (mia,) = await appoint_managers(room, "Mia")
    await room.seat("Ann", "Bo", markers=False)
    assert "Game" not in (await mia.menu()).labels
    await mia.tap("24", await mia.tap_table("Deals"))
    answer = await mia.tap("On", await mia.tap_table("Markers"))
    assert "only the host" in answer.text
    assert (room.state.options.deals, room.state.options.markers) == (24, False)
    await room.wait(RULES_NOTICE_SECONDS)
    await mia.tap_table("Start")
    assert mia.hand is None
    assert room.state.stage == "playing"
    assert room.query("SELECT 1 FROM members WHERE user_id = ?", mia.id) == []


async def test_a_manager_pauses_removes_the_host_and_ends_from_the_menu(room):
    (mia,) = await appoint_managers(room, "Mia")
    _, bo, _ = await deal_suits(room)
    assert not {"Pause", "End"} & {*(await room.member("Dag").menu()).labels}
    await mia.tap_table("Pause")
    assert room.state.is_paused
    await mia.tap_table("Resume")
    assert not room.state.is_paused
    await mia.tap("Confirm", await mia.tap("Ann", await mia.tap_table("Remove player")))
    assert room.host is bo
    await fold_deal(room)
    assert "Ann" not in seated(room)
    await mia.confirm("End")
    assert "a manager closed the table" in room.table.text


async def test_a_manager_closes_a_lobby_or_removes_its_only_member(room, admin):
    await room.seat("Ann", game="russian")
    await admin.confirm("End")
    assert room.open_table is None
    await room.seat("Bo")
    answer = await admin.tap("Bo", await admin.tap_table("Remove player"))
    assert room.open_table is None
    assert answer is None or not answer.buttons
