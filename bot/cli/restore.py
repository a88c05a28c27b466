"""Put a backup in the database's place. Stop the bot first."""

import argparse
from pathlib import Path

from bot.cli.backup import database_file, dated
from storage import backups


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="FILE")


def main(args: argparse.Namespace) -> int:
    path = database_file()
    old = dated(path, "replaced")
    backups.restore(args.backup, path, old)
    print(f"Restored {path}.", *([f"What was there is kept as {old}"] if old.exists() else []))
    return 0
