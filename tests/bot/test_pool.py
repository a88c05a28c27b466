"""The order in which workers take work. The clock is the test's own."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.tables import pool
from bot.tables.pool import Pool, Work


class Worker:
    def __init__(self, name):
        self.name, self.stops = name, 0

    def stop(self):
        self.stops += 1


class Bench:
    """A quick worker and two deep ones, which know that `search` takes a second and `hint` 20 ms."""

    def __init__(self):
        self.now, self.begun, self.gates, self.tasks = 0.0, [], {}, {}
        self.workers = [Worker(name) for name in ("quick", "deep", "further")]
        self.pool = Pool(self.workers[0], self.workers[1:])

    async def learn(self):
        for kind, seconds in (("search", 1), ("search", 1), ("hint", 0.02)):
            async with self.pool.turn(Work(kind, 0, may_be_deep=True)):
                self.now += seconds

    async def ask(self, name, kind, table_id):
        async def work():
            async with self.pool.turn(Work(kind, table_id, True, self.now)) as worker:
                self.begun.append((name, worker.name))
                await self.gates.setdefault(name, asyncio.Event()).wait()

        self.tasks[name] = asyncio.create_task(work())
        await asyncio.sleep(0)

    async def finish(self, name):
        self.gates[name].set()
        await self.tasks[name]
        await asyncio.sleep(0)


@pytest.fixture
async def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(pool, "time", SimpleNamespace(monotonic=lambda: bench.now))
    await bench.learn()
    yield bench
    for task in bench.tasks.values():
        task.cancel()


async def test_searches_fill_every_deep_worker_and_a_short_hint_waits_for_none(bench):
    for table_id in range(30):
        await bench.ask(table_id, "search", table_id)
    await bench.ask("hint", "hint", 99)
    assert bench.begun == [(0, "deep"), (1, "further"), ("hint", "quick")]


async def test_work_of_unknown_length_goes_before_searches_but_not_for_ever(bench):
    for table_id in range(4):
        await bench.ask(table_id, "search", table_id)
    await bench.ask("early", "new", 98)
    await bench.finish(0)
    bench.now += 200
    await bench.ask("late", "newer", 99)
    await bench.finish(1)
    assert bench.begun[2:] == [("early", "deep"), (2, "further")]


async def test_one_tables_backlog_does_not_hold_up_another_table(bench):
    for seat in range(8):
        await bench.ask(seat, "search", 1)
    await bench.ask("other", "search", 2)
    for seat in (0, 1):
        await bench.finish(seat)
    assert "other" in dict(bench.begun)


async def test_work_that_is_cancelled_frees_its_place(bench):
    for name in "abcd":
        await bench.ask(name, "search", name)
    for name in "ca":
        bench.tasks[name].cancel()
    await asyncio.wait([bench.tasks["a"]])
    await asyncio.sleep(0)
    assert bench.begun[2:] == [("d", "deep")]


async def test_a_further_worker_that_stands_idle_is_stopped(bench):
    for name in "ab":
        await bench.ask(name, "search", name)
    for name in "ab":
        await bench.finish(name)
    bench.now += pool.SPARE_AFTER + 1
    await bench.ask("hint", "hint", 1)
    assert [worker.stops for worker in bench.workers] == [0, 0, 1]
