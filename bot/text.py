"""Wording helpers, and the one way that users' text gets into a message."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from games.i18n import all_of, any_of
from games.text import clipped

__all__ = [
    "clipped",
    "counted",
    "encoding_of",
    "fill",
    "folded",
    "latest",
    "listed",
    "plain",
    "rolled",
    "tidy",
    "when",
    "who",
]

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:-]")
_SEAT = re.compile(r"<seat:([0-9]+)>")
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them


def plain(text: str) -> str:
    """Users' text on one line, unable to format, link, ping or reverse what surrounds it."""
    text = _MARKUP.sub(r"\\\g<0>", tidy(text)).replace("@", "@\u200b")
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def folded(text: str) -> str:
    """Without capitals and accents, which people leave out or get wrong.

    >>> folded("1º de Março")
    '1o de marco'
    """
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return "".join(letters).casefold().replace("’", "'")


def tidy(text: str) -> str:
    """Users' text on one line and without control characters, to store. To show it, use `plain`."""
    kept = (char for char in text if char in _JOINERS or unicodedata.category(char) != "Cf")
    return " ".join("".join(" " if unicodedata.category(char) == "Cc" else char for char in kept).split())


def who(seat: int) -> str:
    """Stands for a player in any text. The name is filled in as the text is shown, so no log holds one."""
    return f"<seat:{seat}>"


def fill(text: str, name: Callable[[int], str]) -> str:
    """Text with a name in place of each `who(seat)`."""
    return _SEAT.sub(lambda found: name(int(found[1])), text)


def listed(things: Iterable[str], last: str = "and") -> str:
    """A list in the current language, joined by "and" or "or". Any other last word is used as it is."""
    if last in ("and", "or"):
        return all_of(things) if last == "and" else any_of(things)
    *most, final = [*things] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, in English only. `games.i18n.trn` suits every language."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def rolled(dice: Sequence[int]) -> str:
    """Dice as rolled."""
    return "🎲 " + " ".join(f"`{die}`" for die in dice)


def link(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    """To a message, or without one to its channel."""
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def when(moment: float) -> str:
    """A time that Discord keeps current for each reader, such as "in 7 minutes"."""
    return f"<t:{round(moment)}:R>"


def latest(lines: Sequence[str], length: int) -> list[str]:
    """As many of the last lines as fit."""
    kept: list[str] = []
    for line in reversed(lines):
        length -= len(line) + 1
        if length < 0:
            break
        kept.insert(0, line)
    return kept


def encoding_of(data: bytes) -> str:
    """Notepad and PowerShell save with a byte-order mark, as UTF-16, or in the Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
