"""Keeping the limits on a pair when one of the two deletes their data.

Their games of the week each get a mark: 16 bits of a hash of their id. That is enough to know them if they
come back, and too little to name them, as one account in 65,536 has the same. A mark is a job that does
nothing, so it removes itself when the limits end with the week.
"""

import hashlib
from collections.abc import Collection

from bot import Graveyard
from bot.discord.clock import WEEK, now, week_began
from storage import Connection, jobs, ledger, privacy
from storage.jobs import Job

MARK = "pair-mark"
_DIGESTS = 2**16


async def leave(bot: Graveyard, user_id: int) -> None:
    """Run before a person's data is deleted. Their live games count too: resigning them will score."""
    monday = week_began(now())
    async with bot.database.transaction() as connection:
        scored = map(ledger.table_behind, await ledger.sources_since(connection, user_id, monday))
        for table_id in {*filter(None, scored), *await privacy.live_tables(connection, user_id)}:
            await jobs.put(connection, MARK, subject(table_id, user_id), monday + WEEK)
    bot.timers.nudge()


async def sources(connection: Connection, people: Collection[int]) -> dict[int, set[str]]:
    """For each of them, the week's games that they played before deleting their data."""
    marks = [divmod(each, _DIGESTS) for each in await jobs.subjects(connection, MARK)]
    return {
        user_id: {ledger.game_source(table_id) for table_id, digest in marks if digest == _digest(user_id)}
        for user_id in people
    }


def subject(key: int, user_id: int) -> int:
    """Of the job that marks a table, or anything else with an id, for that person."""
    return key * _DIGESTS + _digest(user_id)


async def lapse(_job: Job) -> None:
    """The timer deletes a job's row once it has run, and that is all there is to do."""


def _digest(user_id: int) -> int:
    return int.from_bytes(hashlib.sha256(str(user_id).encode()).digest()) % _DIGESTS
