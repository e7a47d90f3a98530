"""Moves of different servers share a commit, and still succeed or fail as if alone."""

import asyncio

import pytest

from bot.refused import Refused
from bot.storage import facts
from bot.storage.batches import Batches, Change
from bot.storage.database import Database, StorageError, once


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "rams.db")
    await opened.open()
    yield opened
    await opened.close()


def count_up(database, name, *more, effects=None):
    async def prepare():
        value = (await facts.read(database, name) or 0) + 1

        def take_effect():
            if effects is not None:
                effects.append(name)
            return value

        return Change([facts.write(name, value), *more], take_effect)

    return prepare


async def test_each_job_on_a_subject_reads_what_the_last_one_wrote(database):
    batches = Batches(database)
    names = "abacabba"
    values = await asyncio.gather(*(batches.run(n, count_up(database, n)) for n in names))
    assert values == [1, 1, 2, 1, 3, 2, 3, 4]


async def test_a_refusal_spares_the_rest_of_its_batch(database):
    async def refuse():
        raise Refused("not-your-turn")

    batches = Batches(database)
    jobs = {"a": count_up(database, "a"), "b": refuse, "c": count_up(database, "c")}
    outcomes = await asyncio.gather(*map(batches.run, jobs, jobs.values()), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, Refused, int]
    assert [await facts.read(database, name) for name in jobs] == [1, None, 1]


async def test_a_failed_commit_leaves_neither_disk_nor_memory_changed(database):
    batches, effects = Batches(database), []
    broken = once("INSERT INTO facts VALUES ('x', NULL)")
    outcomes = await asyncio.gather(
        batches.run("a", count_up(database, "a", effects=effects)),
        batches.run("b", count_up(database, "b", broken, effects=effects)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [StorageError, StorageError]
    assert (effects, await facts.read(database, "a")) == ([], None)
    assert await batches.run("a", count_up(database, "a")) == 1


async def test_a_job_that_arrives_after_closing_is_refused_without_spinning(database):
    await database.close()
    job = asyncio.ensure_future(Batches(database).run("a", count_up(database, "a")))
    for _ in range(50):
        await asyncio.sleep(0)
    assert job.done()
    assert isinstance(job.exception(), StorageError)
