import pytest

from engine.ai.advice import Level
from engine.record import from_record
from tests.support.deals import STRONG, WEAK, legal, russian_record, swedish_record

OPEN_DEALS = [
    swedish_record("join"),
    swedish_record("join, join, join, play AC"),
    russian_record("keep, keep"),
]


@pytest.mark.parametrize("level", Level)
def test_a_seeded_move_is_legal_and_repeats_whatever_came_before(rams_on, level):
    options = ("--level", level, "--seed", "7")
    forwards = rams_on("advise", OPEN_DEALS, *options)
    assert forwards.status == 0
    assert rams_on("advise", OPEN_DEALS[::-1], *options).replies[::-1] == forwards.replies
    for record, reply in zip(OPEN_DEALS, forwards.replies, strict=True):
        assert list(reply) == ["move"]
        assert reply["move"] in legal(from_record(record))


def test_the_seed_decides_the_easy_players_move(rams_on):
    records = [russian_record("keep, keep, leave")]
    moves = {rams_on("advise", records, "--level=easy", f"--seed={seed}").out for seed in range(20)}
    assert len(moves) > 1


def test_the_advice_does_not_depend_on_cards_that_the_seat_cannot_see(rams_on):
    records = [
        russian_record(hands=[WEAK, STRONG], stock="6C 6D 6S"),
        russian_record(hands=[WEAK, "6C 6D 6S 7D 8D"], stock=STRONG),
    ]
    first, second = rams_on("advise", records, "--seed", "1").replies
    assert first == second


def test_without_options_the_expert_makes_a_call_that_is_due(rams_on):
    record = russian_record("keep, keep, leave, play AH, play 7S", scores=[1, 25])
    assert rams_on("advise", [record]).replies == [{"move": "party"}]


def test_a_finished_or_invalid_deal_is_an_error_line_and_the_rest_still_run(rams_on):
    records = [swedish_record("fold, fold"), swedish_record(pot=1), swedish_record()]
    outcome = rams_on("advise", records, "--level", "plain")
    assert outcome.status == 1
    assert outcome.replies[0] == {"error": "the deal is finished, so nobody is to move"}
    assert [list(reply) for reply in outcome.replies[1:]] == [["error"], ["move"]]
