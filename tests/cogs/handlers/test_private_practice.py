"""`/rams practice`: a whole game in one private message."""

import re
from collections import Counter

import pytest

from bot.storage.tables.tables import load as load_table
from engine.record import from_record
from tests.support.database import tamper, traces
from tests.support.members import choose_preset, forge, forget
from tests.support.private_play import in_dm, play_hand, record_of
from tests.support.screen_limits import assert_fits
from tests.support.secrecy import cards_in, knowledge
from tests.support.tables import requests, swedish
from tests.support.trouble import DAY, deny, let_weeks_pass


@pytest.fixture
def ann(room):
    return room.member("Ann")


@pytest.mark.parametrize(
    ("game", "level", "players"), [("swedish", "expert", 6), ("russian", "easy", 2)]
)
async def test_a_whole_game_takes_one_message_and_one_request_a_tap(
    room, ann, game, level, players
):
    first = await ann.slash("rams practice", game=game, level=level, players=players)
    taps = receipts = 0

    def look():
        nonlocal taps, receipts
        taps += 1
        receipts += bool(ann.hand.attachments)
        public, held = knowledge(record_of(room))
        assert cards_in(ann.hand.parts) <= public | held[0]
        assert_fits(room.stored(first.id).components)

    with requests(room) as made:
        while "Rematch" not in ann.hand.labels:
            await play_hand(ann, taps, look)
            if "Next deal" in ann.hand.labels:
                await ann.tap("Next deal")
                look()
    kinds = Counter(request.path.rpartition("/")[2] for request in made)
    assert kinds == {"callback": taps, "@original": receipts}  # A picture follows its answer.
    assert [seen.id for seen in ann.messages] == [first.id]
    assert room.messages() == []
    assert ann.hand.attachments
    assert room.query("SELECT kind, balance FROM accounts") == [("house", 0)]
    await ann.tap("Rematch")
    assert len(record_of(room)["hands"]) == players
    assert "deal 1" in ann.hand.text


async def test_running_out_of_markers_is_said_and_the_result_accounts_for_the_loan(room, ann):
    await ann.slash("rams practice", level="plain")
    loans = []
    while "Rematch" not in (labels := ann.hand.labels):
        if "Next deal" in labels:
            left = from_record(record_of(room)).scores[0]
            said = re.findall(r"Ann has too few markers, and borrows (\d+)", ann.hand.text)
            assert said == ([str(100 - left)] if left < 10 else [])
            loans += map(int, said)
            await ann.tap("Next deal")
        elif "Rams!" in labels:
            await ann.tap("Rams!")
            await ann.press(ann.hand.offers("move"), ann.hand)
        else:
            await play_hand(ann)
    ((state,),) = room.query("SELECT state FROM private_games")
    held = load_table(state).seats[0].score
    assert loans
    total = held - 100 - sum(loans)
    assert f"Ann · −{-total} · after repaying a loan of {sum(loans)}" in ann.hand.text


async def test_the_answer_shows_what_each_computer_did(room, ann):
    hands = "AS KS 7C 7D 8D", "AH KH QS 9S AC", "QH JH 10H 8S AD"
    room.deck.stack(*hands, turned="7H", stock="8C 9C 10C JC QC", dealer=2)
    await ann.slash("rams practice", players=3)
    await ann.tap("Join")
    assert "▶️ You\n▫️ Beaver 🤖\n▫️ Moose 🤖" in ann.hand.text  # Both are in.
    await ann.tap("AS")
    assert "Last trick `A♠︎` `9♠︎` `8♠︎` → Ann" in ann.hand.text
    assert "You · 1 trick" in ann.hand.text
    assert "💡" in (await ann.tap("Hint")).text


async def test_it_goes_on_where_it_was_left_with_no_clock_and_takes_no_table(room, ann):
    await swedish(room, names=("Bo", "Cleo", "Dag"))
    hand = await ann.slash("rams practice", game="russian")
    await room.wait(20 * DAY)
    await room.restart()
    assert (await ann.slash("rams practice")).parts == hand.parts
    await ann.tap("Keep", hand)
    assert "keep" in record_of(room)["moves"]


async def test_other_terms_replace_an_unfinished_game_only_when_that_is_chosen(room, ann):
    hand = await ann.slash("rams practice")
    assert "3 to 6" in (await ann.slash("rams practice", players=2)).text
    await ann.tap("Go on", await ann.slash("rams practice", players=5))
    assert ann.hand.parts == hand.parts
    await ann.tap("New game", await ann.slash("rams practice", players=5))
    assert len(record_of(room)["hands"]) == 5
    assert (await ann.tap("Rules", hand)).labels == ["Practice"]


async def test_a_double_tap_moves_once(room, ann):
    room.deck.first_dealer = 3
    hand = await ann.slash("rams practice")
    await ann.tap("Join")
    moves = record_of(room)["moves"]
    assert "already made" in (await ann.tap_stale("Join", hand)).text
    assert record_of(room)["moves"] == moves


async def test_nobody_else_reaches_it_and_nor_does_its_player_from_elsewhere(room, ann):
    button = (await ann.slash("rams practice")).offers("move")
    for stranger in room.member("Bo"), in_dm(ann):
        assert not (await forge(stranger, button.custom_id)).cards


async def test_it_needs_no_permission_in_the_channel(room, ann):
    await deny(room, "send_messages", "attach_files")
    await ann.slash("rams practice")
    await play_hand(ann)
    assert "Next deal" in ann.hand.labels
    assert ann.hand.attachments == []


async def test_a_direct_message_offers_practice_keeps_it_apart_and_erases_it(room, ann):
    await ann.slash("rams practice", game="russian")
    alone = in_dm(ann)
    refusal = await alone.slash("rams balance")
    assert "only in a server" in refusal.text
    await alone.tap("Practice", refusal)
    await play_hand(alone)
    assert "Review" in (await alone.tap("Review")).text
    assert room.query("SELECT * FROM servers") == []

    assert "direct messages are erased" in (await forget(alone)).text
    assert room.query("SELECT game FROM private_games") == [("russian",)]
    assert "Nothing is stored" in (await alone.slash("rams forget-me")).text
    await forget(ann)
    assert traces(room, ann.id) == []


async def test_cards_in_words_chosen_in_a_server_hold_in_a_direct_message(ann):
    alone = in_dm(ann)
    assert re.search("[♣♦♥♠]", (await alone.slash("rams practice")).text)
    await ann.prefer("cards_in_words")
    assert not re.search("[♣♦♥♠]", (await alone.slash("rams practice")).text)


async def test_it_is_kept_for_thirty_days_after_its_last_tap(room, ann):
    await ann.slash("rams practice")
    await let_weeks_pass(room, 29 * DAY)
    assert record_of(room)
    await room.wait(2 * DAY)
    assert room.query("SELECT id FROM private_games UNION SELECT id FROM private_players") == []


@pytest.mark.parametrize(
    "change",
    ["record = 'x'", "state = json_set(state, '$.lineup', json('[1]'))"],
)
async def test_a_damaged_game_gives_way_to_a_new_one(room, ann, errors_logged, change):
    await ann.slash("rams practice")
    tamper(room.settings.database, f"UPDATE private_games SET {change}")
    await ann.tap("Practice", await ann.tap("Rules"))
    assert ann.hand.cards
    assert "is damaged" in errors_logged[0]
    errors_logged.clear()


async def test_the_first_turn_names_the_servers_house_rules(room, ann, admin):
    assert "House rules" not in (await ann.slash("rams practice", game="swedish")).text
    await choose_preset(admin, "russian", "mushka")
    assert "House rules: Mushka" in (await ann.slash("rams practice", game="russian")).text


async def test_the_first_turn_offers_the_guide_in_the_row_of_the_rules(room, ann):
    hand = await ann.slash("rams practice")
    last_row = [part for part in hand.parts if part["type"] == 1][-1]
    assert [each["label"] for each in last_row["components"]] == ["Hint", "Rules", "Learn to play"]
    assert (await ann.tap("Rams!")).labels == ["Back", "Confirm"]
