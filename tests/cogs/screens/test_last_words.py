"""What a hand says when time runs out, the player is gone, or the table closes."""

from tests.support.tables import (
    ALL_JOIN,
    RUSSIAN_HANDS,
    TRIO,
    end_by_admin,
    fold_deal,
    refused,
    russian,
    seated,
    seconds_until,
    swedish,
    taps,
)

DAY = 24 * 3600
ONE_TAKES_ALL = ("AH KH QH JH 10H", "7S 8S 9S 7C 8C", "AS KS 7D 8D 9D")


async def test_the_last_hand_counts_the_share_of_the_pot(room):
    ann, *_ = await swedish(room, deals=1, hands=ONE_TAKES_ALL)
    await taps(room, ALL_JOIN)
    while room.on_turn:
        await room.on_turn.tap(next(b.card for b in room.on_turn.hand.buttons if b.enabled))
    assert room.balance(ann) == 109
    assert "You · 100 → 105" in ann.hand.text
    assert "Pot shared: +4 → 109" in ann.hand.text
    assert "1\\. Ann · +9 · balance 109" in ann.hand.text


async def test_the_last_hand_names_the_winner_and_leads_to_one_rematch(room):
    ann, bo = await russian(room, deals=1)
    await ann.tap("Pass")
    assert "Bo · 20 points · 🏆 wins 20 markers" in ann.hand.text
    old_hand = ann.hand_id
    await ann.tap("Rematch")
    await bo.tap("Rematch")
    assert seated(room) == ["Ann", "Bo"]
    assert old_hand < room.table.id < ann.hand_id


async def test_a_player_who_left_sees_what_the_stand_in_lost(room):
    _, bo, *_ = await room.seat(*TRIO, "Dag")
    room.deck.first_dealer = 1
    await room.host.tap_table("Start")
    await bo.tap("Confirm", await bo.tap_table("Leave"))
    await fold_deal(room)
    assert "−5 as dealer" in bo.hand.text
    assert f"→ {room.balance(bo)}\nYou have left the table." in bo.hand.text


async def test_nobody_is_invited_back_to_a_table_that_closed_as_they_left(room):
    _, bo, _ = await swedish(room)
    await bo.tap_table("Leave")
    await bo.tap("Confirm", bo.messages[-1])
    await end_by_admin(room)
    assert "closed" in bo.hand.text
    assert "Sit down" not in bo.hand.text


async def test_a_newcomer_is_promised_no_deal_after_end(room):
    ann, *_ = await swedish(room)
    dag = room.member("Dag")
    await dag.tap_table("Sit down")
    await ann.confirm("End")
    assert "next deal" not in dag.hand.text + room.table.text
    assert "last deal" in dag.hand.text


async def test_a_player_is_told_that_their_time_ran_out(room):
    ann, bo, _ = await swedish(room)
    await room.wait(60)
    assert "time ran out" in ann.hand.text
    assert "time ran out" not in bo.hand.text


async def test_being_forgotten_earns_one_new_starting_balance_a_day(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    for _ in range(2):
        await ann.slash("rams new", game="russian", stake=50, deals=1)
        await bo.tap_table("Sit down")
        room.deck.stack(*RUSSIAN_HANDS, turned="7H", dealer=1)
        await ann.tap_table("Start")
        await ann.tap("Pass")
        await ann.tap("Confirm", await ann.slash("rams forget-me"))
    answer = await refused(room, ann.slash("rams new"), "practice")
    assert seconds_until(room, answer.raw) == DAY
    await room.wait(DAY)
    await ann.slash("rams new")
    assert room.balance(ann) == 100


async def test_the_rules_tell_this_tables_starting_score_and_call(room):
    ann, _ = await russian(room, rules={"aces": True, "party_call": "auto"})
    rules = await ann.rules()
    assert "from 100" in rules.text
    assert "Partiya" not in rules.text


async def test_the_bots_public_answers_bury_the_table_too(room):
    ann, *_ = await swedish(room)
    first = room.table.id
    for _ in range(8):
        await ann.slash("rams balance")
    await fold_deal(room)
    assert room.table.id != first


async def test_a_change_of_language_reaches_live_hands(room):
    ann, *_ = await swedish(room)
    await room.member("Admin", admin=True).slash("rams-admin settings", language="sv")
    assert "Gå med" in ann.hand.labels
