"""What a family needs to find on the screens, with no manual at hand."""

import pytest

from tests.support.tables import BOTH_KEEP, RUSSIAN_TRICKS, balances, russian, swedish, taps


@pytest.mark.parametrize("played", [BOTH_KEEP, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}"])
async def test_the_host_ends_a_russian_game_and_computers_play_it_out_for_the_stakes(room, played):
    ann, bo = await russian(room)
    await taps(room, played)
    question = await ann.tap_table("End")
    assert "Computers play the rest at once" in question.text
    assert not room.state.is_over
    await ann.tap("Confirm", question)
    await room.wait(30)
    assert "The host ended the evening.\nComputers played the rest" in room.table.text
    assert room.state.deal_number > 1, "a lead after one deal does not win"
    assert sorted(balances(room, [ann, bo])) == [90, 110]


async def test_only_the_host_can_end_a_russian_game(room):
    ann, bo = await russian(room)
    assert "End" not in (await bo.menu()).labels
    await ann.tap("Bo", await ann.tap_table("Hand over"))
    assert "End" in (await bo.menu()).labels
    assert "End" not in (await ann.menu()).labels


async def test_a_latecomers_menu_says_why_there_is_no_seat(room):
    ann, _ = await russian(room)
    menu = await room.member("Cleo").menu()
    assert "its seats are fixed" in menu.text
    assert "New table" in menu.labels
    assert "its seats are fixed" not in (await ann.menu()).text


async def test_between_deals_the_table_says_for_whom_a_computer_plays(room):
    _, bo = await russian(room)
    await taps(room, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    assert "A computer plays" not in room.table.text
    await bo.confirm("Leave")
    assert "A computer plays for Bo." in room.table.text


async def test_a_lobby_counts_only_empty_seats_as_free(room):
    (ann,) = await room.seat("Ann")
    await ann.tap_table("Add computer")
    assert "4 seats are free" in room.table.text
    for _ in range(4):
        await ann.tap_table("Add computer")
    assert "free" not in room.table.text
    assert "A computer gives its seat" in room.table.text
    await room.member("Bo").tap_table("Sit down")
    assert "Bo" in room.table.text


async def test_the_way_to_cards_in_words_is_told_until_they_are_on(room):
    (ann,) = await room.seat("Ann")
    assert "Screen reader?" in (await ann.slash("rams help")).text
    assert "Screen reader?" in ann.hand.text
    await ann.prefer("cards_in_words")
    assert "Screen reader?" not in (await ann.slash("rams table")).text


async def test_in_words_a_trick_names_each_player_and_then_their_card(room):
    _, bo, _ = await swedish(room)
    await bo.prefer("cards_in_words")
    await taps(room, "Join, Join, Join, AS")
    assert "Ann: ace of spades · went first\nYou: yet to play\nCleo: yet to play" in bo.hand.text


async def test_in_words_a_score_is_called_points(room):
    _, bo = await russian(room)
    await bo.prefer("cards_in_words")
    await taps(room, f"{BOTH_KEEP}, AH")
    assert "Ann, 25 points: ace of hearts" in bo.hand.text
