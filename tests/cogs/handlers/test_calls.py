"""**Notify me** and **Call players**: who is pinged, and how often."""

import pytest

from bot.domain.club.calls import CALLS_AN_HOUR, MOST_CALLED, MOST_UNANSWERED, QUIET_HOURS
from cogs.handlers.tables.opening import INVITATIONS
from tests.support.database import audit, execute
from tests.support.managers import appoint_managers
from tests.support.members import forge, forget
from tests.support.panels import hide, panel_in, private_thread, set_up_club
from tests.support.tables import deal_suits, taps
from tests.support.trouble import HOUR, MINUTE


@pytest.fixture
async def club(room, admin):
    return await set_up_club(room, admin)


async def subscribers(club, *names):
    members = [club.member(name) for name in names]
    for member in members:
        await member.tap("Notify me", panel_in(club))
    return members


def calls_in(room):
    return [seen for seen in room.messages() if "looking for players" in seen.text]


def pinged_in(room):
    return sorted(user_id for seen in calls_in(room) for user_id in seen.pinged)


async def call(host):
    """Also where the lobby does not offer it."""
    return await forge(host, f"rams:call_players:{host.room.state.id}")


async def call_next_door(room, host=None):
    """Open a lobby in a new channel, and call. Returns the channel and the answer."""
    other = room.next_door()
    host = other.visit(host) if host else other.member("Host")
    await host.slash("rams new", markers=False)
    return other, await call(host)


async def test_a_lobby_offers_the_call_only_while_it_has_somebody_to_ping(room, club):
    (ann,) = await room.seat("Ann")
    await club.visit(ann).tap("Notify me", panel_in(club))
    assert room.table.labels == ["Sit down", "Start", "Leave", "Settings"]
    await subscribers(club, "Bo")
    assert "one player" in (await ann.tap("Call players", room.table)).text
    assert room.table.labels == ["Sit down", "Start", "Leave", "Settings"]
    assert "already been called" in (await call(ann)).text


async def test_only_the_host_calls_and_only_those_who_asked_and_could_come(room, admin, club):
    bo, seated, barred, removed, erased, stopped = await subscribers(club, *"BCDEFG")
    room.member("Never asked")
    (ann,) = await room.seat("Ann")
    for each in seated, removed:
        await room.visit(each).tap_table("Sit down")
    await forge(ann, f"rams:remove:{room.state.id}:{room.state.people[-1]}")
    await admin.slash("rams-admin bar", member=barred)
    await forget(erased)
    await stopped.tap("Stop these pings", stopped.messages[-1])

    assert "host" in (await room.visit(seated).tap("Call players", room.table)).text
    await ann.tap("Call players", room.table)
    assert pinged_in(room) == [bo.id]
    assert len(room.query("SELECT * FROM subscribers")) == 3
    assert "barred" in (await barred.tap("Notify me", panel_in(club))).text
    assert (
        "won't ping" in (await room.visit(barred).tap("Stop these pings", calls_in(room)[0])).text
    )


async def test_a_manager_calls_for_a_host(room, club):
    (bo,) = await subscribers(club, "Bo")
    await room.seat("Ann")
    (manager,) = await appoint_managers(room, "Max")
    await manager.tap("Call players", room.table)
    assert pinged_in(room) == [bo.id]


async def test_in_a_hidden_channel_it_pings_only_those_who_can_see_it(room, club):
    bo, _ = await subscribers(club, "Bo", "Cleo")
    (ann,) = await room.seat("Ann")
    await hide(room, except_from=[ann, bo])
    await ann.tap("Call players", room.table)
    assert pinged_in(room) == [bo.id]


async def test_nobody_is_called_into_a_private_thread(room, club):
    await subscribers(club, "Bo")
    ann = room.member("Ann")
    ann = (private := await private_thread(room, ann)).visit(ann)
    await ann.slash("rams new")
    assert "Call players" not in private.table.labels
    assert "nobody to call" in (await call(ann)).text


@pytest.mark.parametrize("ending", ["Start", "Leave"])
async def test_the_ping_seats_with_one_tap_and_goes_with_the_lobby(room, club, ending):
    bo, _ = await subscribers(club, "Bo", "Cleo")
    (ann,) = await room.seat("Ann")
    await ann.tap("Call players", room.table)
    await room.restart()
    await room.visit(bo).tap("Sit down", calls_in(room)[0])
    assert len(room.state.people) == 2
    await ann.confirm(ending)
    if ending == "Leave":
        await room.visit(bo).confirm("Leave")
    assert calls_in(room) == []


async def test_one_member_pings_at_most_twenty_in_an_hour_even_across_a_restart(room, club):
    await subscribers(club, *(f"M{n}" for n in range(MOST_CALLED + 2)))
    ann = room.member("Ann")
    first, _ = await call_next_door(room, ann)
    assert len(pinged_in(first)) == MOST_CALLED == 20
    await room.wait(25 * MINUTE)
    await room.restart()
    second, answer = await call_next_door(room, ann)
    assert ("call players again" in answer.text, pinged_in(second)) == (True, [])
    await room.wait(36 * MINUTE)
    third, _ = await call_next_door(room, ann)
    assert len(pinged_in(third)) == 2


async def test_erasing_oneself_earns_no_second_call(room, club):
    await subscribers(club, "Bo")
    first, _ = await call_next_door(room, ann := room.member("Ann"))
    await first.host.confirm("Leave")
    await forget(ann)
    await subscribers(club, "Cleo")
    assert "call players again" in (await call_next_door(room, ann))[1].text


async def test_a_server_makes_three_calls_an_hour(room, club):
    for _ in range(CALLS_AN_HOUR):
        (newest,) = await subscribers(club, "Bo")
        other, _ = await call_next_door(room)
        assert pinged_in(other) == [newest.id]
    await subscribers(club, "Cleo")
    await room.restart()
    _, answer = await call_next_door(room)
    assert "many calls" in answer.text


async def test_a_person_is_left_in_peace_for_three_hours(room, club):
    (bo,) = await subscribers(club, "Bo")
    await call_next_door(room)
    await room.wait(QUIET_HOURS * HOUR - 10 * MINUTE)
    await room.restart()
    await bo.tap("Notify me", panel_in(club))
    assert "nobody to call" in (await call_next_door(room))[1].text
    await room.wait(11 * MINUTE)
    assert pinged_in((await call_next_door(room))[0]) == [bo.id]


async def test_it_stops_by_itself_for_somebody_who_never_plays(room, club):
    (absent,) = await subscribers(club, "Absent")
    player, *_ = await deal_suits(room, deals=1)
    await club.visit(player).tap("Notify me", panel_in(club))
    for number in range(MOST_UNANSWERED):
        other, _ = await call_next_door(room)
        assert pinged_in(other) == [absent.id, player.id]
        await other.host.confirm("Leave")
        if number == 0:
            await taps(room, "Fold, Fold")
        await room.wait(QUIET_HOURS * HOUR + MINUTE)
    assert pinged_in((await call_next_door(room))[0]) == [player.id]


async def test_one_member_has_the_others_invited_to_five_rematches_an_hour(room):
    ann, bo, invited = room.member("Ann"), room.member("Bo"), 0
    for _ in range(INVITATIONS + 1):
        other = room.next_door()
        host = other.visit(ann)
        await host.slash("rams new", markers=False)
        await other.visit(bo).tap_table("Sit down")
        await other.member("Admin", admin=True).slash("rams-admin end")
        await forge(host, f"rams:rematch:{other.state.id}")
        invited += sum(seen.pinged == [bo.id] for seen in other.messages())
        await host.confirm("Leave")
    assert invited == INVITATIONS


async def test_the_audit_names_a_subscriber_who_must_not_be_pinged(room, admin):
    await admin.prefer("cards_in_words")
    await forget(admin)
    erased = "SELECT id, 0, NULL, 0 FROM accounts WHERE kind = 'forgotten'"
    execute(room.settings.database, f"INSERT INTO subscribers {erased}")
    room.audited = False
    (fault,) = audit(room.settings.database)
    assert "is erased, but still on the list" in fault
