"""Costs are stated before the tap, and no message outlives its truth."""

import pytest

from tests.support.members import forget
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_TRICKS,
    fold_deal,
    refused,
    russian,
    seated,
    swedish,
    taps,
)
from tests.support.trouble import deny

PICTURES = True


async def test_each_choice_says_what_it_costs_and_rules_out(room):
    ann, *_ = await swedish(room)
    for terms in "Win none, and you pay 5", "Then you can't fold", "Win 15, or pay 15":
        assert terms in ann.hand.text


async def test_marking_cards_moves_no_button_and_disables_what_would_drop_them(room):
    ann, *_ = await swedish(room, rules={"partial_swap": True})
    layout = [(button.card, button.label) for button in ann.hand.buttons]
    await taps(room, "7D, KS")
    assert [(button.card, button.label) for button in ann.hand.buttons] == layout
    assert ann.hand.choices == ["Swap"]


async def test_end_is_asked_about_and_back_changes_nothing(room):
    ann, *_ = await swedish(room)
    await fold_deal(room)
    question = await refused(room, ann.tap_table("End"), "can't be undone")
    assert question.labels == ["Back", "Confirm"]
    assert "shared: Bo −1, Cleo +3, Ann −2. First, those yet to deal pay 5." in question.text
    await ann.tap("Back", question)
    assert room.state.stage == "resting"
    assert room.message(question.id) is None


@pytest.mark.parametrize("markers", [False, True])
async def test_somebody_alone_in_a_russian_game_is_told_that_leaving_is_final(room, markers):
    (ann,) = await room.seat("Ann", game="russian", markers=markers)
    await ann.tap_table("Start")
    await refused(room, ann.tap_table("Leave"), "This is final")


async def test_the_cost_of_leaving_between_deals_is_the_one_that_was_stated(room):
    ann, *_ = await swedish(room)
    await fold_deal(room)
    await ann.tap("Confirm", await refused(room, ann.tap_table("Leave"), "Ann −2"))
    assert room.balance(ann) == 98


@pytest.mark.parametrize("command", ["rams new", "rams forget-me"])
async def test_a_seat_in_a_hidden_channel_is_given_up_from_the_refusal(room, command):
    _, bo = await room.seat("Ann", "Bo", clock=43200, thread=False, markers=True)
    await deny(room, "view_channel", member=bo)
    bo = room.next_door().visit(bo)
    assert "You have left" in (await bo.tap("Leave", await bo.slash(command))).text
    assert seated(room) == ["Ann"]
    await forget(bo)
    assert room.query("SELECT name FROM members") == [("Ann",)]


async def test_coming_back_leaves_no_word_of_having_left(room):
    _, bo, _ = await swedish(room)
    await bo.confirm("Leave")
    await bo.tap("I'm back")
    (hand,) = bo.messages
    assert "away" not in hand.text
    assert "left" not in hand.text


async def test_a_fold_by_the_clock_is_shown_as_that(room):
    await swedish(room)
    await taps(room, "Fold")
    await room.wait(60)
    assert "Bo · 100 · folded · ⏰ time ran out" in room.table.text
    assert "Ann · 100 · folded\n" in room.table.text


async def test_a_slow_reader_gets_the_receipt_back_and_it_stays(room):
    ann, bo, _ = await swedish(room)
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    await ann.tap("Next deal")
    receipt = await bo.tap_table("Last deal")
    assert "Bo · 100 → 95" in receipt.text
    assert receipt.attachments
    await fold_deal(room)
    assert room.message(receipt.id).text == receipt.text
    assert (await room.member("Zoe").tap_table("Next deal")).private


async def test_with_open_swaps_ones_own_cards_are_captioned(room):
    *_, cleo = await swedish(room, rules={"open_swap": True})
    await taps(room, "Swap, Join, Join")
    caption, cards = cleo.hand.text.partition("Your cards")[2].splitlines()[:2]
    assert "markers" in caption
    assert cards == "# [10S] [9S] [AD] [8D] [9C]"


async def test_a_pair_of_jacks_is_marked_in_the_hand_and_named_by_suits_in_the_rules(room):
    ann, _ = await russian(room, hands=("JH JD AS 7C 7D", "8H 9H 7S AC AD"))
    assert "[JH] [JD] pair of jacks" in ann.hand.text.replace("[JD] [JH]", "[JH] [JD]")
    hand = ann.hand
    rules = await ann.tap_table("Rules")
    assert "the highest of the first suit takes the trick" in rules.text
    assert "hearts with diamonds" in (await ann.tap("Details", rules)).text
    await ann.tap("Done", room.message(rules.id))
    assert [seen.parts for seen in ann.messages] == [hand.parts]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50013), (413, 40005)])
async def test_if_discord_refuses_the_picture_the_text_says_everything(room, status, code):
    await swedish(room)
    *most, last = f"{ALL_JOIN}, {SWEDISH_TRICKS}".split(", ")
    await taps(room, ", ".join(most))
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    await taps(room, last)
    assert room.table.attachments == []
    assert room.table.alt_texts == []
    assert len(room.table.cards) >= 15
    assert room.table.offers("next_deal")


async def test_a_leave_that_has_become_final_is_asked_about_again(room):
    ann, bo = await russian(room)
    question = await ann.tap_table("Leave")
    await bo.confirm("Leave")
    again = await refused(room, ann.tap("Confirm", question), "This is final")
    await ann.tap("Confirm", again)
    assert room.state.stage == "closed"


async def test_marks_made_while_waiting_lapse_if_nothing_is_left_to_swap_for(room):
    _, bo, _ = await swedish(room, rules={"partial_swap": True})
    await bo.tap("7S")
    await taps(room, "Swap, Join")
    assert bo.hand.choices == ["Join", "Fold", "Rams!"]


async def test_during_a_deal_those_who_will_owe_an_ante_are_named(room):
    ann, *_ = await swedish(room)
    question = await ann.tap_table("End")
    assert "the pot will be shared. First, those yet to deal pay 5: Ann, Bo." in question.text


async def test_the_table_warns_of_antes_only_while_somebody_has_yet_to_deal(room):
    ann, *_ = await swedish(room)
    for warns in True, True, False:
        assert "If players change or play ends, the pot is shared." in room.table.text
        assert ("First, those yet to deal pay 5." in room.table.text) == warns
        await fold_deal(room)
        await ann.tap_table("Next deal")


@pytest.mark.parametrize(("game", "preset"), [("swedish", "Cut-throat"), ("russian", "Mushka")])
async def test_the_presets_are_explained_before_one_is_tapped(room, game, preset):
    (ann,) = await room.seat("Ann", game=game)
    editor = await ann.tap_table("House rules")
    assert preset in editor.labels
    assert preset in editor.text
