"""Whole evenings by buttons alone, with every message and request watched for hidden cards."""

from collections import defaultdict
from itertools import product

import pytest

from tests.support.autoplay import play_deal, play_out
from tests.support.secrecy import Watch
from tests.support.tables import balances, set_rules, swedish, taps

PICTURES = True
NAMES = ("Ann", "Bo", "Cleo", "Dag", "Eva", "Finn")


async def play_watched(room, *, restarts=False, **options):
    watch, button_sets = Watch(room), defaultdict(set)

    async def after_move():
        watch.check()
        table = room.state
        moment = table.stage, table.deal_number == table.options.deals  # Then nobody can sit down.
        button_sets[moment].add(tuple(b.custom_id for b in room.table.buttons))
        if restarts:
            await room.restart()
            watch.check()

    await play_out(room, after_move=after_move, **options)
    assert watch.private_cards_seen
    assert all(len(sets) == 1 for sets in button_sets.values()), button_sets
    assert not room.pings


def assert_settled(room):
    assert room.query("SELECT sum(balance) FROM accounts") == [(0,)]
    assert room.query("SELECT balance FROM accounts WHERE kind = 'pot'") == [(0,)]


@pytest.mark.parametrize(
    ("people", "restarts"),
    [
        (1, False),
        (3, False),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [(3, True), (6, False)]),
    ],
)
async def test_a_swedish_evening_runs_its_twelve_deals(room, people, restarts):
    players = await room.seat(*NAMES[:people])
    await play_watched(room, restarts=restarts, avoid=["rams"] if people == 6 else [])

    assert room.query("SELECT count(*) FROM deals") == [(12,)]
    assert room.state.ending == "played_out"
    assert_settled(room)
    state = room.state
    for player, account in zip(players, state.people, strict=True):
        won = sum(deal[account] for deal in state.sheet)
        won += sum(each.net(account) for each in state.share_outs)
        assert room.balance(player) == 100 + won
    assert len(room.table.attachments) == 2


@pytest.mark.parametrize(
    ("people", "preset", "start", "restarts"),
    [
        (2, "Classic", 10, False),
        (1, "Classic", 10, False),
        pytest.param(2, "Mushka", 15, True, marks=pytest.mark.slow),
        pytest.param(2, "Aces", None, False, marks=pytest.mark.slow),
        pytest.param(5, "Classic", 5, False, marks=pytest.mark.slow),
        pytest.param(5, "Mushka", 10, False, marks=pytest.mark.slow),
        pytest.param(5, "Aces", 50, False, marks=pytest.mark.slow),
        pytest.param(2, "Mushka", None, True, marks=pytest.mark.slow),
        pytest.param(5, "Classic", None, False, marks=pytest.mark.slow),
        pytest.param(5, "Mushka", None, False, marks=pytest.mark.slow),
        pytest.param(5, "Aces", None, False, marks=pytest.mark.slow),
    ],
)
async def test_a_russian_game_is_played_to_a_winner(room, people, preset, start, restarts):
    players = await room.seat(*NAMES[:people], game="russian")
    await set_rules(players[0], preset, **{"start": start} if start else {})
    await play_watched(room, restarts=restarts)

    assert room.state.ending == "won"
    assert_settled(room)
    winner, prize = room.player_of(room.state.closing.winner), 10 * max(people, 2)
    assert balances(room, players) == [90 + prize * (player is winner) for player in players]


async def test_open_and_partial_swaps_show_no_more_than_they_should(room):
    ann, *_ = await room.seat(*NAMES[:4], deals=2)
    await set_rules(ann, "Beginners")
    await play_watched(room, avoid=["fold", "join"])
    records = room.query("SELECT record FROM deals")
    assert any('"swap ' in record for (record,) in records)


async def test_a_deal_reveals_nothing_when_it_is_over(room):
    await swedish(room)
    watch = Watch(room)
    await taps(room, "Swap, Join, Fold")
    await play_deal(room, after_move=watch.check, avoid=["fold"])
    assert not room.table.cards & {"AS", "KS", "AH", "KH", "7D", "7S", "8S", "9H", "7C", "8C"}


async def test_the_watch_notices_a_hidden_card_in_any_form(room):
    leaks = [
        {"type": 10, "content": "a\n`10♠︎`"},
        {"type": 10, "content": "<:10S_en1:1>"},
        {"type": 2, "custom_id": "rams:move:3:1:0:play 10S"},
        {"type": 2, "custom_id": "rams:hand:3", "emoji": {"name": "AC_en1"}},
    ]
    ann, *_ = await swedish(room)
    Watch(room).check()
    for message, leak in product([ann.hand, room.table], leaks):
        parts = room.stored(message.id).components
        parts.append(leak)
        with pytest.raises(AssertionError, match="shown to"):
            Watch(room).check()
        parts.pop()


async def test_the_watch_notices_a_card_in_a_request_whose_message_is_gone(room):
    await swedish(room)
    watch = Watch(room)
    message = await room.env.bot.get_channel(room.channel.id).send("Cleo holds 10S")
    await message.delete()
    with pytest.raises(AssertionError, match="shown to everybody"):
        watch.check()
