import pytest

from benchmarks.daily import PLAYERS, play_day


@pytest.mark.parametrize("game", ["swedish", "russian"])
def test_a_sensible_player_is_ranked_above_the_careless_and_those_who_do_not_play(game):
    for seed in "monday", "tuesday":
        day = play_day(game, seed)
        assert [name for name in PLAYERS if day[name].rank == 1] == ["plain"]
