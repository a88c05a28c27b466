"""Copy a SQLite database into the empty PostgreSQL one that DATABASE_URL names, and check the copy."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import Failure
from bot.settings import load_settings
from bot.text import counted
from storage import Database, backups, copying, postgres


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="FILE", help="the SQLite database, or a backup of it")


def main(args: argparse.Namespace) -> int:
    url = load_settings(token_wanted=False).database_url
    if not postgres.is_address(url):
        raise Failure(
            "DATABASE_URL must name the PostgreSQL database to copy into, such as postgres://host/graveyard."
        )
    backups.check(args.source)
    copied = asyncio.run(_copy(args.source, url))
    rows, games = counted(copied.total(), "row"), counted(copied["game_table"], "game")
    print(f"Copied {rows}, with {games}. Every value matches.")
    return 0


async def _copy(path: Path, url: str) -> Counter[str]:
    """From a copy of the file, which is brought up to today's format. The file itself stays as it is."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder, "source.db")
        original, source, target = (Database(each) for each in (_url(path), _url(scratch), url))
        try:
            original.claim()  # whatever a running bot saved from now on would be lost
            backups.back_up(path, scratch)
            target.claim()
            await source.open()
            await target.open()
            return await copying.copy(source, target)
        finally:
            for database in (original, source, target):
                await database.close()


def _url(path: Path) -> str:
    return f"sqlite+aiosqlite:///{path}"
