"""How long the expert may think."""

from math import inf


class OutOfTime(Exception):
    """Raised by a budget's `check` to stop a search."""


class Budget:
    """A limit on the time for one decision.

    The search turns `milliseconds` into a number of deals beforehand, so that its answer does not
    depend on the machine's load. The engine has no clock. A caller that has one can subclass this,
    and enforce the limit in `check`.
    """

    def __init__(self, milliseconds: float = inf) -> None:
        self.milliseconds = milliseconds

    def check(self) -> None:
        """Called between steps of the work. It may raise `OutOfTime`."""


UNLIMITED = Budget()
NO_SEARCH = Budget(0)
