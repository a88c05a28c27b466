"""The folder of daily backups: one checked file a day, and only the newest few."""

import os
import re
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from storage.backups import back_up, check
from storage.formats import DatabaseError

SPARE = 50_000_000  # bytes that a backup leaves free, as the database may be on the same disk


def make(path: Path, folder: Path, day: date) -> Path:
    """That day's backup. A sound one is never replaced, as the database may since have been restored."""
    copy = folder / f"{path.stem}.daily-{day:%Y%m%d}.db"
    with suppress(DatabaseError):
        check(copy)
        return copy
    unchecked = folder / f"{path.stem}.daily.unchecked"  # one name, so that crashes leave no pile of them
    try:
        require_folder(folder)
        for leftover in (unchecked, unchecked.with_name(f"{unchecked.name}.partial")):
            leftover.unlink(missing_ok=True)
        _require_room(path, folder)
        back_up(path, unchecked)
        check(unchecked)
        with unchecked.open("r+b") as file:  # older ones are about to go, so it must outlast a power cut
            os.fsync(file.fileno())
        unchecked.replace(copy)
    except OSError as error:
        raise DatabaseError(f"The backup {copy} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            unchecked.unlink()
    return copy


def prune(path: Path, newest: Path, kept: int) -> None:
    """Leaves that many of the database's daily backups, `newest` among them, and every other file."""
    ours = re.compile(rf"{re.escape(path.stem)}\.daily-[0-9]{{8}}\.db")
    try:
        others = [each for each in newest.parent.iterdir() if ours.fullmatch(each.name) and each != newest]
        for old in sorted(others, reverse=True)[kept - 1 :]:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise DatabaseError(f"Old backups in {newest.parent} cannot be deleted: {error.strerror}.") from None


def require_folder(folder: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
        raise DatabaseError(f"The backup folder {folder} is missing.")


def _require_room(path: Path, folder: Path) -> None:
    log = path.with_name(f"{path.name}-wal")
    needed = sum(each.stat().st_size for each in (path, log) if each.exists()) + SPARE
    if (free := shutil.disk_usage(folder).free) < needed:
        raise DatabaseError(
            f"The disk of {folder} is too full for a backup: it has {free // 10**6} MB free, "
            f"and needs {needed // 10**6 + 1} MB."
        )
