"""How long the expert may think. The engine has no clock, so a caller that has one extends this."""

from math import inf


class OutOfTime(Exception):
    pass


class Budget:
    """The work is planned from `milliseconds` by count, so that it is the same every time."""

    def __init__(self, milliseconds: float = inf) -> None:
        self.milliseconds = milliseconds

    def check(self) -> None:
        """Called between steps of the work. It may raise `OutOfTime`."""


UNLIMITED = Budget()
NO_SEARCH = Budget(0)
