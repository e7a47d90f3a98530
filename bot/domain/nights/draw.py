"""Who sits with whom in a round of a card night. Computers take the seats that are left."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice
from random import Random

from bot.domain.nights.state import TABLE_SIZE

Seating = list[tuple[int, ...]]

_SWAPS_TRIED = 1500


def table_sizes(people: int) -> list[int]:
    """How many people sit at each table: as few tables as possible, evenly filled.

    The fuller tables come first.
    """
    tables = (people + TABLE_SIZE - 1) // TABLE_SIZE
    return [len(range(first, people, tables)) for first in range(tables)]


def by_standing(best_first: Sequence[int]) -> Seating:
    """Seat people in order of rank, with the leaders at the first table."""
    waiting = iter(best_first)
    return [tuple(islice(waiting, size)) for size in table_sizes(len(best_first))]


def avoiding_repeats(people: Sequence[int], earlier: Sequence[Seating], random: Random) -> Seating:
    """Seat people so that few pairs share a table again.

    It starts by spreading each table of the last round over the new tables. Then it tries random
    swaps, and keeps each one that adds no repeated meetings.
    """
    met = Counter(
        frozenset(pair) for seating in earlier for each in seating for pair in combinations(each, 2)
    )
    last = {person: n for n, table in enumerate(earlier[-1] if earlier else ()) for person in table}
    line = sorted(random.sample(people, len(people)), key=lambda person: last.get(person, -1))
    count = len(table_sizes(len(line)))  # The person at index i sits at table i % count.

    def repeats(*tables: int) -> int:
        """Count the earlier meetings between people who now share one of these tables."""
        pairs = (pair for table in {*tables} for pair in combinations(line[table::count], 2))
        return sum(met[frozenset(pair)] for pair in pairs)

    left = repeats(*range(count))
    for _ in range(_SWAPS_TRIED):
        if not left:
            break
        one, other = random.sample(range(len(line)), 2)
        before = repeats(one % count, other % count)
        line[one], line[other] = line[other], line[one]
        change = repeats(one % count, other % count) - before
        if change > 0:
            line[one], line[other] = line[other], line[one]
        else:
            left += change
    return [tuple(line[table::count]) for table in range(count)]
