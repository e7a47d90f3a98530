"""The clock as members meet it: countdowns, pings, being away, and tables that close."""

import pytest

from tests.support.tables import TRIO, seconds_until, swedish, taps
from tests.support.trouble import HOUR, MINUTE


async def solo(room, **options):
    """Ann, on turn, against two computers."""
    players = await room.seat("Ann", markers=False, **options)
    room.deck.first_dealer = 2
    await players[0].tap_table("Start")
    return players[0]


async def test_one_ping_comes_with_fifteen_seconds_left_and_goes_with_the_turn(room):
    ann, *_ = await swedish(room, clock=30)
    assert seconds_until(room, room.table.raw) == seconds_until(room, ann.hand.raw) == 30
    await room.wait(9)
    assert not room.pings
    await room.wait(6)
    (ping,) = room.pings
    assert ping.pinged == [ann.id]
    assert ping.labels == ["My hand"]
    await room.wait(9)
    assert [seen.id for seen in room.pings] == [ping.id]
    assert room.record["moves"] == []
    await room.wait(6)
    assert room.record["moves"] == ["fold"]
    assert not room.pings
    assert seconds_until(room, room.table.raw) == pytest.approx(30, abs=1)


async def test_a_player_whose_hand_has_expired_is_pinged_at_once(room):
    ann, bo, cleo = await room.seat(*TRIO)
    await room.wait(15 * MINUTE)
    for guest in bo, cleo:  # A tap that renews no hand, so that the first deal does not wait.
        await guest.menu()
    room.deck.first_dealer = 2
    assert (await ann.tap_table("Start")).cards
    assert not room.pings
    await ann.tap("Join")
    (ping,) = room.pings
    assert ping.pinged == [bo.id]
    assert not (await ann.tap("My hand", ping)).cards & set(room.record["hands"][1].split())
    await bo.tap("Join", await bo.tap("My hand", ping))
    assert room.message(ping.id) is None


async def test_a_slow_game_pings_at_once_and_again_when_it_has_dealt_by_itself(room):
    ann, bo, cleo = await swedish(room, clock=12 * HOUR, thread=False)
    assert not room.pings  # Ann's turn began with her own Start.
    await ann.tap("Fold")
    (ping,) = room.pings
    assert ping.pinged == [bo.id]
    await room.wait(12 * HOUR - 6)
    assert [seen.id for seen in room.pings] == [ping.id]

    await room.wait(6 + MINUTE + 5)
    assert room.pings[0].pinged == [cleo.id]
    assert not any(request.path == "/users/@me/channels" for request in room.env.http_requests)


async def test_one_person_sees_no_clock_and_no_ping_until_a_newcomer_sits_down(room):
    ann = await solo(room)
    await room.wait(10 * MINUTE)
    assert "<t:" not in room.table.raw + ann.hand.raw
    assert not room.pings
    await room.member("Bo").tap_table("Sit down")
    assert seconds_until(room, ann.hand.raw) == 60


@pytest.mark.parametrize("where", ["hand", "table"])
async def test_a_player_who_is_away_is_shown_so_and_comes_back_with_a_tap(room, where):
    ann, *_ = await swedish(room, hands=("AS KS QS JS 7D", "7S 8S 9D 7C 8C", "9S 10S AD 8D 9C"))
    await taps(room, "Swap")
    await room.wait(MINUTE)
    await taps(room, "Join, Join")
    await room.wait(MINUTE)
    assert "away" in ann.hand.text
    assert "away" in room.table.text
    await (ann.tap(ann.hand.labels[0]) if where == "hand" else ann.tap_table("My hand"))
    await taps(room, "7C, 9C")
    assert room.on_turn is ann


async def test_an_untouched_lobby_closes_and_frees_its_seats(room):
    (ann,) = await room.seat("Ann")
    await room.wait(30 * MINUTE)
    assert room.table.labels == ["Rematch"]
    assert (await room.next_door().visit(ann).slash("rams new")).private
    assert room.query("SELECT count(*) FROM tables") == [(2,)]


async def test_a_look_at_the_hand_or_a_dialog_keeps_a_table_open(room):
    ann = await solo(room)
    await room.wait(20 * MINUTE)
    await ann.tap_table("My hand")
    await room.wait(20 * MINUTE)
    await ann.slash("rams table")
    await room.wait(20 * MINUTE)
    await ann.tap("Rams!")
    await room.wait(29 * MINUTE)
    assert room.state.stage == "playing"
    await room.wait(MINUTE)
    assert room.state.ending == "idle"
