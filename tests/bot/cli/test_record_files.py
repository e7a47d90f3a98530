"""Record files as people save them, and as they break."""

import json
import re
import tracemalloc
from random import Random

import pytest

from bot.cli.json_stream import MAX_BYTES, read_records
from tests.support.deals import swedish_record

BARE = swedish_record("join", turned="7♥")
RECORD = BARE | {"rules": {"duty": "trump"}}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, indent=2)
LAYOUTS = {
    "one line": LINE,
    "pretty": PRETTY,
    "tabs": json.dumps(RECORD, indent="\t"),
    "not indented": json.dumps(RECORD, indent=0),
    "braces on their own lines": json.dumps(RECORD, indent=0).replace(": {", ":\n{"),
    "wrapped": LINE.replace(', "hands"', ',\n "hands"'),
    "wrapped before the rules": '{"rules":\n{"duty": "trump"}, ' + json.dumps(BARE)[1:],
    "whole numbers with a point": LINE.replace("100", "100.0"),
}


def shape(outcome):
    """A letter for each reply: `p` for the position that RECORD reaches, `e` for an error."""
    return "".join("e" if "error" in reply else " p"[reply["to_move"]] for reply in outcome.replies)


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\r", "", ",\n", "\n\ufeff", "\n  "])
def test_records_may_be_laid_out_and_joined_in_any_way(rams_on, between):
    outcome = rams_on("replay", between.join(LAYOUTS.values()), "--json")
    assert outcome.status == 0
    assert shape(outcome) == "p" * len(LAYOUTS)


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_file_may_be_saved_as_windows_does(rams_on, mark, encoding):
    text = f"{mark}\n{LINE}\n{PRETTY}".replace("\n", "\r\n")
    assert shape(rams_on("replay", text.encode(encoding), "--json")) == "pp"


@pytest.mark.parametrize("layout", ["one line", "pretty", "tabs", "wrapped"])
def test_a_record_cut_anywhere_is_one_error_and_swallows_no_other(rams_on, layout):
    text = LAYOUTS[layout]
    cuts = range(1, len(text))
    outcome = rams_on("replay", "".join(f"{text[:cut]}\n{LINE}\n" for cut in cuts), "--json")
    assert outcome.status == 1
    assert shape(outcome) == "ep" * len(cuts)


@pytest.mark.parametrize("layout", ["one line", "pretty", "tabs", "wrapped"])
def test_a_record_that_lacks_a_quote_comma_or_bracket_is_one_error(rams_on, layout):
    text = LAYOUTS[layout]
    broken = [text[:i] + text[i + 1 :] for i, sign in enumerate(text) if i and sign in '",:[]{}']
    outcome = rams_on("replay", "".join(f"{bad}\n{text}\n" for bad in broken), "--json")
    assert shape(outcome) == "ep" * len(broken)


def test_each_line_that_is_no_record_is_an_error_of_its_own(rams_on):
    lines = ["hello", "42", '"text"', "[1, 2]", "{oops", "null", "{}", LINE]
    assert shape(rams_on("replay", "\n".join(lines), "--json")) == "eeeeeeep"


def told(chunks):
    return [(line, str(value)) for line, value in read_records(chunks)]


def test_where_a_pipe_cuts_the_text_makes_no_difference():
    text = "\n".join([*LAYOUTS.values(), LINE[:50], '{"a": "}\\"{"}', "oops }", PRETTY[:-9], LINE])
    random, whole = Random(0), told([text])
    assert len(whole) == len(LAYOUTS) + 5
    for _ in range(30):
        cuts = sorted(random.sample(range(len(text)), random.choice([3, 50, 1000])))
        chunks = [text[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
        assert told(chunks) == whole


FAULTS = {
    "dealer: given more than once": LINE.replace("{", '{"dealer": 0, ', 1),
    "scores, seat 0: must be a valid integer": LINE.replace("100", "NaN", 1),
    "scores, seat 1: must be a valid integer": LINE.replace(" 100", " 1e999", 1),
    "scores, seat 0: must be less than": LINE.replace("100", "9" * 5000, 1),
    "not valid JSON at line 3, column 3: expecting ','": PRETTY.replace("1,", "1", 1),
    "not valid JSON at line 1, column 14: this quote is never closed": '{"game": "swe',
    "not valid JSON at line 2, column 14: this quote is never": PRETTY.replace('t":', "t:", 1),
    "not valid JSON at line 2, column 1: expecting ','": '{"format": 1',
    "a record is a JSON object": "[]",
    "line 1: a record is a JSON object": "# a comment",
    "a record is nested too deeply": '{"rules": ' + "[" * 200_000,
    "a record may be at most 1 MB": json.dumps(RECORD | {"moves": ["x" * 999] * 1001}, indent=1),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_and_the_next_record_still_runs(rams_on, message):
    outcome = rams_on("replay", f"{FAULTS[message]}\n{PRETTY}", "--json")
    assert shape(outcome) == "ep"
    assert outcome.replies[0]["error"].startswith(message)


def test_a_trailing_comma_is_named(rams_on):
    # Python words this fault itself since 3.13, and points one column earlier.
    [reply] = rams_on("replay", '{"format": 1,}', "--json").replies
    assert re.match("not valid JSON at line 1, column 1[34]: .*comma", reply["error"])


def test_the_limit_of_one_megabyte_is_for_each_record_and_exact(rams_on):
    largest = LINE[:-1] + " " * (MAX_BYTES - len(LINE.encode())) + "}"
    text = f"{largest}\n{largest[:-1]} }}\n{largest}"
    assert shape(rams_on("replay", text, "--json")) == "pep"


def test_an_endless_record_is_refused_at_once_and_not_kept():
    chunks = iter(['{"game": "', *["x" * 65_536] * 300, f"\n{LINE}"])
    sources = read_records(chunks)
    tracemalloc.start()
    try:
        assert "at most 1 MB" in str(next(sources))
        assert chunks.__length_hint__() > 280
        assert list(sources) == [(2, RECORD)]
        assert tracemalloc.get_traced_memory()[1] < 8 * MAX_BYTES
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty; expected a deal record"),
        (b"\xef\xbb\xbf \r\n\r\n", "empty; expected a deal record"),
        (b"SQLite format 3\0\x10\n\xff{", "not a text file"),
    ],
)
def test_a_file_without_records_is_one_line(rams_on, content, cause):
    status, out, err = rams_on("replay", content, "--json")
    assert status == 1
    assert out == ""
    assert err.endswith(f"deals.json: {cause}\n")


@pytest.mark.parametrize("indent", [None, 2])
def test_each_item_of_a_list_is_a_record(rams_on, indent):
    text = json.dumps([RECORD, RECORD | {"dealer": 9}, 7, RECORD], indent=indent)
    assert shape(rams_on("replay", f"{text}\n{LINE}", "--json")) == "peepp"


def test_after_a_fault_reading_goes_on_at_the_next_unindented_line(rams_on):
    repeated = LINE.replace('"duty"', '"duty": "beat", "duty"')
    outcome = rams_on("replay", f"{repeated}{LINE}\n  {LINE}\n{LINE}", "--json")
    assert shape(outcome) == "ep"
    assert outcome.replies[0]["error"] == "duty: given more than once"


def test_a_faults_column_counts_the_records_before_it_on_its_line(rams_on):
    _, fault = rams_on("replay", f"\n{LINE} {{oops", "--json").replies
    assert fault["error"].startswith(f"not valid JSON at line 2, column {len(LINE) + 3}:")


def test_a_byte_that_is_not_text_costs_only_its_record(rams_on):
    content = b"\n".join([LINE.encode(), LINE.encode().replace(b"join", b"j\xf6in"), LINE.encode()])
    assert shape(rams_on("replay", content, "--json")) == "pep"
