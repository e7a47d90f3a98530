import re

import pytest

from bot.cli import main
from bot.i18n.localizer import Localizer
from engine.games.registry import GAMES
from tests.support import ROOT
from tests.support.deals import RULE_CASES, russian_record, swedish_record

DOCS = ROOT / "docs"


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_a_rule_case_reaches_its_position(rams_on, case):
    outcome, expected = rams_on("replay", [case["record"]], "--json"), case["expect"]
    [reply] = outcome.replies
    if "illegal_move" in expected:
        assert outcome.status == 1
        assert reply["error"].startswith(f"move {expected['illegal_move']} (")
    else:
        assert outcome.status == 0
        assert reply | {"legal": as_set(reply)} == expected | {"legal": as_set(expected)}


def as_set(position):
    return {frozenset(move.split()) for move in position["legal"]}


def test_every_rule_case_can_be_told_in_words(rams_on, caplog):
    outcome = rams_on("replay", [case["record"] for case in RULE_CASES])
    assert len(re.findall(r"(?m)^(Swedish|Russian) Rams$", outcome.out)) == len(RULE_CASES)
    assert outcome.err.count("\n") == sum("illegal_move" in case["expect"] for case in RULE_CASES)
    assert not caplog.records


def test_a_deal_can_be_told_in_another_language(rams_on):
    outcome = rams_on("replay", [swedish_record()], "--language", "ru")
    assert outcome.status == 0
    assert outcome.out.startswith("Шведский рамс")
    assert "В банке 5 фишек" in outcome.out


def test_a_russian_deal_is_told_in_points_with_its_house_rules(rams_on):
    told = rams_on("replay", [russian_record("pass", scores=[1, 5], rules={"deck": 52})]).out
    assert "House rules: deck = 52\n" in told
    assert "Seat 0 has 1 point and holds" in told
    assert "Seat 1 writes off 5 (all others passed)\n  Seat 1 wins the game\n" in told
    assert "pot" not in told


def test_an_illegal_move_gives_its_number_and_reason_and_the_rest_still_run(rams_on):
    records = [swedish_record("swap, fold"), swedish_record("join")]
    error = "move 2 (fold): After a swap you must join or bid rams."
    as_json, in_words = rams_on("replay", records, "--json"), rams_on("replay", records)
    assert as_json.status == in_words.status == 1
    assert as_json.replies[0] == {"error": error}
    assert as_json.replies[1]["to_move"] == 1
    assert in_words.err.endswith(f"deals.json, record at line 1: {error}\n")
    assert "Seat 0 is to move: join, rams\n\nSwedish Rams" in in_words.out


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.json", "No such file or directory"), ("", "a folder, not a file")]
)
def test_a_path_that_cannot_be_read_is_one_line(tmp_path, capsys, name, cause):
    assert main(["replay", str(tmp_path / name)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"rams: {tmp_path / name}: {cause}")


def roughly(text):
    """Without the decimals of a value, which depend on the processor's arithmetic."""
    return re.sub(r"(?<=\.)\d+", "", text)


def test_the_examples_in_the_manual_print_what_it_says(rams_on):
    page = (DOCS / "deal-records.md").read_text("utf-8")
    [record] = re.findall(r"(?s)```json\n(.*?)```", page)
    examples = re.findall(r"(?s)```console\n\$ rams (\w+) deal.json(.*?)\n(.*?)```", page)
    assert len(examples) == 6
    for command, options, printed in examples:
        out = rams_on(command, record, *options.split()).out.replace("\ufe0e", "")
        assert roughly(out) == roughly(printed)


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_lists_every_house_rule_and_preset(game):
    page = (DOCS / f"{game}.md").read_text("utf-8")
    for rule in GAMES[game].rules.model_fields:
        assert f"\n| `{rule}` |" in page
    for preset, rules in GAMES[game].rules.presets.items():
        label = Localizer()(f"preset-{preset}")
        [row] = re.findall(rf"(?m)^\| {label} \|(.*)", page)
        assert all(f"`{rule}`" in row for rule in rules)
