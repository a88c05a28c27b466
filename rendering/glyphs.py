"""Lines of text, put together from remembered letters. Pillow draws each letter anew, which is slow."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from rendering.layers import identify
from rendering.pen import Sprite
from rendering.theme import font

Lettering = tuple[Sprite, int, int]  # a mask, and its corner from the anchor

_BEHIND = {"l": 0.0, "m": 0.5, "r": 1.0}  # the share of a line that is left of its anchor


def length(text: str, size: int, bold: bool) -> float:
    """Pillow's basic layout finds no kerning in this font, so a letter's width never depends on the next."""
    return sum([_advance(char, size, bold) for char in text], 0.0)


@lru_cache(maxsize=768)
def lettering(text: str, size: int, bold: bool, anchor: str, stroke: int) -> Lettering:
    """The same pixels as `drawn` gives."""
    if "\n" in text or anchor[0] not in _BEHIND or anchor[1] in "tb":  # these go by the whole line's shape
        return drawn(text, size, bold, anchor, stroke)
    start, letters = -ceil(length(text, size, bold) * _BEHIND[anchor[0]]), []
    for char in text:
        glyph, across, down = _glyph(char, size, bold, anchor[1], stroke)
        width, height = glyph.size
        letters.append((glyph, start + across, down, start + across + width, down + height))
        start += _advance(char, size, bold)
    _, lefts, tops, rights, bottoms = zip(*letters, strict=True)
    left, top = min(lefts), min(tops)
    mask = Image.new("L", (max(rights) - left, max(bottoms) - top))
    paste = mask.im.paste
    for glyph, west, north, east, south in letters:
        paste(255, (west - left, north - top, east - left, south - top), glyph.im)
    identify(mask, "lettering", text, size, bold, anchor, stroke)
    return mask, left, top


def drawn(text: str, size: int, bold: bool, anchor: str, stroke: int) -> Lettering:
    face = font(size, bold)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor, stroke_width=stroke)
    return mask, left, top


@lru_cache(maxsize=2048)
def _advance(char: str, size: int, bold: bool) -> int:
    """Hinting makes it whole pixels."""
    return round(font(size, bold).getlength(char))


@lru_cache(maxsize=2048)
def _glyph(char: str, size: int, bold: bool, level: str, stroke: int) -> Lettering:
    return drawn(char, size, bold, f"l{level}", stroke)
