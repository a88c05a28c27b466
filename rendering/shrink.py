"""A smaller copy of part of a canvas. Shrinking is slow, so the strips of it that come again are kept."""

from functools import lru_cache
from itertools import groupby
from math import ceil, gcd
from typing import NamedTuple

from PIL import Image

from rendering import layers
from rendering.layers import BAND
from rendering.pen import Sprite
from rendering.recent import Recent

Box = tuple[int, int, int, int]

_FILTER = Image.Resampling.HAMMING


class Strip(NamedTuple):
    rows: range  # of the smaller copy
    bands: range  # of the original, that those rows are made from


_SHRUNK = Recent[Sprite](2_000_000, lambda strip: 4 * strip.width * strip.height)


def shrunk(whole: layers.Group, box: Box, size: tuple[int, int]) -> list[Sprite]:
    """What `Image.resize` makes of that box, in strips from the top down."""
    keys = whole.keys(0)
    strips = _strips(box[1], box[3], size[1], len(keys))
    recipes = [(box, size, rows.start, *keys[bands.start : bands.stop]) for rows, bands in strips]
    found = {place: sprite for place, recipe in enumerate(recipes) if (sprite := _SHRUNK.recall(recipe))}
    if missing := [place for place in range(len(strips)) if place not in found]:
        small, first = _resized(whole, box, size, [strips[place] for place in missing])
        for place in missing:
            rows = strips[place].rows
            found[place] = small.crop((0, rows.start - first, size[0], rows.stop - first))
            layers.identify(found[place], "shrunk", *recipes[place])
            _SHRUNK.keep(recipes[place], found[place])
    return [found[place] for place in range(len(strips))]


def _resized(whole: layers.Group, box: Box, size: tuple[int, int], strips: list[Strip]) -> tuple[Sprite, int]:
    """Rows of the smaller copy, of which those strips are right, and the number of the first.

    Pillow too goes across first, and then down.
    """
    left, top, right, bottom = box
    narrow = _narrowed(whole, left, right, size[0], {band for strip in strips for band in strip.bands})
    # It can start and stop only where a row of the copy and a row of the original begin together.
    stretches = gcd(bottom - top, size[1])
    large, small = (bottom - top) // stretches, size[1] // stretches
    start, stop = strips[0].rows.start // small, ceil(strips[-1].rows.stop / small)
    part = 0, top + start * large, size[0], top + stop * large
    return narrow.resize((size[0], (stop - start) * small), _FILTER, part), start * small


def _narrowed(whole: layers.Group, left: int, right: int, across: int, bands: set[int]) -> Sprite:
    """Those bands, shrunk across but not down. The rest is left unset."""
    width, height = whole.size
    narrow = Image.new("RGB", (across, height), None)
    for run in (list(run) for wanted, run in groupby(range(max(bands) + 1), bands.__contains__) if wanted):
        top = run[0] * BAND
        rows = layers.painted(whole.layers, 0, top, width, min(height, (run[-1] + 1) * BAND))
        narrow.paste(rows.resize((across, rows.height), _FILTER, (left, 0, right, rows.height)), (0, top))
    return narrow


@lru_cache(maxsize=16)
def _strips(top: int, bottom: int, height: int, count: int) -> list[Strip]:
    """`count` is how many bands the original has."""
    scale = (bottom - top) / height
    reach = max(1, scale) + 1  # of the filter, with a row to spare

    def band(row: int, aside: float) -> int:
        return min(count - 1, max(0, int(top + (row + 0.5) * scale + aside) // BAND))

    runs = (list(run) for _band, run in groupby(range(height), lambda row: band(row, -reach)))
    return [
        Strip(range(run[0], run[-1] + 1), range(band(run[0], -reach), band(run[-1], reach) + 1))
        for run in runs
    ]
