"""Discord is slow, fails, or loses an answer."""

import asyncio
import re

import pytest

from tests.support.fake_discord import DROPPED
from tests.support.host import eventually
from tests.support.party import Party, offered

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

TROUBLES = [
    pytest.param(lambda faults, route: faults.throttle(route), id="429"),
    pytest.param(lambda faults, route: faults.throttle(route, is_global=True), id="global 429"),
    pytest.param(lambda faults, route: faults.fail(route, 503), id="503"),
    pytest.param(lambda faults, route: faults.drop(route, after=True), id="answer lost"),
    pytest.param(lambda faults, route: faults.drop(route), id="dropped"),
    pytest.param(lambda faults, route: faults.fail(route, 500), id="500"),
    pytest.param(lambda faults, route: faults.fail(route, 500, after=True), id="500 yet done"),
]


async def assert_settled_once_and_shown(party):
    table = await party.until_shown("next_deal")
    hands = [hand for user in party.users for hand in party.channel.private(user)]
    await eventually(lambda: all(offered(hand, "deal_again") for hand in hands))
    await eventually(lambda: not party.state.pauses and party.channel.public == [table])
    assert len(hands) == 3
    assert len(party.payments) == 1 + 3  # The ante, and each player's tricks or penalty.


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_a_settlement_is_paid_once_and_shown_to_all_in_spite_of(party, trouble):
    await party.start()
    last = await party.play_to_the_brink()
    faults = [trouble(party.fake.faults, r) for r in ("callback", "edit", "edit_original")]
    await party.tap(last).answered()
    await assert_settled_once_and_shown(party)
    assert [fault.hits for fault in faults] == [1, 1, 1]


async def test_a_table_opens_and_settles_while_discord_takes_two_seconds(party):
    await party.start()
    last = await party.play_to_the_brink()
    party.fake.faults.slow("*", 2)
    elsewhere = Party(party.host)
    opening = party.fake.slash(elsewhere.users[0], elsewhere.channel, "rams new")
    await asyncio.gather(party.tap(last), opening)
    await assert_settled_once_and_shown(party)
    await eventually(lambda: len(elsewhere.tables) == 1 and "a seat" in opening.message.text)


async def test_a_move_whose_answer_comes_too_late_is_still_drawn(party):
    await party.start()
    last = await party.play_to_the_brink()
    party.fake.faults.refuse("callback", 10062)
    party.tap(last)
    await assert_settled_once_and_shown(party)


async def test_a_post_whose_answer_is_lost_makes_no_second_table(party):
    ann, bo, _ = party.users
    party.fake.faults.drop("send", after=True, times=None)
    await party.fake.slash(ann, party.channel, "rams new")
    table = await party.until_shown("sit")
    await party.tap_table(bo, "sit")
    party.fake.faults.clear()
    await eventually(lambda: party.message_id)
    assert party.channel.public == [table]
    await eventually(lambda: "Bo" in table.text)
    assert party.fake.traffic.count("send", DROPPED)


async def test_a_hand_whose_arrival_is_not_confirmed_stays_in_use(party):
    await party.start()
    player = (await party.choice()).user
    party.fake.faults.drop("callback", after=True)
    hand = (await party.tap_table(player, "hand")).message
    await eventually(lambda: party.channel.private(player) == [hand])
    await party.play_deal()
    await assert_settled_once_and_shown(party)
    assert not hand.deleted


async def test_a_tap_that_another_process_has_answered_never_puts_a_hand_on_the_table(party):
    await party.start()
    table, traffic = party.shown("hand"), party.fake.traffic
    tap = party.tap_table(party.users[0], "hand")
    tap.answer(6, {}, {})  # A deferred update, which makes the table this tap's original.
    await eventually(lambda: traffic.count("get_original"))
    await party.play_deal()
    assert await party.until_shown("next_deal") is table
    assert not any(tap.token in each.path for each in traffic.requests if "edit" in each.route)


async def test_a_player_whose_token_has_died_is_pinged_at_once(party):
    await party.start()
    party.fake.expire_tokens()
    while not party.pings:
        mover = await party.choice()
        await party.tap(mover)
        await eventually(lambda: party.pings or party.choices())
    awaited = party.user_of(party.state.turn.player)
    assert party.pings[0].text.startswith(f"<@{awaited.id}>")
    assert party.fake.traffic.count("edit_original", 401) <= 2


async def test_changes_made_during_a_slow_edit_are_drawn_by_one_more(party):
    await party.gather(deals=1)
    [table] = party.tables
    await eventually(lambda: "Cleo" in table.text)
    edits, gate = table.edits, party.fake.faults.hold("edit")
    for name in "Dag", "Eva", "Finn":
        await party.tap_table(party.fake.user(name), "sit")
    gate.set()
    await eventually(lambda: "Finn" in table.text)
    assert table.edits - edits <= 2


async def test_an_archived_thread_is_reopened_by_a_new_table_message(party):
    party.channel = party.channel.thread()
    await party.start()
    [old] = party.tables
    party.channel.archive()
    await party.tap(await party.choice())
    await eventually(lambda: old.deleted)
    assert (len(party.tables), party.channel.archived) == (1, False)
    await party.play_deal()
    await assert_settled_once_and_shown(party)


async def test_a_locked_thread_stops_the_clock_and_the_requests_until_it_is_opened(party):
    party.channel = party.channel.thread()
    await party.start()
    party.channel.lock()
    await party.tap(await party.choice())
    await eventually(lambda: party.state.pauses)
    await party.play_deal()
    assert party.fake.traffic.count(status=403) == 1
    party.channel.reopen()
    await assert_settled_once_and_shown(party)


async def test_a_thread_whose_parent_is_deleted_is_played_out(party):
    party.channel = party.channel.thread()
    await party.start()
    party.channel.parent.delete()
    await eventually(lambda: party.state.ending == "unreachable")
    assert party.deal.finished


async def test_the_debug_log_names_table_and_deal_but_no_card_or_token(party):
    await party.start()
    last = await party.play_to_the_brink()
    party.fake.faults.drop("callback")
    party.fake.faults.refuse("edit_original", 50027)
    party.fake.faults.drop("edit")
    await party.tap(last)
    await party.until_shown("next_deal")
    log, table = party.host.log, party.state.id
    for line in "deal 1: MakeMove", "deal 1 settled", "was not redrawn":
        assert f"Table {table} {line}" in log
    assert party.fake.token not in log
    assert not any(token in log for token in party.fake.world.interactions)
    assert not re.search(r"\b(10|[2-9JQKA])[CDHS]\b|[♣♦♥♠]|Card\b|rams:", log)


async def test_a_refusal_is_shown_in_private_after_a_public_deferral(party):
    await party.gather()
    party.users[0].name = "Anna"  # Saving the new name waits for the lock.
    with party.host.database_locked():
        asks = [
            party.fake.slash(party.users[0], party.channel, "rams balance", season=99)
            for _ in "abc"
        ]
        await asyncio.gather(*asks)
    assert "thinking" in {each.how for each in asks}

    def refusals():
        private = party.channel.private(party.users[0])
        return [message for message in private if "no such season" in message.text]

    await eventually(lambda: len(refusals()) == len(asks))
    await eventually(lambda: party.channel.public == party.tables)


async def test_after_a_ban_nothing_is_tried_again_before_its_time(party):
    await party.start()
    choice, ban = await party.choice(), party.fake.faults.ban("callback", 2)
    party.fake.traffic.clear()
    party.tap(choice)
    await eventually(lambda: party.fake.traffic.count("edit"))
    first, *later = party.fake.traffic.requests
    assert (ban.hits, party.fake.traffic.count("callback")) == (1, 1)
    assert min(request.at for request in later) - first.at >= 2
