from random import Random

import pytest

from bot.runtime.trusted_clock import ClockState
from tests.support.trouble import DAY, HOUR

START = 1_800_000_000


class Machine:
    """The true time, and a bot that reads a clock every hour while it runs."""

    def __init__(self):
        self.true_time = START
        self.state = ClockState.starting_at(START)

    def run(self, hours, clock_error=0):
        self.state = self.state.after(0, self.true_time + clock_error)
        for _ in range(hours):
            self.true_time += HOUR
            self.state = self.state.after(HOUR, self.true_time + clock_error)


@pytest.mark.parametrize("error", [100 * DAY, -100 * DAY, HOUR])
def test_a_wrong_clock_is_not_believed_for_a_day_and_is_then(error):
    machine = Machine()
    machine.run(23, error)
    assert machine.state.trusted == machine.true_time
    machine.run(1, error)
    assert machine.state.trusted == machine.true_time + error


def test_a_clock_that_is_put_right_is_believed_again():
    machine = Machine()
    machine.run(30, 100 * DAY)
    machine.run(24)
    assert machine.state.trusted == machine.true_time


def test_a_bot_that_runs_only_in_the_evenings_is_never_more_than_two_running_days_behind():
    machine = Machine()
    for _ in range(100):
        machine.run(6)
        machine.true_time += 18 * HOUR
    assert machine.state.running == 100 * 6 * HOUR
    assert 0 < machine.true_time - machine.state.trusted <= 8 * DAY


@pytest.mark.parametrize("seed", range(20))
def test_no_mix_of_outages_and_short_wrong_runs_takes_the_trusted_time_past_the_true(seed):
    machine, random = Machine(), Random(seed)
    for _ in range(50):
        before = machine.state.trusted
        machine.run(random.randrange(24), random.uniform(-200, 200) * DAY)
        assert before <= machine.state.trusted <= machine.true_time + 0.001
        machine.true_time += random.choice([0, HOUR, 40 * DAY])
        machine.run(random.randrange(1, 60))
