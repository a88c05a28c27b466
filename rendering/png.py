"""Encoding a picture: one fixed palette, and ISA-L's deflate, which is five times as fast as Pillow's own."""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from isal import isal_zlib
from PIL import Image, _imaging

from rendering.theme import COLOURS, NIGHT, blend, darker, lighter

# What an `Image` wraps. For a few rows, making and checking the wrapper takes as long as the work.
Pixels: TypeAlias = "_imaging.ImagingCore"

_SIGNATURE, _ZLIB_HEADER, _LAST_BLOCK = b"\x89PNG\r\n\x1a\n", b"\x78\x01", b"\x03\x00"
_ADLER_PRIME = 65521


@cache
def palette() -> Image.Image:
    shades = (darker(colour, steps) for colour in COLOURS for steps in (1, 2, 3, 4))
    tints = (lighter(colour, steps) for colour in COLOURS for steps in (1, 2))
    edges = (blend(colour, NIGHT, share) for share in (0.5, 0.7) for colour in COLOURS)
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(dict.fromkeys(chain(COLOURS, shades, tints, edges)))))
    image.load()
    return image


class Band(NamedTuple):
    """Some rows, compressed by themselves, so that they can stand in any picture of their width."""

    deflated: bytes
    checksum: int  # Adler-32, of the rows
    length: int


def encode(image: Image.Image) -> bytes:
    image.load()
    return assemble(image.width, image.height, bands_of(image.im, image.height))


def bands_of(pixels: Pixels, height: int) -> list[Band]:
    """Cut into bands of that height, from the top."""
    indexed = pixels.convert("P", Image.Dither.NONE, palette().im)  # `quantize`, less copying the palette
    rows, length, bands = _rows(indexed), height * (pixels.size[0] + 1), []
    packer = isal_zlib.compressobj(1, wbits=-15)
    for start in range(0, len(rows), length):
        part = rows[start : start + length]
        deflated = packer.compress(part) + packer.flush(isal_zlib.Z_FULL_FLUSH)
        bands.append(Band(deflated, isal_zlib.adler32(part), len(part)))
    return bands


def _rows(indexed: Pixels) -> memoryview:
    """Each begins with a zero, for "no filter". `tobytes` would copy them three times to get that."""
    width, height = size = indexed.size
    rows = bytearray((width + 1) * height + 1)
    _imaging.map_buffer(rows, size, "raw", 1, ("P", width + 1, 1)).paste(indexed, (0, 0, width, height))
    return memoryview(rows)[:-1]


def assemble(width: int, height: int, bands: Sequence[Band]) -> bytes:
    stream = b"".join([_ZLIB_HEADER, *[band.deflated for band in bands], _LAST_BLOCK, _checksum(bands)])
    return b"".join([_head(width, height), *_chunk(b"IDAT", stream), *_chunk(b"IEND", b"")])


@lru_cache(maxsize=128)
def _head(width: int, height: int) -> bytes:
    header = struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)  # 8 bits, from a palette
    return b"".join(
        [_SIGNATURE, *_chunk(b"IHDR", header), *_chunk(b"PLTE", bytes(palette().getpalette() or ()))]
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """Adler-32 of all the rows, from that of each band. It is two sums, the second of the first's steps."""
    first, second = 1, 0
    for _deflated, checksum, length in bands:
        second += (checksum >> 16) + length * (first - 1)
        first += (checksum & 0xFFFF) - 1
    return struct.pack(">HH", second % _ADLER_PRIME, first % _ADLER_PRIME)


def _chunk(kind: bytes, data: bytes) -> tuple[bytes, ...]:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)
