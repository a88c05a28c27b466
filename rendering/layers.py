"""Painting and encoding only the parts of a picture that have not been seen lately.

A canvas notes what is laid on it, and paints nothing until it must. The picture is cut into bands of rows.
One move changes few of them, and a band with the same layers as an earlier one has the same bytes.
"""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from hashlib import blake2b
from itertools import count, groupby

from PIL import Image

from rendering import png
from rendering.pen import Sprite
from rendering.theme import Colour

BAND = 24  # rows
KEPT = 12_000_000  # bytes of bands, in each of two generations
_UPKEEP = 250  # bytes that remembering one takes besides
_LARGE_MASK = 2500  # pixels, over which Pillow blends an image faster than it does a colour
_MOST_DROPS = 8  # heights within a band at which a group remembers its digests
_FAR = 1 << 30  # rows: beyond any band

# What, its box, and its mask.
Layer = tuple["Colour | Sprite | Group", int, int, int, int, Sprite | None]  # untranslated

waiting: ContextVar[bool] = ContextVar("waiting", default=False)
_serials = count(1 << 24)  # above every colour
_pack = struct.Struct("<qiiiiq").pack


@contextmanager
def painting_late(late: bool = True) -> Iterator[None]:
    """Canvases made inside may put off painting. A sprite must then never change once it is stamped."""
    token = waiting.set(late)
    try:
        yield
    finally:
        waiting.reset(token)


class Group:
    """Layers that are laid as one, measured from its own corner. One that is kept is digested only once."""

    __slots__ = ("_keys", "layers", "size", "solid")

    def __init__(self, layers: Sequence[Layer], size: tuple[int, int], *, solid: bool) -> None:
        """A solid one begins with its ground, and cuts off what overhangs. In any other, nothing may."""
        self.layers, self.size, self.solid = layers, size, solid
        self._keys: dict[int, list[bytes]] = {}

    def keys(self, drop: int) -> list[bytes]:
        """A digest for each band that it touches, if it begins that many rows down the first."""
        if (keys := self._keys.get(drop)) is None:
            if len(self._keys) >= _MOST_DROPS:
                self._keys = {}
            keys = self._keys[drop] = _keys(self.layers, *self.size, drop)
        return keys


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


def painted(layers: Sequence[Layer], left: int, top: int, right: int, bottom: int) -> Image.Image:
    """What is in that box. The first layer is the ground, and covers it all."""
    shown = [
        each
        for each in layers[1:]
        if each[2] < bottom and each[4] > top and each[1] < right and each[3] > left
    ]
    ground, above = layers[0], 0
    for place, layer in enumerate(shown, 1):  # nothing under a layer that hides the whole box need be painted
        source, west, north, east, south, mask = layer
        covers = mask is None and west <= left and east >= right and north <= top and south >= bottom
        if covers and (source.solid if isinstance(source, Group) else True):
            ground, above = layer, place
    source, west, north = ground[:3]
    if isinstance(source, tuple):
        image = Image.new("RGB", (right - left, bottom - top), source)
    elif isinstance(source, Group):
        image = painted(source.layers, left - west, top - north, right - west, bottom - north)
    else:
        image = source.crop((left - west, top - north, right - west, bottom - north))
    paste(image, shown[above:], -left, -top)
    return image


def paste(image: Image.Image, layers: Sequence[Layer], across: int = 0, down: int = 0) -> None:
    """Paint them, moved by so much. Sprites are RGB or RGBA, so the checks of `Image.paste` are skipped."""
    core, (width, height) = image.im, image.size
    for source, left, top, right, bottom, mask in layers:
        box = west, north, east, south = left + across, top + down, right + across, bottom + down
        if north >= height or south <= 0 or west >= width or east <= 0:
            continue
        if isinstance(source, Group):
            if source.solid:
                x, y = max(0, west), max(0, north)
                seen = x - west, y - north, min(width, east) - west, min(height, south) - north
                image.paste(painted(source.layers, *seen), (x, y))
            else:
                paste(image, source.layers, west, north)
        elif mask is None:
            core.paste(source if isinstance(source, tuple) else source.im, box)
        elif not isinstance(source, tuple):
            core.paste(source.im, box, mask.im)
        elif (right - left) * (bottom - top) > _LARGE_MASK:
            core.paste(Image.new("RGB", mask.size, source).im, box, mask.im)
        else:
            core.paste(source, box, mask.im)


def within(layers: Sequence[Layer], left: int, top: int, right: int, bottom: int) -> list[Layer]:
    """Those that reach into a box, measured from its corner."""
    return [
        (source, west - left, north - top, east - left, south - top, mask)
        for source, west, north, east, south, mask in layers
        if north < bottom and south > top and west < right and east > left
    ]


def encoded(layers: Sequence[Layer], width: int, height: int) -> bytes:
    keys = _keys(layers, width, height)
    bands = {place: band for place, key in enumerate(keys) if (band := SEEN.recall(key))}
    runs = [list(run) for seen, run in groupby(range(len(keys)), bands.__contains__) if not seen]
    for run in runs:
        rows = painted(layers, 0, run[0] * BAND, width, min(height, (run[-1] + 1) * BAND))
        for place, band in zip(run, png.bands_of(rows, BAND), strict=True):
            bands[place] = band
            SEEN.keep(keys[place], band)
    return png.assemble(width, height, [bands[place] for place in range(len(keys))])


def _keys(layers: Sequence[Layer], width: int, height: int, drop: int = 0) -> list[bytes]:
    """A plain colour is the same all the way down, so only the part of it within a band counts."""
    parts = [[outline] for outline in _outlines(width, height, drop)]
    for source, left, top, right, bottom, mask in layers:
        if bottom <= 0 or top >= height:
            continue
        first, stop = (top + drop) // BAND if top > 0 else 0, (bottom + drop - 1) // BAND + 1
        touched = parts[first:stop]
        if isinstance(source, Group):
            place, inner = divmod(top + drop, BAND)
            packed = _pack(-1, left, top, right, 0, source.solid)
            for part, key in zip(touched, source.keys(inner)[first - place :], strict=False):
                part.append(packed + key)
            continue
        what = source[0] << 16 | source[1] << 8 | source[2] if isinstance(source, tuple) else _serial(source)
        packed = _pack(what, left, top, right, bottom, 0 if mask is None else _serial(mask))
        if mask is None and isinstance(source, tuple) and len(touched) > 1:
            touched.pop(0).append(_pack(what, left, top, right, _FAR, 0))
            touched.pop().append(_pack(what, left, -_FAR, right, bottom, 0))
            packed = _pack(what, left, -_FAR, right, _FAR, 0)
        for part in touched:
            part.append(packed)
    return [blake2b(b"".join(part), digest_size=16).digest() for part in parts]


@lru_cache(maxsize=256)
def _outlines(width: int, height: int, drop: int) -> list[bytes]:
    """Where each band lies."""
    return [_pack(0, 0, top, width, min(height, top + BAND), 0) for top in range(-drop, height, BAND)]


def _serial(sprite: Sprite) -> int:
    """A number that no other sprite will ever have, as its `id` may."""
    known = sprite.__dict__
    serial: int = known.get("serial") or known.setdefault("serial", next(_serials))
    return serial
