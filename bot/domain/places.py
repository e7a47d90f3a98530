"""The places in a list of results."""

from collections.abc import Iterable


def places(results: Iterable[object]) -> tuple[int, ...]:
    """Number results that are sorted from the best down. Equal ones share a place: 1, 2, 2, 4."""
    in_order = list(results)
    return tuple(in_order.index(result) + 1 for result in in_order)
