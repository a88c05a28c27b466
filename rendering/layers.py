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

from PIL import Image, _imaging

from rendering import png
from rendering.pen import Sprite
from rendering.recent import Recent
from rendering.theme import Colour

BAND = 24  # rows
FINE_BAND = 12  # for a picture in which most moves change one small mark
KEPT = 12_000_000  # bytes of bands, in each of two generations
_KEPT_BAKED = 2_500_000  # likewise
_UPKEEP = 250  # bytes that remembering one takes besides
_LARGE_MASK = 400  # pixels, over which Pillow blends an image faster than it does a colour
_MOST_DROPS = 8  # heights within a band at which a group remembers its digests
_FAR = 1 << 30  # rows: beyond any band

# What, its box, and its mask. A sprite has no mask but itself.
Layer = tuple["Colour | Sprite | Group", int, int, int, int, Sprite | None]  # untranslated

waiting: ContextVar[bool] = ContextVar("waiting", default=False)
_serials = count(1 << 24)  # above every colour
_BLANK = Image.Image()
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

    __slots__ = ("_keys", "_overhangs", "baked", "layers", "size", "solid")

    def __init__(self, layers: Sequence[Layer], size: tuple[int, int], *, solid: bool) -> None:
        """A solid one begins with its ground, and cuts off what overhangs. In any other, nothing may."""
        self.layers, self.size, self.solid = layers, size, solid
        self.baked = False  # whether to paint it whole, and copy from that for a while
        self._keys: dict[tuple[int, int], list[bytes]] = {}
        self._overhangs: bool | None = None if solid else False

    def overhangs(self) -> bool:
        """If nothing does, it can be painted straight on to what it is laid on."""
        if self._overhangs is None:
            width, height = self.size
            self._overhangs = any(
                left < 0 or top < 0 or right > width or bottom > height
                for _source, left, top, right, bottom, _mask in self.layers
            )
        return self._overhangs

    def keys(self, drop: int, band: int = BAND) -> list[bytes]:
        """A digest for each band that it touches, if it begins that many rows down the first."""
        if (keys := self._keys.get((drop, band))) is None:
            if len(self._keys) >= _MOST_DROPS:
                self._keys = {}
            keys = self._keys[drop, band] = _keys(self.layers, *self.size, drop, band)
        return keys


# The latest bands, by a digest of their layers.
SEEN = Recent[png.Band](KEPT, lambda band: len(band.deflated) + _UPKEEP)
# The pixels of the latest baked groups.
_BAKED = Recent[png.Pixels](_KEPT_BAKED, lambda pixels: 4 * pixels.size[0] * pixels.size[1])


def painted(layers: Sequence[Layer], left: int, top: int, right: int, bottom: int) -> Image.Image:
    """What is in that box. The first layer is the ground, and covers it all."""
    return _BLANK._new(_painted(layers, left, top, right, bottom))


def _painted(layers: Sequence[Layer], left: int, top: int, right: int, bottom: int) -> png.Pixels:
    ground = layers[0]
    shown: list[Layer] = []
    for layer in layers[1:]:
        if layer[2] >= bottom or layer[4] <= top:
            continue
        source, west, north, east, south, mask = layer
        covers = mask is None and west <= left and east >= right and north <= top and south >= bottom
        if covers and (not isinstance(source, Group) or source.solid):
            ground, shown = layer, []  # nothing under it need be painted
        else:
            shown.append(layer)
    source, west, north = ground[:3]
    box = left - west, top - north, right - west, bottom - north
    pixels: png.Pixels
    if isinstance(source, tuple):
        pixels = _imaging.fill("RGB", (right - left, bottom - top), source)
    elif not isinstance(source, Group):
        pixels = source.im.crop(box)
    elif source.baked:
        pixels = _baked(source).crop(box)
    else:
        pixels = _painted(source.layers, *box)
    paste(pixels, shown, -left, -top)
    return pixels


def paste(pixels: png.Pixels, layers: Sequence[Layer], across: int = 0, down: int = 0) -> None:
    """Paint them, moved by so much. Sprites are RGB or RGBA, so the checks of `Image.paste` are skipped."""
    width, height = pixels.size
    for source, left, top, right, bottom, mask in layers:
        if top + down >= height or bottom + down <= 0 or left + across >= width or right + across <= 0:
            continue
        box = west, north, east, south = left + across, top + down, right + across, bottom + down
        if isinstance(source, tuple):
            if mask is None:
                pixels.paste(source, box)
            elif (right - left) * (bottom - top) > _LARGE_MASK:
                pixels.paste(_imaging.fill("RGB", (right - left, bottom - top), source), box, mask.im)
            else:
                pixels.paste(source, box, mask.im)
        elif not isinstance(source, Group):
            if mask is None:
                pixels.paste(source.im, box)
            else:
                pixels.paste(source.im, box, mask.im)
        elif source.baked:
            pixels.paste(_baked(source), box)
        elif source.overhangs():
            x, y, east, south = max(0, west), max(0, north), min(width, east), min(height, south)
            seen = _painted(source.layers, x - west, y - north, east - west, south - north)
            pixels.paste(seen, (x, y, east, south))
        else:
            paste(pixels, source.layers, west, north)


def _baked(group: Group) -> png.Pixels:
    if (pixels := _BAKED.recall(group)) is None:
        pixels = _painted(group.layers, 0, 0, *group.size)
        _BAKED.keep(group, pixels)
    return pixels


def within(layers: Sequence[Layer], left: int, top: int, right: int, bottom: int) -> list[Layer]:
    """Those that reach into a box, measured from its corner."""
    return [
        (source, west - left, north - top, east - left, south - top, mask)
        for source, west, north, east, south, mask in layers
        if north < bottom and south > top and west < right and east > left
    ]


def encoded(layers: Sequence[Layer], width: int, height: int, band: int) -> bytes:
    """`band` is the height of one."""
    keys = _keys(layers, width, height, 0, band)
    bands: list[png.Band] = []
    for seen, run in groupby([SEEN.recall(key) for key in keys], bool):
        if seen:
            bands += filter(None, run)
            continue
        start, stop = len(bands), len(bands) + len(list(run))
        rows = _painted(layers, 0, start * band, width, min(height, stop * band))
        for key, made in zip(keys[start:stop], png.bands_of(rows, band), strict=True):
            bands.append(made)
            SEEN.keep(key, made)
    return png.assemble(width, height, bands)


def _keys(layers: Sequence[Layer], width: int, height: int, drop: int, band: int) -> list[bytes]:
    """A plain colour is the same all the way down, so only the part of it within a band counts."""
    parts = list(_outlines(width, height, drop, band))
    for source, left, top, right, bottom, mask in layers:
        if bottom <= 0 or top >= height:
            continue
        first = (top + drop) // band if top > 0 else 0
        stop = (bottom + drop - 1) // band + 1 if bottom < height else len(parts)
        if isinstance(source, tuple):
            colour = source[0] << 16 | source[1] << 8 | source[2]
            if mask is not None:
                packed = _pack(colour, left, top, right, bottom, serial(mask))
            elif stop - first > 1:
                parts[first] += _pack(colour, left, top, right, _FAR, 0)
                parts[stop - 1] += _pack(colour, left, -_FAR, right, bottom, 0)
                packed, first, stop = _pack(colour, left, -_FAR, right, _FAR, 0), first + 1, stop - 1
            else:
                packed = _pack(colour, left, top, right, bottom, 0)
        elif isinstance(source, Group):
            start, inner = divmod(top + drop, band)
            packed, keys = _pack(-1, left, top, right, 0, source.solid), source.keys(inner, band)
            for place in range(first, stop):
                parts[place] += packed + keys[place - start]
            continue
        else:
            packed = _pack(serial(source), left, top, right, bottom, mask is not None)  # its own mask
        for place in range(first, stop):
            parts[place] += packed
    return [blake2b(part, digest_size=16).digest() for part in parts]


@lru_cache(maxsize=256)
def _outlines(width: int, height: int, drop: int, band: int) -> list[bytes]:
    """Where each band lies."""
    return [_pack(0, 0, top, width, min(height, top + band), 0) for top in range(-drop, height, band)]


def identify(sprite: Sprite, *recipe: object) -> None:
    """Say what a sprite is made from. If it is forgotten and made again, its bands will still be found."""
    sprite.__dict__["serial"] = hash(repr(recipe))


def serial(sprite: Sprite) -> int:
    """A number that no other sprite will ever have, as its `id` may."""
    known = sprite.__dict__
    number: int = known.get("serial") or known.setdefault("serial", next(_serials))
    return number
