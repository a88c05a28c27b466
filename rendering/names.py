"""People's names in pictures."""

import unicodedata
from functools import lru_cache

from rendering.theme import SMALL, font


def drawable(name: str, account: str) -> str:
    """The name without its emoji, or the account's name if the font cannot draw its letters."""
    kept = (char for char in unicodedata.normalize("NFKC", name) if char.isalnum() or _has_glyph(char))
    name = " ".join("".join(kept).split())
    readable = any(map(str.isalnum, name)) and all(map(_has_glyph, name))
    return name if readable else "".join(filter(_has_glyph, account)) or "?"


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    return char == " " or (char.isprintable() and _shape(char) != _shape("\U0010ffff"))


def _shape(char: str) -> tuple[float, bytes]:
    return font(SMALL).getlength(char), bytes(font(SMALL).getmask(char))
