"""Taps that arrive together."""

import asyncio

import pytest

from bot.domain.tables.table import Stage
from tests.support.host import eventually
from tests.support.party import Party, offered

pytestmark = pytest.mark.asyncio(loop_scope="module")


def settlements(party):
    return party.host.query("SELECT number FROM deals WHERE table_id = ?", party.state.id)


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_a_double_tap_makes_one_move(party, game):
    await party.start(game=game)
    choice = await party.choice()
    await asyncio.gather(party.tap(choice), party.tap(choice))
    assert party.deal.moves == (choice.move,)
    await party.play_deal()


async def test_a_double_tap_on_the_last_card_pays_once(party):
    await party.start()
    last = await party.play_to_the_brink()
    await asyncio.gather(party.tap(last), party.tap(last))
    reasons = [reason for *_, reason in party.payments]
    assert settlements(party) == [(1,)]
    assert (reasons.count("ante"), len(reasons)) == (1, 1 + 3)
    assert sum(amount for *_, amount, reason in party.payments if reason == "tricks") == 5


async def test_an_event_that_discord_repeats_is_acted_on_once(party):
    party.fake.gateway.repeat_events = True
    await party.gather()
    settings = await party.tap_table(party.users[0], "table_settings")
    await party.fake.click(party.users[0], settings.message, "Add computer")
    await party.tap_table(party.users[0], "start")
    assert len(party.state.seats) == 4
    await eventually(lambda: [len(party.channel.private(u)) for u in party.users] == [1, 1, 1])
    assert party.fake.traffic.failures == []


async def test_of_two_players_tapping_at_once_each_moves_only_on_their_own_turn(party):
    await party.start()
    first, deal = await party.choice(), party.deal
    last = party.user_of(party.state.lineup[deal.setup.dealer])
    [hand] = party.channel.private(last)
    await eventually(lambda: hand.button("Fold"))
    await asyncio.gather(party.fake.click(last, hand, "Fold"), party.tap(first))
    assert party.deal.moves == (first.move,)
    assert "not your turn" in hand.text


async def test_of_two_members_taking_the_last_seat_one_is_told_that_it_is_gone(party):
    await party.gather()
    most = party.state.options.rules.seats[-1]
    guests = [party.fake.user(f"Guest {n}") for n in range(most - len(party.users) + 1)]
    taps = await asyncio.gather(*(party.tap_table(guest, "sit") for guest in guests))
    assert len(party.state.seats) == most
    assert sum("table is full" in tap.message.text for tap in taps) == 1


async def test_a_hand_from_an_earlier_deal_moves_nothing_and_shows_the_present_one(party):
    await party.start()
    old = await party.choice()
    await party.play_deal()
    await party.until_shown("next_deal")
    await party.tap_table(party.users[0], "next_deal")
    while (choice := await party.choice()).user is not old.user:
        await party.tap(choice)
    moves = party.deal.moves
    await party.tap(old)
    assert party.deal.moves == moves
    assert "deal that is over" in old.hand.text
    assert choice.custom_id in offered(old.hand, "move")


async def test_start_pressed_twice_takes_one_stake_and_deals_once(party):
    await party.gather(game="russian", stake=10)
    host = party.users[0]
    await asyncio.gather(party.tap_table(host, "start"), party.tap_table(host, "start"))
    assert [payment[2:] for payment in party.payments] == [(10, "stake")] * 3
    assert party.state.deal_number == 1
    assert "already started" in party.channel.private(host)[-1].text


async def test_next_deal_pressed_by_everybody_deals_once(party):
    await party.start()
    await party.play_deal()
    await party.until_shown("next_deal")
    await asyncio.gather(*(party.tap_table(user, "next_deal") for user in party.users))
    assert (party.state.stage, party.state.deal_number) == (Stage.PLAYING, 2)
    assert [reason for *_, reason in party.payments].count("ante") == 2


async def test_two_new_tables_at_once_make_one(party):
    commands = [party.fake.slash(user, party.channel, "rams new") for user in party.users[:2]]
    await asyncio.gather(*commands)
    await eventually(lambda: party.message_id)
    assert len(party.channel.public) == len(party.state.seats) == 1
    assert sum("already has a table" in each.message.text for each in commands) == 1


async def test_a_member_sitting_down_at_two_tables_at_once_gets_one_seat(party):
    next_door = Party(party.host, party.channel.guild.channel(), ["Dag"])
    await asyncio.gather(party.gather(), next_door.gather())
    eva = party.fake.user("Eva")
    taps = await asyncio.gather(party.tap_table(eva, "sit"), next_door.tap_table(eva, "sit"))
    assert len(party.state.seats) + len(next_door.state.seats) == 3 + 1 + 1
    assert sum("already play for markers" in tap.message.text for tap in taps) == 1
    sql = "SELECT balance FROM accounts JOIN members ON account = id WHERE user_id = ?"
    assert party.host.query(sql, eva.id) == [(100,)]


async def test_my_hand_pressed_twice_leaves_one_hand_that_is_kept_up_to_date(party):
    await party.start()
    ann = party.users[0]
    await asyncio.gather(party.tap_table(ann, "hand"), party.tap_table(ann, "hand"))
    await eventually(lambda: len(party.channel.private(ann)) == 1)
    await party.play_deal()
    await eventually(lambda: offered(party.channel.private(ann)[0], "deal_again"))
