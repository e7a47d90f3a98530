"""The benchmark's tricks really are played, and its table is the bot's."""

import pytest

from benchmarks.fairness.evening import Evening
from benchmarks.fairness.tricks import END, FAIR, TRICKS, Trick


@pytest.mark.parametrize("name", sorted(TRICKS.keys() - {FAIR}))
def test_a_trick_changes_the_evening(name):
    trick = TRICKS[name]
    honest = Trick(trick.table | {"deals": 8} if "An evening" in name else trick.table)
    assert any(trick.play(str(seed)) != honest.play(str(seed)) for seed in range(20))


def test_whoever_ends_a_round_early_gets_no_odd_marker():
    for seed in range(20):
        evening = Evening(str(seed), computers=3)
        evening.finish_deal()
        evening.tap(END)
        (shared,) = evening.table.share_outs
        assert shared.shares[evening.table.host] == sum(shared.shares.values()) // 4
