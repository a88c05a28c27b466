"""Tournaments, driven through the real bot in any order of events, with the books checked after each.

Set CUPS for a longer run.
"""

import asyncio
import logging
import os
import re
import sqlite3
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, closing
from functools import wraps
from pathlib import Path

import pytest
import simcord
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from storage import tournaments
from storage.tournaments import DecidedBy, Stage
from tests.support.databases import migrated
from tests.support.shortcuts import shortcuts
from tests.support.world import World, new_bot

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve")
ANYBODY, ANY_MATCH = st.sampled_from(NAMES), st.integers(0, 1)
TAKES = re.compile(r"\*\*(\w+)\*\* takes (.*)(?::|, a victim worth) \*\*(\d+) points\*\*")
DRAWS = re.compile(r"^\W*\*\*(\w+)\*\*.* takes the (.*): (\d+) points", re.MULTILINE)


@pytest.fixture(autouse=True)
def _every_award_reaches_the_ledger_as_it_is_shown(monkeypatch):
    monkeypatch.setattr("cogs.seasons.scoring.OFFICIAL_FIELD", 2)
    monkeypatch.setattr("games.victims.RARE_ODDS", 10**9)


def in_the_loop(method):
    return wraps(method)(lambda self, **given: self.driver.run(method(self, **given)))


def at_stage(*stages):
    """At any other, the rule does nothing. A precondition would make Hypothesis's draws depend on the bot."""

    def guard(method):
        return wraps(method)(
            lambda self, **given: method(self, **given) if self.cup.stage in stages else None
        )

    return guard


def victims(text):
    return tuple(re.findall(r"[A-Z]\w+", text))


class Driver:
    """Runs coroutines one after another in a single task, as SimCord's clock lives in that task's context."""

    def __init__(self):
        self._runner, self._waiting = asyncio.Runner(), asyncio.Queue()
        self._task = self._runner.get_loop().create_task(self._serve())

    def run(self, coroutine):
        done = self._runner.get_loop().create_future()
        self._waiting.put_nowait((coroutine, done))
        return self._runner.get_loop().run_until_complete(done)

    def close(self):
        self._runner.close()

    async def _serve(self):
        while True:
            coroutine, done = await self._waiting.get()
            try:
                done.set_result(await coroutine)
            except Exception as error:  # noqa: BLE001 - `run` raises it
                done.set_exception(error)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Cup(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.driver, self.stack, self.errors = Driver(), AsyncExitStack(), Errors()
        self.cup, self.deleted, self.questions = None, set(), []
        self.results = {}  # as first seen, by fixture

    @initialize(
        style=st.sampled_from(["swiss", "knockout", "round robin"]),
        first=st.sampled_from([4, 5, 3, 2]),
        wait=st.sampled_from([False, False, False, True]),
        interval=st.sampled_from([0, 1]),
    )
    @in_the_loop
    async def create(self, style, first, wait, interval):
        folder = self.stack.enter_context(tempfile.TemporaryDirectory())
        os.environ["DATABASE_URL"] = str(migrated(Path(folder, "cup.db")))
        self.stack.enter_context(shortcuts())
        logging.getLogger().addHandler(self.errors)
        self.stack.callback(logging.getLogger().removeHandler, self.errors)
        self.world = world = World(
            await self.stack.enter_async_context(simcord.run(new_bot(), settle_timeout=120))
        )
        self.stack.push_async_callback(world.stop)
        self.people = dict(
            zip(NAMES, (world.ann, world.ben, world.cat, *map(world.person, NAMES[3:])), strict=True)
        )
        await world.env.settle()
        await world.mod.slash(
            "tournament create", format=style, games="teeth, get away", count=2, interval=interval
        )
        for name in NAMES[:first]:
            await self.people[name].press("Join", self.notice)
        if not wait:
            await world.mod.press("Start", self.notice)

    def teardown(self):
        with closing(self.driver):
            self.driver.run(self.stack.aclose())

    @property
    def notice(self):
        return [each for each in self.world.messages() if "🏆 Graveyard Cup" in each.text][-1]

    async def press_if_there(self, person, label, on):
        return await person.press(label, on) if on and label in on.labels else None

    def thread(self, index):
        tables = [fixture for fixture in self.cup.open_fixtures.values() if fixture.table_id]
        return self.world.channel_of(tables[index % len(tables)].channel_id) if tables else None

    @rule(name=ANYBODY, label=st.sampled_from(["Join", "Leave"]))
    @at_stage(Stage.SIGN_UP)
    @in_the_loop
    async def sign_up(self, name, label):
        if name not in self.deleted:
            await self.people[name].press(label, self.notice)

    @rule()
    @at_stage(Stage.SIGN_UP)
    @in_the_loop
    async def start(self):
        await self.press_if_there(self.world.mod, "Start", self.notice)

    @rule(index=ANY_MATCH, moves=st.sampled_from([1, 2, 12, 200]))
    @at_stage(Stage.RUNNING)
    @in_the_loop
    async def play(self, index, moves):
        if thread := self.thread(index):
            await self.world.play(thread, moves=moves, level="easy")

    @rule(index=ANY_MATCH)
    @at_stage(Stage.RUNNING)
    @in_the_loop
    async def win_a_minigame(self, index):
        thread = self.thread(index)
        while (
            thread
            and (loaded := await self.world.loaded(thread)).table.live
            and not loaded.state.position.winners
        ):
            await self.world.play(thread, moves=1, level="easy")

    @rule(name=ANYBODY, label=st.sampled_from(["I'm here", "I'm in", "Take a break"]))
    @at_stage(Stage.RUNNING)
    @in_the_loop
    async def come_or_go(self, name, label):
        if name not in self.deleted:
            await self.press_if_there(self.people[name], label, self.notice)

    @rule(
        name=ANYBODY,
        deed=st.sampled_from(
            ["drop", "drop", "win", "win", "draw", "both lose", "resign", "cancel", "remove"]
        ),
        later=st.booleans(),
    )
    @at_stage(Stage.RUNNING)
    @in_the_loop
    async def ask(self, name, deed, later):
        """The question is confirmed at once, or kept for any later moment."""
        person = self.people[name]
        if deed == "drop":
            asked = await person.slash("tournament drop")
        elif deed == "resign":
            asked = await (person := person.at(self.thread(0) or person.channel)).slash("game resign")
        elif deed == "remove":
            asked = await self.world.mod.slash("tournament remove", player=person)
            person = self.world.mod
        elif deed == "cancel":
            asked = await (person := self.world.mod).slash("tournament cancel")
        else:
            asked = await self.world.mod.slash("tournament settle", player=person, result=deed)
            person = self.world.mod
        if asked.shown.labels and later:
            self.questions.append((person, asked.shown))
        elif asked.shown.labels:
            await person.press(asked.shown.labels[0], asked.shown)

    @rule()
    @in_the_loop
    async def confirm_an_old_question(self):
        if self.questions:
            person, question = self.questions.pop(0)
            await person.press(question.labels[0], question)

    @rule(name=ANYBODY)
    @at_stage(Stage.SIGN_UP, Stage.RUNNING)
    @in_the_loop
    async def delete(self, name):
        await self.people[name].delete_data()
        self.deleted.add(name)

    @rule(seconds=st.sampled_from([60, 300, 900]))
    @at_stage(Stage.RUNNING)
    @in_the_loop
    async def wait(self, seconds):
        await self.world.wait(seconds)

    @rule(seconds=st.sampled_from([0, 400]))
    @at_stage(Stage.SIGN_UP, Stage.RUNNING)
    @in_the_loop
    async def restart(self, seconds):
        await self.world.restart(down_for=seconds)

    @invariant()
    @in_the_loop
    async def the_books_are_right(self):
        async with self.world.bot.database.reading() as connection:
            self.cup = await tournaments.get(connection, 1)
        with closing(sqlite3.connect(self.world.bot.database.path)) as raw:
            rows = raw.execute("SELECT user_id, source, victims, points FROM ledger WHERE points").fetchall()
            tables = raw.execute("SELECT id, origin FROM game_table").fetchall()
        names = {person.id: name for name, person in self.people.items()}
        ledger = Counter((names[person], victims(won), points) for person, _, won, points in rows)
        assert ledger == await self.shown()
        await self.no_victim_is_lost(
            tables, {(person, source): victims(won) for person, source, won, _ in rows}
        )
        self.each_match_has_one_result_and_award(tables, {source for _, source, _, _ in rows})
        came = {entrant.user_id for entrant in self.cup.entrants if entrant.came}
        assert {person for person, *_ in rows} <= came
        assert not self.errors.seen

    async def shown(self):
        """Every award that a last board, a round's results or the podium names."""
        texts = [each.text for thread in self.world.channel.threads for each in self.world.messages(thread)]
        found = [award for text in texts for award in TAKES.findall(text)]
        found += DRAWS.findall(self.notice.text.partition("is the champion!")[2])
        page = await self.press_if_there(self.world.mod, "Results", self.notice)
        for number in range(self.cup.round, 0, -1):
            found += DRAWS.findall(page.text)
            page = await self.press_if_there(self.world.mod, f"Round {number - 1}", page.shown)
        return Counter(
            (name, victims(won), int(points)) for name, won, points in found if name not in self.deleted
        )

    async def no_victim_is_lost(self, tables, paid):
        for table_id, _ in tables:
            loaded = await self.world.bot.referee.load(table_id)
            for seat, hand in zip(loaded.table.seats, loaded.state.position.hands, strict=True):
                held = tuple(victim.name for victim in hand)
                if seat.user_id and not loaded.table.live:
                    assert paid.get((seat.user_id, f"table:{table_id}"), ()) == held
            assert self.cup.live or not loaded.table.live

    def each_match_has_one_result_and_award(self, tables, sources):
        for number, fixture in enumerate(self.cup.fixtures):
            played = [
                f"table:{table_id}" for table_id, origin in tables if origin == f"tournament:1:{number}"
            ]
            assert len(sources & {f"prize:1:{number}", *played}) <= 1
            if fixture.how != DecidedBy.OPEN:
                result = fixture.how, fixture.winner, fixture.drawn
                assert self.results.setdefault(number, result) == result


TestCup = Cup.TestCase
TestCup.settings = settings(
    max_examples=int(os.environ.get("CUPS", "20")), stateful_step_count=16, phases=[Phase.generate]
)
