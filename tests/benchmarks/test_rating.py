from benchmarks.rating.farming import SCRIPTS, skill_after
from benchmarks.rating.league import in_order


def test_a_tie_counts_as_half_a_pair_in_order():
    assert in_order({5: [9, 1], 3: [9, 2], 4: [9, 2], 6: [9, 3]}, 2) == 3.5 / 6


def test_a_script_that_leaves_really_leaves_deals_unfinished():
    script = SCRIPTS["leaving every middling hand"]._replace(deals=12)
    assert 0 < len(skill_after("swedish", script, 0).finished) < 12
