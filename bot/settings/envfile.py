"""Reading `.env` however it was saved, and naming the mistakes that people make in it.

No sentence here quotes a value, since any of them may be the token.
"""

import codecs
import os
import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bot.text import encoding_of

QUOTES = "\"'“”‘’„`"
TOKEN = "DISCORD_TOKEN"  # noqa: S105 (the setting's name)

_ASSIGNMENT = re.compile(
    r"""(?:export\s+|set\s+|\$env:)?(['"]?)(?P<name>[\w-]+(?: token)?)\1\s*(?:=|:(?![/\\]))(?P<value>.*)""",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""("[^"]*"|'.*?'|`.*?`|[“”„].*?[“”]|[‘’].*?[‘’])\s*(?:#.*)?""")
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_TOKEN_SHAPE = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}", re.ASCII)
_LIKE_ENV = re.compile(r"^[._]?env\b|\.env\b|^token(\.txt)?$", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a\0"))
_LARGEST_NEIGHBOUR = 2**16

# One line of a file. PowerShell's `>>` appends UTF-16 to any file, so each line may have its own encoding.
# A line begins with ASCII, whose zero byte gives UTF-16 away.
_ENCODED_LINE = re.compile(
    rb"""(?P<utf_16_le>(?:\xff\xfe|(?=[^\0]\0))(?:..)*?(?:\n\0|\Z))
       | (?P<utf_16_be>(?:\xfe\xff|(?=\0))(?:..)*?(?:\0\n|\Z))
       | .+?(?:(?<=\n)|(?=\xff\xfe|\xfe\xff|[^\0\n]\0)|\Z)""",
    re.DOTALL | re.VERBOSE,
)


class Line(NamedTuple):
    number: int
    text: str
    name: str = ""  # in capitals, if the line is an assignment
    value: str = ""  # with its quotes, but without its comment


def lines_of(path: Path) -> list[Line]:
    """Those that are not blank. A file that does not exist has none."""
    text = _decoded(path.read_bytes()) if path.is_file() else ""
    texts = re.split(r"\r*\n|\r", text.translate(_INVISIBLE))
    return [_line(number, each.strip()) for number, each in enumerate(texts, 1) if each.strip()]


def values_in(lines: Sequence[Line]) -> dict[str, str]:
    """The last value that each name is given, with `${NAME}` filled in. An empty one erases nothing."""
    values: dict[str, str] = {}

    def filled(variable: re.Match[str]) -> str:
        return values.get(variable[1].upper()) or os.environ.get(variable[1]) or variable[2] or ""

    for line in lines:
        if value := _VARIABLE.sub(filled, unquoted(line.value)):
            values[line.name] = value
    return values


def unquoted(value: str) -> str:
    r"""A backslash stands for itself, as in `"C:\new"`, unless all of them are doubled."""
    found = _QUOTED.fullmatch(value.strip())
    if found is None:
        return value.strip()
    inside = found[1][1:-1].strip()
    return inside if "\\" in inside.replace("\\\\", "") else inside.replace("\\\\", "\\")


def split_line(path: Path, lines: Sequence[Line], names: Collection[str]) -> str | None:
    """A sentence, if one of these settings has come apart from its value."""
    unset = set(names) - values_in(lines).keys()
    for line, following in pairwise([*lines, Line(0, "#")]):
        first_word = line.text.split()[0].upper()
        if not line.name and first_word in unset and first_word != line.text.upper():
            return f"Line {line.number} of {path} needs = between {first_word} and its value."
        name = line.name or first_word
        if name in unset and not following.name and not following.text.startswith("#"):
            return (
                f"The value of {name} is on the next line, line {following.number} of {path}: "
                f"put it on the same line, right after {name}=."
            )
    return None


def stray_token(path: Path, lines: Sequence[Line]) -> str | None:
    """A sentence, if there is a token that is not where it is read from."""
    for line in lines:
        if mistake := _misplaced(line):
            return f"Line {line.number} of {path} {mistake}."
    for other in _neighbours(path):
        if any(_misplaced(line) for line in lines_of(other)):
            return f"The token is in {other}, which is not read: it belongs in a file named just {path}."
    for name, value in os.environ.items():
        if _like_token(name.upper()) and name.upper() != TOKEN and _TOKEN_SHAPE.search(value):
            return f"The environment has a token under {name}: name it {TOKEN}."
    return None


def _misplaced(line: Line) -> str | None:
    """What is wrong with this line, given that no token was read."""
    if line.text.startswith("#"):
        hidden = _line(line.number, line.text.lstrip("# \t"))
        if _TOKEN_SHAPE.search(line.text) or (hidden.name == TOKEN and unquoted(hidden.value)):
            return "has the token in a comment: remove the # before it, or use `graveyard demo` for the demo"
    elif line.name == TOKEN and unquoted(line.value):
        return f"gives {TOKEN} a value that comes to nothing: put the token itself there"
    elif _like_token(line.name) and unquoted(line.value):
        return f"has the token under {line.name}: name it {TOKEN}"
    elif _TOKEN_SHAPE.search(line.text):
        return f"has a token, but not right after {TOKEN}=: write the two as a line of their own"
    return None


def _like_token(name: str) -> bool:
    """`BOT_TOKEN` or `DISCORD_TOKN`, but not `GITHUB_TOKEN`."""
    letters = re.sub("[^A-Z]", "", name)
    if re.fullmatch("(MY|DISCORD|GRAVEYARD|SHIFT|BOT)*TOKEN|DISCORD(BOT|API)?KEY", letters):
        return True
    return SequenceMatcher(None, letters, "DISCORDTOKEN").ratio() >= 0.85


def _neighbours(path: Path) -> Iterator[Path]:
    """Files that may have been meant as this one, such as Notepad's `.env.txt`."""
    for other in sorted(path.parent.glob("*")):
        readable = _LIKE_ENV.search(other.name) and other.is_file() and os.access(other, os.R_OK)
        if readable and other.stat().st_size <= _LARGEST_NEIGHBOUR:
            yield other


def _line(number: int, text: str) -> Line:
    found = _ASSIGNMENT.fullmatch(text)
    if found is None:
        return Line(number, text)
    quoted = _QUOTED.fullmatch(found["value"].strip())
    value = quoted[1] if quoted else re.sub(r"\s#.*", "", found["value"]).strip()
    return Line(number, text, found["name"].upper(), value)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    lines = (
        line[0].decode(line.lastgroup or encoding_of(line[0]), "replace")
        for line in _ENCODED_LINE.finditer(data)
    )
    return "\n".join(line.removesuffix("\n") for line in lines)  # a change of encoding begins a line too
