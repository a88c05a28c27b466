"""A season's ledger as CSV, made a little at a time so that no game waits for it."""

import asyncio
import codecs
import csv
import gzip
import io
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.discord.post import LARGEST_FILE, Post
from bot.discord.reply import Reply
from bot.refusal import Refusal
from cogs.seasons.wording import escaped
from games.facts import worded
from games.i18n import as_typed, tr, trn
from storage import Database, ledger
from storage.ledger import Score
from storage.seasons import Season

COLUMNS = ("score_id", "time_utc", "user", "name", "board", "game", "points", "victims", "kind", "reason")
BATCH = 250  # scores: a few milliseconds' work, which is the longest that the event loop waits for the GIL
MOST_WAITING = 4  # behind the one that is being made
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


class Exports:
    """One is made at a time, in a task of its own, so that whoever asked can play on meanwhile."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._pending: dict[int, asyncio.Task[None]] = {}  # by who asked

    async def order(self, reply: Reply, season: Season) -> None:
        await reply.acknowledge()
        if reply.user_id in self._pending:
            raise Refusal(tr("Your last export is still on its way. Ask again once it has come."))
        if len(self._pending) > MOST_WAITING:
            raise Refusal(
                trn(
                    "{n} export is waiting already. Try again in a minute.",
                    "{n} exports are waiting already. Try again in a minute.",
                    MOST_WAITING,
                )
            )
        task = self._pending[reply.user_id] = asyncio.create_task(self._deliver(reply, season))
        task.add_done_callback(lambda _: self._pending.pop(reply.user_id))

    async def stop(self) -> None:
        tasks = list(self._pending.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _deliver(self, reply: Reply, season: Season) -> None:
        try:
            async with self._turn:
                post = await self._make(season)
            await reply.private(post)
        except asyncio.CancelledError:
            with suppress(discord.HTTPException):
                await reply.private(tr("I am restarting. Ask for that export again in a minute."))
            raise
        except Exception as error:  # noqa: BLE001 - `explain` logs whatever was not meant for the player
            await reply.explain(error)

    async def _make(self, season: Season) -> Post:
        sheet = Sheet(f"season-{season.number}.csv", LARGEST_FILE)
        async for batch in ledger.in_batches(self._database, season, BATCH):
            await asyncio.to_thread(_add_and_rest, sheet, batch)
            if sheet.too_large:
                break
        file = sheet.finished()
        if sheet.too_large:
            raise Refusal(
                tr(
                    "**{season}** is too large to send: even gzipped, it is over Discord's "
                    "{megabytes} MB. Whoever runs this bot can read it from the database.",
                    season=escaped(season.name),
                    megabytes=LARGEST_FILE // 2**20,
                )
            )
        text = trn(
            "**{season}**: {n} score.", "**{season}**: {n} scores.", sheet.scores, season=escaped(season.name)
        )
        return Post(text, download=file)


class Sheet:
    """A CSV file that is gzipped once it outgrows its limit. It holds only what will be sent."""

    def __init__(self, name: str, limit: int) -> None:
        self.scores = 0
        self._name, self._limit = name, limit
        self._file = io.BytesIO()
        self._zipper: gzip.GzipFile | None = None
        self._file.write(to_csv([]))

    @property
    def too_large(self) -> bool:
        return self._file.tell() > self._limit

    def add(self, scores: Iterable[tuple[Score, str]]) -> None:
        rows = [_row(score, name) for score, name in scores]
        self.scores += len(rows)
        (self._zipper or self._file).write(_lines(rows))
        if self._zipper is None and self.too_large:
            so_far, self._file = self._file, io.BytesIO()
            self._zipper = gzip.GzipFile(self._name, "wb", 6, self._file)
            self._zipper.write(so_far.getbuffer())

    def finished(self) -> tuple[str, bytes]:
        """Its name and contents."""
        if self._zipper is None:
            return self._name, self._file.getvalue()
        self._zipper.close()
        return f"{self._name}.gz", self._file.getvalue()


def to_csv(scores: Iterable[tuple[Score, str]]) -> bytes:
    """UTF-8 with the mark that Excel needs."""
    return codecs.BOM_UTF8 + _lines([COLUMNS, *(_row(score, name) for score, name in scores)])


def _add_and_rest(sheet: Sheet, scores: Iterable[tuple[Score, str]]) -> None:
    """A busy thread holds the GIL against the event loop, so this one rests as long as it has worked."""
    started = time.thread_time()
    sheet.add(scores)
    time.sleep(time.thread_time() - started)


def _row(score: Score, name: str) -> tuple[object, ...]:
    """A user is a mention, as Excel would round a bare id."""
    moment = f"{datetime.fromtimestamp(score.at, UTC):%Y-%m-%d %H:%M:%S}"
    victims = ", ".join(as_typed(tr(name)) for name in score.victims)
    details = score.board, score.game, score.points, _no_formula(victims), score.kind
    return (
        score.id,
        moment,
        f"<@{score.user_id}>",
        _no_formula(name),
        *details,
        _no_formula(worded(score.reason)),
    )


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def _no_formula(text: str) -> str:
    """It holds even for a spreadsheet that splits the line at semicolons or tabs."""
    return _FORMULA.sub(r"\1'", text)
