import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.record import InvalidRecord
from engine.record import from_record, to_record
from tests.support.deals import STRONG, WEAK, russian_record, swedish_record

RULES = ["duty", "deck", "start", "aces", "payout"]
TEXT = st.text(st.characters(exclude_categories=()), max_size=12) | st.sampled_from(
    ["AS", "join", "swap AH", "exchange AH AH", "play", "russian", WEAK, "\ud800", *RULES]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 40) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
KEYS = st.sampled_from([*swedish_record(), "rules", "pot", "stock", "passes"]) | TEXT
NEARLY_A_RECORD = st.builds(
    lambda record, key, value: record | {key: value},
    st.sampled_from([swedish_record("join"), russian_record("keep")]),
    KEYS,
    ANY_JSON,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(ANY_JSON | NEARLY_A_RECORD)
def test_any_json_is_a_deal_or_is_refused_in_one_short_printable_line(data):
    try:
        deal = from_record(data)
    except InvalidRecord as error:
        message = str(error)
    else:
        assert from_record(to_record(deal)) == deal
        return
    assert message.isprintable()
    assert 0 < len(message) < 600


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (swedish_record(format=2, novelty=1), "format: this version reads format 1"),
        (swedish_record(format=True), "format: must be a valid integer"),
        (swedish_record(game="poker"), "game: must be swedish or russian"),
        (swedish_record() | {"Dealer": 0}, "dealer: given more than once"),
        (russian_record(rules={"aces": True, "ACES": False}), "aces: given more than once"),
        (swedish_record(stock="6C"), "stock: unknown in the swedish game"),
        (russian_record(pot=0), "pot: unknown in the russian game"),
        (russian_record(rules={"duty": "beat"}), "rules.duty: unknown in the russian game"),
        (russian_record(rules={"start": 4}), "rules.start: must be greater than or equal to 5"),
        (russian_record(rules={"aces": "no"}), "rules.aces: must be a valid boolean"),
        (russian_record(rules={"aces": True, "mushka": True}), "rules: mushka cannot be"),
        (swedish_record(scores=[100, 9, 100]), "scores, seat 1: must be greater than or equal"),
        (russian_record(scores=[0, 25]), "scores, seat 0: must be greater than or equal to 1"),
        (russian_record(scores=[25]), "scores: needs one for each of the 2 hands"),
        (russian_record(passes=[]), "passes: needs one for each of the 2 hands"),
        (swedish_record(pot=7), "pot: must be a multiple of 5"),
        (swedish_record(dealer=3), "dealer: must be a seat from 0 to 2"),
        (swedish_record(hands=[STRONG, WEAK]), "hands: the game seats 3 to 6, not 2"),
        (russian_record(hands=[STRONG, "7S"]), "hands, seat 1: needs 5 cards, not 1"),
        (russian_record(hands=[STRONG, STRONG]), "hands: AH appears twice"),
        (russian_record(stock="7H"), "stock: 7H appears twice"),
        (swedish_record(turned="6H"), "turned: 6H is not in a pack of 32"),
        (swedish_record(turned="H7"), "turned: 'H7' is not a card"),
        (swedish_record("join, dance"), "move 2: 'dance' is not a move"),
        (swedish_record() | {"moves": ["join", 5]}, "move 2: must be a valid string"),
        (swedish_record("swap" + " AH" * 9999), "move 1: names 9999 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_record_names_its_key_and_the_reason(record, message):
    with pytest.raises(InvalidRecord) as refused:
        from_record(record)
    assert str(refused.value).startswith(message)


def test_cards_and_moves_may_be_spelled_as_people_type_them():
    typed = russian_record(hands=["a♥, k♥\ufe0f  Q♡ th ac", WEAK.lower()], turned=" 7♥ ")
    typed["moves"] = [" Exchange T♥ ah"]
    assert from_record(typed) == from_record(russian_record("exchange AH 10H"))


@pytest.mark.parametrize("retype", [str.upper, str.title])
@pytest.mark.parametrize(
    "record",
    [
        swedish_record("join", rules={"duty": "beat", "walkover": "five", "payout": "fifth"}),
        russian_record("keep", rules={"party_call": "auto", "four_aces": "fifty", "deck": 52}),
    ],
    ids=["swedish", "russian"],
)
def test_every_word_of_a_record_may_be_in_any_case(record, retype):
    typed = json.loads(retype(json.dumps(record)))
    assert to_record(from_record(typed)) == to_record(from_record(record))


def test_spaces_around_a_word_are_ignored():
    typed = russian_record(game=" Russian ", rules={"party_call ": " auto"})
    assert from_record(typed) == from_record(russian_record(rules={"party_call": "auto"}))
