import re

import pytest

from tests.support.deals import MIDDLING, WEAK, russian_record, swedish_record

# The last seat holds the five top trumps, and only joins.
TIMID = swedish_record("join, join, join", [WEAK, MIDDLING, "AH KH QH JH 10H"], pot=30)


def test_each_move_that_had_an_alternative_is_listed_with_its_cost(rams_on):
    record = TIMID | {"moves": [*TIMID["moves"], "play 7C", "play 7D", "play 10H", "play AH"]}
    (reply,) = rams_on("review", [record], "--json").replies
    decisions = reply["decisions"]
    assert [(each["number"], each["seat"]) for each in decisions[:4]] == [
        (1, 0),
        (2, 1),
        (3, 2),
        (4, 0),
    ]
    cost = pytest.approx(45 - 5 - 40 / 3, abs=0.01)
    assert decisions[2] == {"number": 3, "seat": 2, "move": "join", "best": "rams", "cost": cost}
    assert decisions[6] == {"number": 7, "seat": 2, "move": "play AH", "best": "play AH", "cost": 0}
    assert all(each["cost"] >= 0 for each in decisions)


def test_a_forced_move_is_no_decision(rams_on):
    record = russian_record(
        "keep, keep, leave, play AC, play 7C", ["AH KH QH 10H AC", "7S 8S 9S 7C 6D"]
    )
    (reply,) = rams_on("review", [record], "--json").replies
    assert [each["number"] for each in reply["decisions"]] == [1, 2, 3, 4]


def test_a_cost_is_the_difference_of_two_values_whatever_came_later(rams_on):
    (advice,) = rams_on("advise", [russian_record()], "--values").replies
    records = [russian_record("pass"), russian_record("pass", ["AH KH QH 10H AC", MIDDLING])]
    first, second = rams_on("review", records, "--json").replies
    cost = pytest.approx(advice["values"][advice["move"]] - advice["values"]["pass"], abs=1e-6)
    assert first == second
    assert first["decisions"] == [
        {"number": 1, "seat": 0, "move": "pass", "best": advice["move"], "cost": cost}
    ]


def test_in_words_a_fault_has_its_grade_its_cost_and_the_better_move(rams_on):
    out = rams_on("review", [TIMID]).out
    assert "Join – a blunder that costs 26.7 markers" in out
    assert "Rams! is better: you take all five tricks 100% of the time." in out
    assert "26,7 фишки" in rams_on("review", [TIMID], "--language", "ru").out


def test_a_win_that_was_thrown_away_is_a_blunder(rams_on):
    hands, rules = ["8H 9H 8C AC AD", "JS JC JD 7D 6C"], {"four_jacks": True}
    record = russian_record("keep, keep, leave", hands, turned="JH", rules=rules)
    assert re.search(r"Leave trump – a blunder .* \(± .*\n.*wins", rams_on("review", [record]).out)


def test_a_bad_record_is_an_error_and_the_rest_still_run(rams_on):
    records = [swedish_record("keep"), swedish_record(pot=1), swedish_record()]
    outcome = rams_on("review", records, "--json")
    assert outcome.status == 1
    assert [list(reply) for reply in outcome.replies] == [["error"], ["error"], ["decisions"]]
    assert outcome.replies[2] == {"decisions": []}
    in_words = rams_on("review", records)
    assert in_words.status == 1
    assert in_words.err.count("record at line") == 2
