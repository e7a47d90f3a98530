"""A Swedish deal on screen."""

from tests.support.tables import (
    ALL_JOIN,
    EXTRA_HAND,
    SWEDISH_HANDS,
    SWEDISH_TRICKS,
    balances,
    figures,
    live_cards,
    swedish,
    taps,
)

PICTURES = True
ANNS_CARDS, EXTRA_CARDS = set(SWEDISH_HANDS[0].split()), set(EXTRA_HAND.split())


async def test_the_message_that_answered_sitting_down_becomes_the_hand(room):
    players = await swedish(room)
    for player, hand in zip(players, SWEDISH_HANDS, strict=True):
        assert [seen.cards for seen in player.messages] == [{*hand.split(), "7H"}]
    assert players[0].hand.choices == ["Join", "Fold", "Swap", "Rams!"]
    assert room.table.labels == ["My hand", "Sit down", "Menu"]
    assert room.table.cards == {"7H"}


async def test_the_hand_is_enough_to_play_from(room):
    ann, bo, _ = await swedish(room)
    await taps(room, ALL_JOIN)
    assert [button.card for button in ann.hand.card_buttons] == ["AH", "KH", "AS", "KS", "7D"]
    await taps(room, "AS")
    assert live_cards(bo.hand) == {"7S", "8S"}
    assert "follow" in bo.hand.text.lower()
    assert {"AS", "7H"} <= bo.hand.cards
    assert "<t:" in bo.hand.raw


async def test_a_finished_trick_stays_until_the_next_is_finished(room):
    await swedish(room)
    await taps(room, f"{ALL_JOIN}, AS, 7S, 9S, KS, 8S")
    assert room.table.cards == {"7H", "AS", "7S", "9S", "KS", "8S"}
    (line,) = (line for line in room.table.text.splitlines() if "[9S]" in line)
    assert "Ann" in line
    await taps(room, "10S")
    assert room.table.cards == {"7H", "KS", "8S", "10S"}


async def test_the_receipt_says_who_paid_what_and_the_table_rests(room):
    players = await swedish(room)
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert balances(room, players) == [104, 95, 96]
    receipt = room.table
    assert {4, -5, 104, 95, 96} <= set(figures(receipt.text))
    assert "no trick" in receipt.text
    assert "as dealer" in receipt.text
    assert {"8D", "KH", "8C"} <= receipt.cards
    ann, bo, cleo = (player.hand.text for player in players)
    assert ann == "You · 100 → 104\n-# +4 for 4 tricks"
    assert bo == "You · 100 → 95\n-# −5 no trick"
    assert cleo == "You · 100 → 96\n-# −5 as dealer · +1 for 1 trick"
    await room.wait(25 * 60)
    assert room.state.stage == "resting"

    await players[1].tap("Next deal")
    assert room.record["dealer"] == 0
    assert room.record["pot"] == 5
    assert any({4, -5, -4} <= set(figures(line)) for line in room.table.text.splitlines())


async def test_a_swap_binds_and_is_seen_by_nobody_else(room):
    ann, bo, _ = await swedish(room)
    await ann.tap("Swap")
    assert ann.hand.cards >= EXTRA_CARDS
    assert ann.hand.choices == ["Join", "Rams!"]
    await ann.tap("Join")
    assert bo.hand.choices == ["Join", "Fold", "Rams!"]
    assert not (room.table.cards | bo.hand.cards) & (ANNS_CARDS | EXTRA_CARDS)


async def test_an_open_swap_is_shown_to_all(room):
    _, bo, _ = await swedish(room, rules={"open_swap": True})
    await taps(room, "Swap, Join")
    assert room.table.cards >= ANNS_CARDS | EXTRA_CARDS
    assert bo.hand.cards >= ANNS_CARDS | EXTRA_CARDS


async def test_a_partial_swap_takes_the_toggled_cards_while_the_extra_hand_lasts(room):
    ann, bo, _ = await swedish(room, rules={"partial_swap": True})
    await taps(room, "7D, KS, AS, Swap")
    assert ann.hand.cards == {"AH", "KH", "AC", "KC", "QC", "7H"}
    await taps(room, "Join")
    assert "Swap" not in bo.hand.labels
    offered = ["Swap" in (await bo.tap(card)).labels for card in ("7S", "8S", "7C", "7S")]
    assert offered == [True, True, False, True]
    await bo.tap("Swap")
    assert bo.hand.cards == {"7S", "9H", "8C", "JC", "10C", "7H"}


async def test_toggling_all_five_is_the_whole_swap(room):
    await swedish(room, rules={"partial_swap": True})
    await taps(room, "AS, KS, AH, KH, 7D, Swap")
    assert room.record["moves"] == ["swap"]


async def test_a_bid_states_its_terms_and_can_be_taken_back(room):
    ann, *_ = await swedish(room)
    terms = await ann.tap("Rams!")
    assert figures(terms.text).count(15) == 2
    assert "Confirm" in terms.labels
    assert "Join" in (await ann.tap("Back")).labels
    assert room.record["moves"] == []


async def test_a_failed_bid_costs_what_it_said(room):
    players = await swedish(room)
    await taps(room, "Fold")
    assert figures((await players[1].tap("Rams!")).text).count(10) == 2
    await taps(room, "Confirm, 7S, 9S")
    assert balances(room, players) == [100, 90, 100]
    assert room.state.pot.markers == 10


async def test_a_bid_that_is_made_wins_what_it_said(room):
    players = await swedish(room, hands=("AH KH QH JH 10H", *SWEDISH_HANDS[1:]))
    await taps(room, "Rams!, Confirm")
    assert live_cards(players[1].hand) == set(SWEDISH_HANDS[1].split())
    await taps(room, "AH, 9H, 9C, KH, 7C, 8D, QH, 8C, AD, JH, 7S, 9S")
    assert balances(room, players) == [115, 95, 90]


async def test_a_bid_brings_those_who_folded_back_with_their_cards(room):
    ann, bo, _ = await swedish(room, rules={"rams_recalls_folded": True})
    await ann.tap("Fold")
    assert not live_cards(ann.hand)
    assert figures((await bo.tap("Rams!")).text).count(15) == 2
    await bo.tap("Confirm")
    assert live_cards(ann.hand) == ANNS_CARDS
