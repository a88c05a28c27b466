"""Encoding a picture: one fixed palette, and ISA-L's deflate, which is five times as fast as Pillow's own."""

import struct
from functools import cache
from itertools import chain

from isal import isal_zlib
from PIL import Image

from rendering.theme import COLOURS, NIGHT, blend, darker, lighter


@cache
def palette() -> Image.Image:
    shades = (darker(colour, steps) for colour in COLOURS for steps in (1, 2, 3, 4))
    tints = (lighter(colour, steps) for colour in COLOURS for steps in (1, 2))
    edges = (blend(colour, NIGHT, share) for share in (0.5, 0.7) for colour in COLOURS)
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(dict.fromkeys(chain(COLOURS, shades, tints, edges)))))
    return image


def encode(image: Image.Image) -> bytes:
    indexed = image.quantize(palette=palette(), dither=Image.Dither.NONE)
    # Each row begins with a zero, for "no filter": pad every row's end with one, and shift them along.
    rows = b"\0" + indexed.tobytes("raw", "P", image.width + 1)[:-1]
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, 3, 0, 0, 0)  # 8 bits, from a palette
    chunks = {b"IHDR": header, b"PLTE": _colours(), b"IDAT": isal_zlib.compress(rows, 1), b"IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, data) for kind, data in chunks.items())


@cache
def _colours() -> bytes:
    return bytes(palette().getpalette() or ())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
