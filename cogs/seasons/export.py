"""A season's ledger as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from storage.ledger import Score

COLUMNS = ("score", "time_utc", "user", "name", "board", "game", "points", "victims", "kind", "reason")


def to_csv(scores: Iterable[tuple[Score, str]]) -> bytes:
    """UTF-8 with the mark that Excel needs. A user is a mention, as Excel would round a bare id."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for each, name in scores:
        time = f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M:%S}"
        person = f"<@{each.user_id}>", _inert(name)
        facts = each.board, each.game, each.points, ", ".join(each.victims), each.kind
        writer.writerow((each.id, time, *person, *facts, _inert(each.reason)))
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str) -> str:
    """No formula, even for a spreadsheet that splits the line at semicolons or tabs."""
    return re.sub(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])", r"\1'", text)
