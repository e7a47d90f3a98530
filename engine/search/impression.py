"""What the networks make of some positions, without a search."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.search.batch import Batch, Progress
from engine.search.policy import Policy, Question
from engine.search.simulator import CHOICE_COUNT, Simulator


class Impression(NamedTuple):
    """The networks' view of one position. `zero` and `unit` are from `Simulator.yardstick`."""

    zero: float
    unit: float
    outputs: Sequence[float]  # For each row of `Position.row`, on the yardstick's scale.

    def worth(self, row: int) -> float:
        """What a move is worth, in markers or in the chance of winning."""
        return self.zero + self.unit * self.outputs[row]


def impressions(simulator: Simulator, policy: Policy, batch: Batch) -> list[Impression]:
    """Value every move in a batch. Its positions are all before the tricks, in them or after."""
    zeros, units = simulator.yardstick(batch)
    if batch.stage[0] == Progress.PLAYED_OUT:
        # Only the call «партия» is left, and not making it has a known result.
        settled = batch.take(batch.columns)
        simulator.settle(settled)
        worths = simulator.worth(settled).take(batch.place(batch.mover))
        outputs = [[output] * CHOICE_COUNT for output in ((worths - zeros) / units).tolist()]
    else:
        merits, levels = policy.judge(Question.of(simulator, batch))
        outputs = (levels + merits - merits.max(axis=0)).T.tolist()
    return list(map(Impression, zeros.tolist(), units.tolist(), outputs))
