"""The daily backup of a SQLite file."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot import Graveyard
from bot.discord.clock import DAY, now
from cogs.health.chores import HOUR, Chore
from storage import Connection, DatabaseError, daily_backups, memos

log = logging.getLogger(__name__)

BACKUP = "backup"
BACKED_UP = "backed-up"  # a memo of when
FIRST_AFTER = HOUR


class Backups:
    def __init__(self, bot: Graveyard) -> None:
        self._bot, self._kept = bot, bot.settings.backups_kept
        path, chosen = bot.database.path, bot.settings.backup_folder
        self._chosen = chosen.expanduser() if chosen else None
        self.wanted = bool(path and self._kept)
        self.chore = Chore(bot, BACKUP, partial(self._back_up, path) if path and self._kept else None)

    async def start(self) -> None:
        """A folder that is missing is named at once, while the operator is still looking."""
        await self.chore.plan(FIRST_AFTER)
        if self.wanted and self._chosen:
            try:
                await asyncio.to_thread(daily_backups.require_folder, self._chosen)
            except DatabaseError as error:
                self.chore.failure = str(error)
                log.warning("%s", error)

    async def _back_up(self, path: Path) -> float:
        began = now()
        copy = await asyncio.to_thread(self._copy, path, began)
        log.info("Backed up to %s", copy)
        await asyncio.to_thread(daily_backups.prune, path, copy, self._kept)
        async with self._bot.database.transaction() as connection:
            await memos.remember(connection, BACKED_UP, str(began))
        return began + DAY - now()

    def _copy(self, path: Path, moment: float) -> Path:
        """A chosen folder is never made: it may belong on a disk that is not mounted."""
        folder = self._chosen or path.parent / "backups"
        if not self._chosen:
            with suppress(OSError):  # it is then reported as missing
                folder.mkdir(mode=0o700, exist_ok=True)
        return daily_backups.make(path, folder, datetime.fromtimestamp(moment, UTC).date())


async def last_backup(connection: Connection) -> float | None:
    moment = await memos.recall(connection, BACKED_UP)
    return float(moment) if moment else None
