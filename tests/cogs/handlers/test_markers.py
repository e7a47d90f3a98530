"""Top-ups, held seats and stakes, as the ledger keeps them and members are told of them."""

from tests.support.members import grant
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_HANDS,
    SWEDISH_TRICKS,
    TRIO,
    fold_deal,
    refused,
    seated,
    seconds_until,
    swedish,
    taps,
)

DAY = 24 * 3600


async def test_a_top_up_is_announced_and_remembered_for_a_day(room, admin):
    ann = room.member("Ann")
    await grant(admin, ann, -91)
    await ann.slash("rams new")
    assert room.balance(ann) == 50
    assert "Topped up to 50 markers: Ann" in room.table.text
    await ann.tap_table("Leave")
    await grant(admin, ann, -41)

    await room.wait(DAY - 60)
    answer = await refused(room, ann.slash("rams new"), "practice")
    assert seconds_until(room, answer.raw) == 60
    await room.wait(60)
    await ann.slash("rams new")
    assert room.balance(ann) == 50


async def test_ten_markers_are_enough_to_play_but_not_to_bid(room, admin):
    ann, *_ = await room.seat(*TRIO)
    await grant(admin, ann, -90)
    room.deck.first_dealer = 2
    await ann.tap_table("Start")
    assert room.balance(ann) == 10
    assert ann.hand.choices == ["Join", "Fold", "Swap"]
    assert "too few markers" in ann.hand.text


async def test_a_player_unseated_for_want_of_markers_is_told_when_to_return_and_may_practise(
    room, admin
):
    ann, bo, _ = await swedish(room)
    await fold_deal(room)
    await grant(admin, bo, -95)
    await ann.tap("Next deal")
    assert "Topped up to 50 markers: Bo" in room.table.text
    await fold_deal(room)
    await grant(admin, bo, 5 - room.balance(bo))  # All but the ante that he owes the round.

    await bo.tap("Next deal")
    assert "Bo" not in seated(room)
    assert "Topped up" not in room.table.text
    assert seconds_until(room, bo.hand.raw) == DAY
    assert "practice" in bo.hand.text
    await refused(room, bo.tap_table("Sit down"), "practice")
    practice = room.next_door()
    await practice.visit(bo).slash("rams new", markers=False)
    assert seated(practice) == ["Bo"]


async def test_a_member_has_one_swedish_seat_for_markers_in_each_server(room):
    ann, bo = await room.seat("Ann", "Bo")
    there = room.next_door()
    await refused(there, there.visit(bo).slash("rams new"), f"<#{room.channel.id}>")
    await there.seat("Cleo")
    await refused(there, there.visit(bo).tap_table("Sit down"), f"<#{room.channel.id}>")
    await bo.tap_table("Leave")
    await there.visit(bo).tap_table("Sit down")
    assert seated(there) == ["Cleo", "Bo"]

    for options in {"markers": False}, {"game": "russian"}:
        other = room.next_door()
        await other.visit(ann).slash("rams new", **options)
        assert seated(other) == ["Ann"]


async def test_markers_that_a_swedish_deal_could_cost_cannot_be_staked(room, admin):
    _, bo, _ = await swedish(room)
    await grant(admin, bo, -50)
    there = room.next_door()
    bo_there = there.visit(bo)
    await refused(there, bo_there.slash("rams new", game="russian", stake=31), "20")
    await taps(room, ALL_JOIN)
    await refused(there, bo_there.slash("rams new", game="russian", stake=41), "staked")
    await bo_there.slash("rams new", game="russian", stake=40)
    await bo_there.tap_table("Start")
    await taps(room, SWEDISH_TRICKS)
    assert room.balance(bo) == 5  # For the ante that he still owes the round.


async def test_members_who_are_short_of_the_stake_are_told_so(room, admin):
    ann, bo, _ = await room.seat(*TRIO, game="russian", stake=50)
    await grant(admin, bo, -51)
    await refused(
        room, room.next_door().visit(bo).slash("rams new", game="russian", stake=50), "50"
    )
    await ann.tap_table("Start")
    assert "too few markers" in bo.hand.text


async def test_computers_play_with_the_houses_markers_at_full_strength(room):
    (ann,) = await room.seat("Ann")
    assert not (await ann.menu()).offers("level")
    room.deck.stack(*SWEDISH_HANDS, turned="7H", dealer=2)
    await ann.tap_table("Start")
    assert room.record["scores"] == [100] * 3
    assert room.query("SELECT kind, balance FROM accounts ORDER BY kind") == [
        ("house", -105),
        ("member", 100),
        ("pot", 5),
    ]
    await taps(room, "Join")
    assert room.env.bot.services.expert.answered
    assert "Bot" not in (await ann.slash("rams balance")).text
