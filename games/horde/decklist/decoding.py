"""From a file's bytes to its text, whatever saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import AnyStr

from games.horde import refusals
from games.horde.banlist import mentioned
from games.horde.decklist.names import LONGEST_LINE
from games.horde.decklist.records import MOST_LINES, Unreadable

LARGEST_FILE = 1_000_000  # bytes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): refusals.IS_DOCUMENT,
    (b"\x1f\x8b",): refusals.IS_ARCHIVE,
    (b"%PDF",): refusals.IS_PDF,
    (b"{\\rtf",): refusals.IS_RICH_TEXT,
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): refusals.IS_PICTURE,
}
_LEGACY = ("cp1252", "mac_roman", "cp850")
_TYPED = "‘’“”–—×•€£®\u00a0"


def decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise Unreadable(refusals.FILE_TOO_LARGE())
    for starts, refusal in _OTHER_FILES.items():
        if data.startswith(starts):
            raise Unreadable(refusal())
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
    else:  # line by line, since a list is often pasted together from several files
        text = "\n".join(map(_decode_line, _few(data.splitlines())))
    text = "\n".join(map(_repaired, _few(text.rstrip("\0\x1a").splitlines())))
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # colours, if it was saved from a terminal
    if re.search(r"[\0-\x08\x0e-\x1a]", text):
        raise Unreadable(refusals.IS_NOT_TEXT())
    return text


def _few(lines: list[AnyStr]) -> list[AnyStr]:
    if len(lines) > MOST_LINES:
        raise Unreadable(refusals.FILE_TOO_LONG(most=MOST_LINES))
    return lines


def _wide_encoding(data: bytes) -> str | None:
    """By its mark, or else by where the zero bytes of ordinary letters fall."""
    if marked := next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None):
        return marked
    zeros = "".join("0" if data[place::4].count(0) > len(data) / 8 else "x" for place in range(4))
    return {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros)


def _decode_line(line: bytes) -> str:
    """Old code pages cannot be told apart, so believe one that spells a listed card, or else letters."""
    with suppress(UnicodeDecodeError):
        return line.decode()
    readings = [line.decode(encoding, "replace") for encoding in _LEGACY]
    return max(readings, key=_likelihood)


def _likelihood(reading: str) -> tuple[int, bool]:
    line = reading[:LONGEST_LINE]
    return len(mentioned(line) or ""), all(
        char.isascii() or char.isalpha() or char in _TYPED for char in set(line)
    )


def _repaired(line: str) -> str:
    """Undoes UTF-8 that was once opened as Windows text, and drops what is invisible."""
    if line.isascii():
        return line
    with suppress(UnicodeError):
        line = line.encode("cp1252").decode()
    visible = line.translate({ord(char): None for char in set(line) if unicodedata.category(char) == "Cf"})
    return unicodedata.normalize("NFKC", visible.replace("´", "'").replace("™", ""))
