"""What one member may ask of the bot, which is far more than anybody needs."""

from cogs import dispatch
from tests.support.members import join
from tests.support.tables import refused, requests, swedish


async def test_the_hundred_and_first_command_of_a_minute_is_refused_but_buttons_work(room):
    ann, bo, _ = await swedish(room, clock=120)
    for _ in range(99):
        assert "Learn to play" in (await ann.slash("rams help")).labels
    await refused(room, ann.slash("rams balance"), "a lot of commands")
    await ann.tap("Join")
    assert room.record["moves"] == ["join"]
    assert "Learn to play" in (await bo.slash("rams help")).labels
    await room.wait(61)
    assert "Learn to play" in (await ann.slash("rams help")).labels


async def test_a_member_moves_the_table_five_times_a_minute_and_still_gets_their_hand(room):
    ann, *_ = await swedish(room)
    for member in room.member("Pest"), ann:
        with requests(room) as made:
            answers = [await member.slash("rams table") for _ in range(20)]
        assert sum(r.method == "POST" and "/channels/" in r.path for r in made) == 5
        assert (
            answers[-1].offers("move") if member is ann else str(room.table.id) in answers[-1].raw
        )


async def test_a_member_sits_at_ten_tables_in_all_servers_together(room):
    ann = room.member("Ann")
    for _ in range(10):
        there = room.other_server()
        await (guest := join(there, ann)).slash("rams new", markers=False)
    await refused(room, ann.slash("rams new"), "10 tables")
    await room.seat("Bo")
    await refused(room, ann.tap_table("Sit down"), "10 tables")
    await guest.tap_table("Leave")
    assert "You have a seat" in (await ann.tap_table("Sit down")).text


async def test_a_member_opens_twenty_tables_in_ten_minutes(room):
    (ann,) = await room.seat("Ann", markers=False)
    for _ in range(19):
        await ann.tap_table("Leave")
        await ann.tap_table("Rematch")
    await ann.tap_table("Leave")
    await refused(room, ann.tap_table("Rematch"), "many tables")
    await room.wait(600)
    assert "You have a seat" in (await ann.tap_table("Rematch")).text


async def test_taps_beyond_a_members_limit_are_refused_until_the_minute_is_over(room, monkeypatch):
    monkeypatch.setattr(dispatch, "TAPS_A_MINUTE", 3)
    await room.restart()
    ann, bo = await room.seat("Ann", "Bo")
    for _ in range(3):
        assert "a lot of taps" not in (await ann.tap_table("Sit down")).text
    await refused(room, ann.tap_table("Start"), "a lot of taps")
    await bo.tap_table("Leave")
    await room.wait(61)
    await ann.tap_table("Start")
    assert room.state.deal_number == 1
