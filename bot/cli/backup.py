"""Copy the database, even while the bot runs."""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import Failure
from bot.settings import load_settings
from storage import Database, backups


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "to", nargs="?", type=Path, help="a new file, or a folder (default: beside the database)"
    )


def main(args: argparse.Namespace) -> int:
    path = database_file()
    target: Path = args.to or path.parent
    copy = target / dated(path, "backup").name if target.is_dir() else target
    if copy.exists():
        raise Failure(f"{copy} exists already, and a backup overwrites nothing.")
    backups.back_up(path, copy)
    backups.check(copy)
    print(f"Backed up to {copy}")
    return 0


def database_file() -> Path:
    if (path := Database(load_settings(token_wanted=False).database_url).path) is None:
        raise Failure("DATABASE_URL is not a SQLite file: use that database's own tools.")
    return path


def dated(path: Path, word: str) -> Path:
    return path.with_name(f"{path.stem}.{word}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
