"""**Review** and **Try again**."""

import re

import pytest

from cogs.buttons.tables.hand import HintButton
from tests.support.members import forge, join
from tests.support.private_play import fold_daily, play_hand, record_of
from tests.support.screen_limits import assert_fits
from tests.support.secrecy import knowledge
from tests.support.tables import play_tricks, requests, taps

HOPELESS = "7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"


async def join_with_nothing(room):
    players = await room.seat("Ann", "Bo", "Cleo")
    room.deck.stack(*HOPELESS, turned="7H", stock="JC JD JS QS KS", dealer=2)
    await players[0].tap_table("Start")
    await taps(room, "Join, Join, Join")
    await play_tricks(room)
    return players


async def test_a_bad_join_is_named_with_the_better_move_and_the_result_is_divided(room):
    ann, *_ = await join_with_nothing(room)
    receipt = ann.hand
    review = await ann.tap("Review")
    assert re.search(r"Join: a (mistake|blunder) that costs about \d\.\d\smarkers", review.text)
    assert not re.search("Fold|Swap|💡", review.text), "it asks before it tells"
    answered = await ann.tap("Show answer", review)
    assert answered.id == review.id
    assert re.search("(Fold|Swap) is better", answered.text)
    assert "Show answer" not in answered.labels
    assert room.message(receipt.id).parts == receipt.parts
    assert len(review.attachments) == 1

    figures = await ann.tap("Figures", review)
    amounts = re.findall(r": ([−+]?\d+\.\d)$", figures.text, re.MULTILINE)
    parts = [float(amount.replace("−", "-")) for amount in amounts]
    # She paid 5, and her share of the pot was a third of 5 both before and after.
    assert len(parts) == 3
    assert sum(parts) == pytest.approx(-5, abs=0.15)
    from_replay = await ann.tap("Review", await ann.replay())
    assert from_replay.text == review.text


async def test_try_again_plays_on_from_the_decision_with_the_unseen_cards_dealt_afresh(room):
    ann, *_ = await join_with_nothing(room)
    review, ledger, others = await ann.tap("Review"), room.query("SELECT * FROM ledger"), set()
    for _ in range(3):
        assert (await ann.tap("Try again", review)).cards == {*HOPELESS[0].split(), "7H"}
        others.add(frozenset(record_of(room, "retry")["hands"][1].split()))
    assert len(others - {frozenset(HOPELESS[1].split())}) == 3
    await ann.tap("Fold")
    assert ann.hand.labels == ["Practice", "Review"]
    assert room.query("SELECT * FROM ledger") == ledger


async def test_try_again_asks_without_a_hint_and_ends_on_the_verdict_that_a_review_gives(room):
    ann, *_ = await join_with_nothing(room)
    review = await ann.tap("Review")
    fault = re.search(r"Join: (a \w+ that costs .*)", review.text)[1]
    answer = re.search(r"💡 (\w+) is better.*", (await ann.tap("Show answer", review)).text)

    asked = await ann.tap("Try again", review)
    assert "You chose Join here. What is better?" in asked.text
    assert "💡" not in asked.text
    assert "Hint" not in asked.labels
    ((game_id,),) = room.query("SELECT id FROM private_games")
    assert "💡" not in (await forge(ann, HintButton(game_id, 1, 0).custom_id)).text
    verdict = f"❌ No: Join is {fault}\n{answer[0]}"
    assert verdict in (await ann.tap("Join", asked)).text
    ann.hand_id = asked.id
    await room.restart()
    await play_hand(ann)
    assert verdict in ann.hand.text
    assert "Review" in ann.hand.labels

    await ann.tap("Try again", review)
    assert re.search(rf"✅ Right! {answer[1]}: .*\d", (await ann.tap(answer[1])).text)


async def test_a_second_try_at_a_dailys_deal_is_judged_as_its_review_was(room):
    ann = room.member("Ann")
    result = await fold_daily(ann)
    reviews = [await ann.tap(str(number), result) for number in range(1, 6)]
    review = next(each for each in reviews if "You chose Fold" in each.text)
    await ann.tap("Try again", review)
    fault = re.search(r"You chose Fold: (.*)", review.text)[1]
    assert f"Fold is {fault}" in (await ann.tap("Fold")).text


async def test_nobody_reviews_or_retries_anothers_hand(room):
    ann, bo, _ = await join_with_nothing(room)
    button, retry = ann.hand.button("Review"), (await ann.tap("Review")).button("Try again")
    zoe = room.member("Zoe")
    assert "Review" not in (await zoe.replay()).labels
    for member, target in (
        (zoe, button),
        (zoe, retry),
        (bo, retry),
        (join(room.other_server(), ann), retry),
    ):
        assert not (await forge(member, target.custom_id)).cards


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_reviews_of_random_play_fit_show_no_unseen_card_and_can_all_be_retried(room, game):
    ann, retried = room.member("Ann"), 0
    await ann.slash("rams practice", game=game)
    for seed in range(4):
        await play_hand(ann, seed)
        receipt, (public, held) = ann.hand, knowledge(record_of(room))
        review = await ann.tap("Review")
        assert review.cards <= public | held[0]
        assert_fits(room.stored(review.id).components)
        for button in (each for each in review.buttons if each.action == "retry"):
            assert "Your turn" in (await ann.press(button, review)).text
            retried += 1
        await ann.tap("Next deal", receipt)
    assert retried > 1
    assert "only its latest deal" in (await ann.tap_stale("Review", receipt)).text


async def test_a_review_is_worked_out_once(room):
    ann, bo, _ = await join_with_nothing(room)
    receipt = ann.hand
    first = await ann.tap("Review", receipt)
    await room.env.bot.services.expert.close()
    assert (await ann.tap("Review", receipt)).text == first.text
    assert "try again in a moment" in (await bo.tap("Review")).text


async def test_a_tap_is_answered_before_its_picture_is_uploaded(room):
    ann, *_ = await join_with_nothing(room)
    with requests(room) as made:
        review = await ann.tap("Review")
    assert [request.path.rpartition("/")[2] for request in made] == ["callback", "@original"]
    assert review.private
    assert len(review.attachments) == 1
