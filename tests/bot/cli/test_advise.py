import math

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


def values_for(rams_on, record, *options):
    (reply,) = rams_on("advise", [record], "--values", *options).replies
    return reply


@pytest.mark.parametrize("record", OPEN_DEALS)
def test_every_legal_move_has_a_value_and_an_error_and_the_best_is_made(rams_on, record):
    reply = values_for(rams_on, record)
    assert set(reply["values"]) == set(reply["standard_errors"]) == legal(from_record(record))
    assert reply["values"][reply["move"]] == max(reply["values"].values())
    assert all(0 <= error < 3 for error in reply["standard_errors"].values())
    assert values_for(rams_on, record) == reply
    assert rams_on("advise", [record]).replies == [{"move": reply["move"]}]
    assert values_for(rams_on, record, "--level", "plain")["values"] == reply["values"]
    assert values_for(rams_on, record, "--seed", "5")["values"] != reply["values"]


def test_a_swedish_value_is_the_markers_from_here_with_a_share_of_the_pot_that_stays(rams_on):
    hands = [WEAK, "AS KS 7D 8D 9D", "AH KH QH JH 10H"]
    values = values_for(rams_on, swedish_record("join, join", hands, pot=30))["values"]
    assert values["rams"] == pytest.approx(35 + 2 * 5, abs=0.01)
    assert values["join"] == pytest.approx(5 + (35 - 5 + 2 * 5) / 3, abs=0.01)


def test_a_russian_value_is_the_chance_of_winning_and_counts_the_deals_left(rams_on):
    hands = ["6C 7C 8D 9S 10S", "6D 7D 8C 9C 10D", "6S 7S 8S 9D JD", "JC QC QD KD QS", STRONG]
    last = values_for(rams_on, russian_record(hands=hands, deals_left=0))
    first = values_for(rams_on, russian_record(hands=hands))
    assert last["values"]["pass"] == pytest.approx(0, abs=0.001)
    assert last["move"].startswith("exchange")
    assert first["values"]["pass"] == pytest.approx(0.18, abs=0.04)


def test_the_call_is_worth_the_game_and_missing_it_is_not(rams_on):
    record = russian_record("keep, keep, leave, play AH, play 7S", scores=[1, 3])
    record["hands"][0] = "AH 6S 6D 7D 6C"
    values = values_for(rams_on, record)["values"]
    assert values.pop("party") == 1
    assert 0 <= max(values.values()) < 0.7


@pytest.mark.parametrize(
    "record",
    [
        swedish_record(scores=[2**53] * 3, pot=2**53 - 2),
        russian_record(scores=[2**53, 1], passes=[2**53, 0], deals_left=2**53),
    ],
)
def test_the_largest_numbers_have_values_too(rams_on, record):
    reply = values_for(rams_on, record)
    assert all(map(math.isfinite, [*reply["values"].values(), *reply["standard_errors"].values()]))


def test_a_finished_or_invalid_deal_is_an_error_line_and_the_rest_still_run(rams_on):
    records = [swedish_record("fold, fold"), swedish_record(pot=1), swedish_record()]
    outcome = rams_on("advise", records, "--level", "plain")
    assert outcome.status == 1
    assert outcome.replies[0] == {"error": "the deal is finished, so nobody is to move"}
    assert [list(reply) for reply in outcome.replies[1:]] == [["error"], ["move"]]
