from benchmarks.rating.farming import SCRIPTS, Script, plays_with, skill_after
from benchmarks.rating.league import in_order
from bot.domain.ratings import LEVELS, WINDOW


def test_a_tie_counts_as_half_a_pair_in_order():
    assert in_order({5: [9, 1], 3: [9, 2], 4: [9, 2], 6: [9, 3]}, 2) == 3.5 / 6


def test_a_script_that_leaves_really_leaves_deals_unfinished():
    script = SCRIPTS["leaving every middling hand"]._replace(deals=12)
    assert 0 < len(skill_after("swedish", script, 0).finished) < 12


def test_always_folding_at_six_seats_is_rated_below_the_easy_computer():
    skill = skill_after("swedish", Script(player=plays_with(6), seats=-1, deals=WINDOW), 0)
    assert len(skill.finished) == WINDOW
    assert (skill.rating or 0) < LEVELS["easy"] / 2
