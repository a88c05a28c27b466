"""Painting and encoding only the parts of a picture that have not been seen lately.

A canvas notes what is laid on it, and paints nothing until it must. The picture is cut into bands of rows.
One move changes few of them, and a band with the same layers as an earlier one has the same bytes.
"""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import blake2b
from itertools import count, groupby
from math import ceil

from PIL import Image

from rendering import png
from rendering.pen import Sprite
from rendering.theme import Colour

BAND = 24  # rows
KEPT = 12_000_000  # bytes of bands, in each of two generations
_UPKEEP = 250  # bytes that remembering one takes besides

Layer = tuple[Colour | Sprite, int, int, int, int, Sprite | None]  # what, its box, and its mask

waiting: ContextVar[bool] = ContextVar("waiting", default=False)
_serials = count(1 << 24)  # above every colour
_pack = struct.Struct("<qiiiiq").pack


@contextmanager
def painting_late() -> Iterator[None]:
    """Canvases made inside may put off painting. A sprite must then never change once it is stamped."""
    token = waiting.set(True)
    try:
        yield
    finally:
        waiting.reset(token)


class Bands:
    """The latest bands, by a digest of their layers. When a generation is full, the one before it goes."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._young: dict[bytes, png.Band] = {}
        self._old: dict[bytes, png.Band] = {}
        self._size = 0

    def recall(self, key: bytes) -> png.Band | None:
        if (band := self._young.get(key)) is None and (band := self._old.pop(key, None)):
            self.keep(key, band)
        return band

    def keep(self, key: bytes, band: png.Band) -> None:
        if self._size > KEPT:
            self._old, self._young, self._size = self._young, {}, 0
        self._young[key] = band
        self._size += len(band.deflated) + _UPKEEP


SEEN = Bands()


def painted(layers: Sequence[Layer], width: int, top: int, bottom: int) -> Image.Image:
    """Those rows. The first layer is the ground, and covers them all."""
    ground = layers[0][0]
    if isinstance(ground, tuple):
        image = Image.new("RGB", (width, bottom - top), ground)
    else:
        image = ground.crop((0, top, width, bottom))
    for source, left, upper, right, lower, mask in layers[1:]:
        if upper < bottom and lower > top:
            image.paste(source, (left, upper - top, right, lower - top), mask)
    return image


def encoded(layers: Sequence[Layer], width: int, height: int) -> bytes:
    keys = _keys(layers, width, height)
    bands = {place: band for place, key in enumerate(keys) if (band := SEEN.recall(key))}
    runs = [list(run) for seen, run in groupby(range(len(keys)), bands.__contains__) if not seen]
    for run in runs:
        rows = painted(layers, width, run[0] * BAND, min(height, (run[-1] + 1) * BAND))
        for place, band in zip(run, png.bands_of(rows, BAND), strict=True):
            bands[place] = band
            SEEN.keep(keys[place], band)
    return png.assemble(width, height, [bands[place] for place in range(len(keys))])


def _keys(layers: Sequence[Layer], width: int, height: int) -> list[bytes]:
    """A plain colour is the same all the way down, so only the part of it within a band counts."""
    parts = [[_pack(0, 0, top, width, min(height, top + BAND), 0)] for top in range(0, height, BAND)]
    for source, left, top, right, bottom, mask in layers:
        touched = range(max(0, top // BAND), min(len(parts), ceil(bottom / BAND)))
        what = source[0] << 16 | source[1] << 8 | source[2] if isinstance(source, tuple) else _serial(source)
        if mask is None and isinstance(source, tuple):
            for place in touched:
                start = place * BAND
                parts[place].append(_pack(what, left, max(top, start), right, min(bottom, start + BAND), 0))
        else:
            packed = _pack(what, left, top, right, bottom, 0 if mask is None else _serial(mask))
            for place in touched:
                parts[place].append(packed)
    return [blake2b(b"".join(band), digest_size=16).digest() for band in parts]


def _serial(sprite: Sprite) -> int:
    """A number that no other sprite will ever have, as its `id` may."""
    serial: int = vars(sprite).get("serial") or vars(sprite).setdefault("serial", next(_serials))
    return serial
