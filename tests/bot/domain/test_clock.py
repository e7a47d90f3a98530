"""It never stalls: the clock, pings, time-outs, stand-ins and idle tables."""

import pytest

from tests.support.tables import (
    ALL_JOIN,
    TRIO,
    balances,
    refused,
    russian,
    seated,
    seconds_until,
    swedish,
    taps,
)

MINUTE, HOUR = 60, 3600


async def solo(room, **options):
    """Ann, on turn, against two computers."""
    players = await room.seat("Ann", practice=True, **options)
    room.deck.first_dealer = 2
    await players[0].tap_table("Start")
    return players[0]


@pytest.mark.parametrize("clock", [30, 60, 120])
async def test_one_ping_comes_with_fifteen_seconds_left_and_goes_with_the_turn(room, clock):
    ann, *_ = await swedish(room, clock=clock)
    assert seconds_until(room, room.table.raw) == seconds_until(room, ann.hand.raw) == clock
    await room.wait(clock - 21)
    assert not room.pings
    await room.wait(6)
    (ping,) = room.pings
    assert (ping.pinged, ping.labels) == ([ann.id], ["My hand"])
    await room.wait(9)
    assert [seen.id for seen in room.pings] == [ping.id]
    assert room.record["moves"] == []
    await room.wait(6)
    assert room.record["moves"] == ["fold"]
    assert not room.pings
    assert seconds_until(room, room.table.raw) == pytest.approx(clock, abs=1)


async def test_a_player_whose_hand_has_expired_is_pinged_at_once(room):
    ann, bo, _ = await room.seat(*TRIO)
    await room.wait(15 * MINUTE)
    room.deck.first_dealer = 2
    assert (await ann.tap_table("Start")).cards
    assert not room.pings
    await ann.tap("Join")
    (ping,) = room.pings
    assert ping.pinged == [bo.id]
    assert not (await ann.tap("My hand", ping)).cards & set(room.record["hands"][1].split())
    await bo.tap("Join", await bo.tap("My hand", ping))
    assert room.message(ping.id) is None


async def test_a_slow_game_pings_at_once_waits_twelve_hours_and_deals_by_itself(room):
    ann, bo, cleo = await swedish(room, clock=12 * HOUR)
    assert not room.pings  # Ann's turn began with her own Start.
    await ann.tap("Fold")
    (ping,) = room.pings
    assert ping.pinged == [bo.id]
    await room.wait(12 * HOUR - 6)
    assert [seen.id for seen in room.pings] == [ping.id]

    await room.wait(6)
    assert room.state.stage == "resting"
    assert seated(room) == ["Ann", "Cleo", None]  # One time-out is enough.
    await room.wait(MINUTE + 5)
    assert room.state.deal_number == 2
    assert room.pings[0].pinged == [cleo.id]
    assert not any(request.path == "/users/@me/channels" for request in room.env.http_requests)


async def test_one_person_has_no_clock_and_no_pings(room):
    ann = await solo(room, clock=30)
    await room.wait(29 * MINUTE)
    assert "<t:" not in room.table.raw + ann.hand.raw
    assert not room.pings
    assert room.record["moves"] == []


async def test_a_newcomer_starts_a_whole_clock_for_somebody_who_had_none(room):
    ann = await solo(room)
    await room.wait(10 * MINUTE)
    bo = room.member("Bo")
    await bo.tap_table("Sit down")
    assert room.record["moves"] == []
    assert seconds_until(room, ann.hand.raw) == 60
    await room.wait(30)
    await room.member("Cleo").tap_table("Sit down")
    assert seconds_until(room, ann.hand.raw) == 30


async def test_a_player_who_cannot_pass_is_moved_for(room):
    await russian(room)
    await taps(room, "Keep")
    await room.wait(MINUTE)
    assert room.record["moves"][1].split()[0] in ("keep", "exchange")
    await taps(room, "Leave trump")
    await room.wait(MINUTE)
    assert room.record["moves"][3].startswith("play")


async def test_a_russian_time_out_is_a_pass(room):
    await russian(room)
    await room.wait(MINUTE)
    assert room.record["moves"] == ["pass"]


async def test_a_swapper_who_times_out_joins(room):
    await swedish(room)
    await taps(room, "Swap")
    await room.wait(MINUTE)
    assert room.record["moves"] == ["swap", "join"]


async def time_ann_out_twice(room):
    players = await swedish(room, hands=("AS KS QS JS 7D", "7S 8S 9D 7C 8C", "9S 10S AD 8D 9C"))
    await taps(room, "Swap")
    await room.wait(MINUTE)
    await taps(room, "Join, Join")
    assert room.host is players[0]
    await room.wait(MINUTE)
    return players


async def test_two_time_outs_running_make_a_player_away_and_pass_on_the_hosting(room):
    ann, bo, _ = await time_ann_out_twice(room)
    assert "away" in ann.hand.text
    assert "away" in room.table.text
    assert room.host is bo
    while player := room.awaited:
        assert player is not ann
        await player.press(player.hand.offers("move"), player.hand)
    assert seated(room) == ["Bo", "Cleo", None]
    assert list(room.state.sheet[0].values()) == [5, -5, -10]


@pytest.mark.parametrize("where", ["hand", "table"])
async def test_a_player_who_is_away_comes_back_with_a_tap(room, where):
    ann, bo, _ = await time_ann_out_twice(room)
    await (ann.tap(ann.hand.labels[0]) if where == "hand" else ann.tap_table("My hand"))
    await taps(room, "7C, 9C")
    assert room.on_turn is ann
    assert room.host is bo
    await room.wait(MINUTE)
    assert ann in room.present


async def test_a_move_between_two_time_outs_clears_the_count(room):
    ann, *_ = await swedish(room, hands=("AH KH QH JH 10H", "7S 8S 9D 7C 8C", "9S 10S AD 8D 9C"))
    await taps(room, ALL_JOIN)
    await room.wait(MINUTE)
    await taps(room, "7S, 9S")
    await ann.press(ann.hand.offers("move"), ann.hand)
    await taps(room, "8S, 10S")
    await room.wait(MINUTE)
    assert ann in room.present


async def test_a_stand_in_never_bids_even_with_five_top_trumps(room):
    hands = ("7S 8S 9D 7C 8C", "AH KH QH JH 10H", "9S 10S AD 8D 9C")
    ann, bo, _ = await swedish(room, hands=hands)
    await bo.tap("Confirm", await bo.tap_table("Leave"))
    await ann.tap("Join")
    assert room.record["moves"] == ["join", "join"]


async def test_when_everybody_is_away_stand_ins_finish_the_russian_game(room):
    players = await russian(room, rules={"start": 10})
    await players[0].tap("Confirm", await players[0].tap_table("Leave"))
    await refused(room, players[0].tap_table("Leave"), "already left")
    await room.wait(2 * MINUTE)
    assert room.state.ending == "abandoned"
    assert sorted(balances(room, players)) == [90, 110]
    assert not room.pings


@pytest.mark.parametrize(("clock", "patience"), [(60, 30 * MINUTE), (12 * HOUR, 55 * MINUTE)])
async def test_an_untouched_lobby_closes(room, clock, patience):
    (ann,) = await room.seat("Ann", clock=clock)
    await room.wait(patience - 6)
    assert room.state.stage == "lobby"
    await room.wait(6)
    assert room.table.labels == ["Rematch"]
    assert (await room.next_door().visit(ann).slash("rams new")).private
    assert room.query("SELECT count(*) FROM tables") == [(2,)]


async def test_a_forgotten_receipt_closes_a_russian_game_only_after_it_is_played_out(room):
    players = await russian(room, rules={"start": 10})
    await taps(room, "Pass")
    await room.wait(30 * MINUTE)
    assert room.state.ending == "idle"
    assert room.state.deal_number > 1
    assert sorted(balances(room, players)) == [90, 110]


async def test_walking_off_from_a_failing_bid_is_no_way_out(room):
    (ann,) = await room.seat("Ann")
    hands = ("7S 8S 9D 7C 8C", "AH KH QH JH 10H", "9S 10S AD 8D 9C")
    room.deck.stack(*hands, turned="7H", dealer=2)
    await ann.tap_table("Start")
    await taps(room, "Rams!, Confirm")
    await room.wait(30 * MINUTE)
    assert room.state.ending == "idle"
    assert room.state.sheet[0][room.state.host] == -15


@pytest.mark.parametrize(
    "look",
    [
        lambda ann: ann.tap_table("My hand"),
        lambda ann: ann.slash("rams table"),
        lambda ann: ann.tap("Rams!"),
    ],
    ids=["My hand", "/rams table", "a dialog"],
)
async def test_a_look_at_the_hand_keeps_a_table_open(room, look):
    ann = await solo(room)
    await room.wait(29 * MINUTE)
    await look(ann)
    await room.wait(29 * MINUTE)
    assert room.state.stage == "playing"
    await room.wait(MINUTE)
    assert room.state.ending == "idle"
