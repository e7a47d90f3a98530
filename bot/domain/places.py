"""The places in a list of results."""

from collections.abc import Hashable, Iterable


def places(results: Iterable[Hashable]) -> tuple[int, ...]:
    """Number results that are sorted from the best down. Equal ones share a place: 1, 2, 2, 4."""
    first_place: dict[Hashable, int] = {}
    return tuple(first_place.setdefault(each, n) for n, each in enumerate(results, start=1))
