"""A smaller copy of part of a canvas. Shrinking is slow, so the strips of it that come again are kept."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from rendering import layers
from rendering.layers import BAND
from rendering.pen import Sprite

_FILTER = Image.Resampling.HAMMING


class Strip(NamedTuple):
    rows: range  # of the smaller copy
    bands: range  # of the original, that those rows are made from


def shrunk(whole: layers.Group, box: tuple[int, int, int, int], size: tuple[int, int]) -> list[Sprite]:
    """What `Image.resize` makes of that box, in strips from the top down."""
    keys, strips = whole.keys(0), _strips(box[1], box[3], size[1], len(whole.keys(0)))
    slots = [_slot(box, size, rows.start, *keys[bands.start : bands.stop]) for rows, bands in strips]
    if missing := {strip: slot for strip, slot in zip(strips, slots, strict=True) if not slot}:
        small = _resized(whole, box, size, {band for strip in missing for band in strip.bands})
        for (rows, _bands), slot in missing.items():
            slot.append(small.crop((0, rows.start, size[0], rows.stop)))
    return [slot[0] for slot in slots]


def _resized(
    whole: layers.Group, box: tuple[int, int, int, int], size: tuple[int, int], bands: set[int]
) -> Sprite:
    """Only the rows that come from those bands are right. Pillow too goes across first, and then down."""
    (left, top, right, bottom), (width, height) = box, whole.size
    narrow = Image.new("RGB", (size[0], height))
    for run in (list(run) for wanted, run in groupby(range(max(bands) + 1), bands.__contains__) if wanted):
        rows = layers.painted(whole.layers, 0, run[0] * BAND, width, min(height, (run[-1] + 1) * BAND))
        narrow.paste(
            rows.resize((size[0], rows.height), _FILTER, (left, 0, right, rows.height)), (0, run[0] * BAND)
        )
    return narrow.resize(size, _FILTER, (0, top, size[0], bottom))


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


@lru_cache(maxsize=400)
def _slot(*_key: object) -> list[Sprite]:
    """Where a strip is kept. It is empty until one is made."""
    return []
