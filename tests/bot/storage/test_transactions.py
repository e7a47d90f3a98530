"""Work on different servers shares a commit, and still succeeds or fails as if alone."""

import asyncio

import pytest

from bot.errors import BrokenConstraint, Refused, StorageError
from bot.storage import metadata
from bot.storage.database import Database


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "rams.db")
    await opened.open()
    yield opened
    await opened.close()


def count_up(database, name, *, then=None, effects=None):
    async def work(tx):
        value = (await metadata.read(tx, name) or 0) + 1
        metadata.write(tx, name, value)
        tx.after_commit(lambda: effects is None or effects.append(name))
        if then:
            await then(tx)
        return value

    return database.transaction(name, work)


async def values(database, names):
    return [await metadata.read(database, name) for name in names]


async def test_work_on_a_subject_reads_what_the_last_wrote(database):
    counts = await asyncio.gather(*(count_up(database, name) for name in "abacabba"))
    assert counts == [1, 1, 2, 1, 3, 2, 3, 4]


async def test_work_reads_its_own_writes_which_nobody_else_sees_before_the_commit(database):
    seen = []

    async def look(tx):
        seen.extend([await metadata.read(tx, "a"), await metadata.read(database, "a")])

    await count_up(database, "a", then=look)
    assert seen == [1, None]
    assert await values(database, "a") == [1]


@pytest.mark.parametrize("has_sent_its_writes", [False, True])
async def test_a_refusal_is_undone_and_spares_the_rest_of_its_batch(database, has_sent_its_writes):
    async def refuse(tx):
        if has_sent_its_writes:
            await metadata.read(tx, "b")
        raise Refused("not-your-turn")

    effects = []
    jobs = (
        count_up(database, n, then=refuse if n == "b" else None, effects=effects) for n in "abc"
    )
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, Refused, int]
    assert await values(database, "abc") == [1, None, 1]
    assert effects == ["a", "c"]


async def test_work_that_breaks_a_constraint_changes_nothing_and_spares_its_batch(database):
    async def spoil(tx):
        tx.write("INSERT INTO facts VALUES ('x', NULL)")

    effects = []
    jobs = (count_up(database, n, then=spoil if n == "a" else None, effects=effects) for n in "bac")
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, BrokenConstraint, int]
    assert effects == ["b", "c"]
    assert await values(database, "abc") == [None, 1, 1]
    assert await count_up(database, "a") == 1


async def test_work_goes_on_to_its_end_when_its_caller_is_cancelled(database):
    effects = []
    caller = asyncio.ensure_future(count_up(database, "a", effects=effects))
    await asyncio.sleep(0)
    caller.cancel()
    assert await count_up(database, "a") == 2
    assert effects == ["a"]


async def test_work_that_arrives_after_closing_is_refused(database):
    await database.close()
    with pytest.raises(StorageError):
        await count_up(database, "a")


async def test_work_that_waits_for_another_transaction_fails_instead_of_hanging(database):
    with pytest.raises(RuntimeError, match="wait for itself"):
        await count_up(database, "a", then=lambda tx: count_up(database, "b"))
    assert await count_up(database, "a") == 1


@pytest.mark.parametrize("has_sent_its_writes", [False, True])
async def test_nested_work_that_raises_leaves_no_write_effect_or_pending_value(
    database, has_sent_its_writes
):
    effects = []

    def change(tx, name):
        metadata.write(tx, name, 1)
        tx.after_commit(lambda: effects.append(name))
        tx.pending[name] = 1

    async def refuse(tx):
        change(tx, "b")
        if has_sent_its_writes:
            await metadata.read(tx, "b")
        raise Refused("not-your-turn")

    async def work(tx):
        change(tx, "a")
        with pytest.raises(Refused):
            await tx.nested(refuse)
        change(tx, "c")
        return list(tx.pending)

    assert await database.transaction("a", work) == ["a", "c"]
    assert await values(database, "abc") == [1, None, 1]
    assert effects == ["a", "c"]


async def test_work_that_gives_way_runs_after_all_other_work_that_waits(database):
    order = []

    def note(name, gives_way):
        async def work(tx):
            tx.after_commit(lambda: order.append(name))

        return database.transaction(name, work, gives_way=gives_way)

    await asyncio.gather(note("job", True), note("practice", True), note("tap", False))
    assert order == ["tap", "job", "practice"]
