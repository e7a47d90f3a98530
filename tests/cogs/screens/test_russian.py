"""A Russian game on screen."""

from tests.support.tables import (
    BOTH_KEEP,
    RUSSIAN_HANDS,
    RUSSIAN_TRICKS,
    balances,
    figures,
    live_cards,
    refused,
    russian,
    set_rules,
    taps,
)

PICTURES = True
ALL_FIVE = ("AH KH QH 10H AS", "7S 8S 9C 7C 8D")
FOUR_TRICKS = "AH, 7S, KH, 8S, QH, 9C, 10H, 7C"


async def last_call_is_due(room, **options):
    players = await russian(room, hands=ALL_FIVE, rules={"start": 5}, **options)
    await taps(room, f"{BOTH_KEEP}, {FOUR_TRICKS}")
    return players


def scores(room):
    return [seat.score for seat in room.state.seats]


async def test_toggled_cards_are_exchanged_in_private(room):
    ann, bo = await russian(room, stock="QS JS")
    assert ann.hand.choices == ["Keep", "Pass"]
    table = room.table
    await taps(room, "7C, AH, 7D, AH")
    assert room.table.parts == table.parts
    assert "To give up: [7D] [7C]" in ann.hand.text
    assert ann.hand.choices == ["Exchange"]  # Any other choice would throw the marks away.
    assert not any(b.label for b in ann.hand.card_buttons)  # A label would shift the row.
    await ann.tap("Exchange")
    assert ann.hand.cards == {"AH", "KH", "AS", "QS", "JS", "7H"}
    assert not (room.table.cards | bo.hand.cards) & {"7C", "7D", "QS", "JS"}
    assert "Pass" not in bo.hand.labels
    assert "dealer may not" in bo.hand.text


async def test_cards_toggled_while_waiting_stay_toggled(room):
    ann, bo = await russian(room)
    await bo.tap("7S")
    await ann.tap("Keep")
    await bo.tap("Exchange")
    assert room.record["moves"] == ["keep", "exchange 7S"]


async def test_no_more_can_be_exchanged_than_the_stock_holds(room):
    names = ("Ann", "Bo", "Cleo", "Dag", "Eva")
    ann, *_ = await room.seat(*names, game="russian")
    await ann.tap_table("Start")
    for _ in range(2):
        await taps(room, ", ".join(sorted(live_cards(room.awaited.hand))) + ", Exchange")
    assert "Exchange" not in room.awaited.hand.labels
    assert "stock" in room.awaited.hand.text


async def test_a_bound_card_is_locked_with_the_reason(room):
    ann, _ = await russian(room, rules={"mushka": True})
    assert live_cards(ann.hand) == {"AH", "KH", "7C", "7D"}
    assert ann.hand.choices == ["Keep"]
    assert "You must keep [AS]" in ann.hand.text


async def test_the_dealer_takes_the_turned_card_for_one_of_their_own(room):
    _, bo = await russian(room)
    await taps(room, "Keep, Keep")
    assert bo.hand.choices == ["Leave trump"]
    await taps(room, "AC, 7S, Take trump")
    assert {b.card for b in bo.hand.card_buttons} == {"7H", "8H", "9H", "AC", "AD"}
    assert room.table.cards == {"7H"}


async def test_a_hand_that_cannot_follow_must_trump(room):
    _, bo = await russian(room, hands=ALL_FIVE[::-1])
    await taps(room, f"{BOTH_KEEP}, 9C")
    assert live_cards(bo.hand) == {"AH", "KH", "QH", "10H"}
    assert "must play a trump" in bo.hand.text


async def test_the_jacks_of_a_pair_are_announced_as_they_fall(room):
    await russian(room, hands=("JH JD AS KS QS", "8H 7D 7S 8S 9S"))
    await taps(room, f"{BOTH_KEEP}, JH")
    assert "first" in room.table.text
    assert "second" not in room.table.text
    assert "JD" not in room.table.cards
    await taps(room, "8H, JD")
    assert "second" in room.table.text
    await taps(room, "7D, AS, 7S, KS, 8S")
    assert scores(room) == [15, 30]
    assert "jacks" in room.table.text


async def test_five_trumps_are_shown_and_end_the_deal(room):
    await russian(room, hands=("AH KH QH JH 10H", RUSSIAN_HANDS[1]))
    await taps(room, BOTH_KEEP)
    assert room.table.cards - {"7H"} == {"AH", "KH", "QH", "JH", "10H"}
    assert scores(room) == [20, 30]


async def test_the_score_sheet_carries_over_from_deal_to_deal(room):
    ann, _ = await russian(room)
    await taps(room, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    assert {-3, -2, 22, 23} <= set(figures(room.table.text))
    await ann.tap_table("Next deal")
    await taps(room, "Pass")
    sheet = [figures(line) for line in room.table.text.splitlines()]
    assert [25, 22, 17] in sheet
    assert [25, 23, 23] in sheet


async def test_passes_are_counted_from_deal_to_deal(room):
    ann, _, cleo, _ = await room.seat("Ann", "Bo", "Cleo", "Dag", game="russian")
    await set_rules(ann, no_third_pass=True)
    room.deck.first_dealer = 3
    await ann.tap_table("Start")
    for _ in range(2):
        await taps(room, "Pass, Pass, Pass")
        await ann.tap("Next deal")
    assert cleo.hand.choices == ["Keep"]
    assert "three deals" in cleo.hand.text


async def test_partiya_appears_when_the_score_comes_down_to_five(room):
    ann, bo = await russian(room, rules={"start": 6})
    await taps(room, BOTH_KEEP)
    assert "Partiya!" not in ann.hand.labels
    await taps(room, "AH, 8H")
    assert "Partiya!" in ann.hand.labels
    await taps(room, "KH")
    assert "Partiya!" in ann.hand.labels
    assert "Partiya!" not in bo.hand.labels
    await refused(room, ann.tap("Partiya!"), "too early")


async def test_after_the_fifth_trick_partiya_is_the_only_choice_and_wins_the_stakes(room):
    ann, bo = await last_call_is_due(room, stake=20)
    assert ann.hand.choices == ["Partiya!"]
    await ann.tap("Partiya!")
    assert balances(room, [ann, bo]) == [120, 80]
    assert room.table.labels == ["Rematch", "Play the daily", "Figures"]
    assert 40 in figures(room.table.text)


async def test_a_due_call_leaves_the_cards_live_and_playing_one_shows_it_as_missed(room):
    ann, _ = await russian(room, rules={"start": 5})
    await taps(room, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    room.deck.stack(*RUSSIAN_HANDS, turned="7H")
    await ann.tap("Next deal")
    await taps(room, f"{BOTH_KEEP}, 8H, AH, KH, 9H")
    assert "Partiya!" in ann.hand.labels
    assert live_cards(ann.hand) == {"AS", "7C", "7D"}
    await ann.tap("AS")
    assert "missed call" in room.table.text


async def test_partiya_is_good_for_the_whole_deal(room):
    ann, _ = await russian(room, hands=ALL_FIVE, rules={"start": 5})
    await taps(room, BOTH_KEEP)
    first_hand = ann.hand
    await taps(room, FOUR_TRICKS)
    await ann.tap_stale("Partiya!", first_hand)
    assert room.player_of(room.state.closing.winner) is ann


async def test_a_last_call_left_to_the_clock_is_shown_as_missed(room):
    await last_call_is_due(room)
    await room.wait(60)
    assert "missed call" in room.table.text


async def test_an_automatic_call_needs_no_button(room):
    ann, _ = await russian(room, hands=ALL_FIVE, rules={"start": 5, "party_call": "auto"})
    await taps(room, BOTH_KEEP)
    assert "Partiya!" not in ann.hand.labels
    await taps(room, FOUR_TRICKS)
    assert room.player_of(room.state.closing.winner) is ann


async def test_of_equal_scores_at_the_limit_the_first_in_order_wins(room):
    players = await russian(room, deals=2)
    await taps(room, "Pass")
    await players[0].tap("Next deal")
    await taps(room, "Pass")
    assert scores(room) == [20, 20]
    assert room.record["dealer"] == 0
    assert balances(room, players) == [90, 110]
    assert "Of equal scores" in room.table.text


async def test_a_deal_that_is_won_as_it_is_dealt_closes_the_table(room):
    hands = (RUSSIAN_HANDS[0], "JH JD JS JC 6S")
    players = await russian(room, hands=hands, rules={"four_jacks": True})
    assert balances(room, players) == [90, 110]
    assert room.table.cards - {"7H"} == {"JH", "JD", "JS", "JC"}
    assert all("Bo" in player.hand.text and "🏆" in player.hand.text for player in players)
