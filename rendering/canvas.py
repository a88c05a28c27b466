"""The surface that boards are put together on, from cached parts, and its PNG."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from PIL import Image

from games.text import clipped
from rendering import glyphs, layers
from rendering.pen import Box, Pen, Point, Sprite
from rendering.png import encode
from rendering.shrink import shrunk
from rendering.theme import BODY, BONE, INK, NIGHT, WIDTH, Colour

LONGEST_ALT = 1024  # Discord's limit
SMALL_PANEL = 5000  # pixels


@dataclass(frozen=True, slots=True)
class Picture:
    """An image file, with its alt text."""

    png: bytes
    alt: str
    filename: str = "board.png"  # a replay is a GIF


class Canvas:
    """Coordinates are pixels from the top left. Things are placed by their centres unless they say not."""

    def __init__(self, height: int, width: int = WIDTH, *, ground: Colour | Sprite = NIGHT) -> None:
        """`ground` is a colour, or a cached background of this size to draw on a copy of."""
        self.width, self.height = width, height
        self.band = layers.BAND
        size = (width, height) if isinstance(ground, tuple) else ground.size
        self._size = size
        self._layers: list[layers.Layer] = [(ground, 0, 0, *size, None)]
        self._group: layers.Group | None = None
        self._image = None if layers.waiting.get() else self._painted()

    @property
    def image(self) -> Image.Image:
        """All that has been drawn so far, to read or to draw on."""
        if self._image is None:
            self._image = self._painted()
        return self._image

    @image.setter
    def image(self, image: Image.Image) -> None:
        """Go on from this image instead."""
        self._image = image

    @property
    def noted(self) -> list[layers.Layer] | None:
        """The layers that wait to be painted. None, if this canvas paints at once."""
        return self._layers if self._image is None else None

    def stamp(self, sprite: Sprite, x: float, y: float, *, on: Colour | None = None) -> None:
        """`on` is the plain colour under the whole sprite, if there is one: copying beats blending."""
        sprite = _flattened(sprite, on) if on else sprite
        width, height = sprite.size
        mask = sprite if sprite.mode == "RGBA" else None
        self._paste(sprite, round(x - width / 2), round(y - height / 2), (width, height), mask)

    def place(self, sprite: Sprite, left: int, top: int) -> None:
        """Stamp a sprite by its top left corner."""
        self._paste(sprite, left, top, sprite.size, sprite if sprite.mode == "RGBA" else None)

    def lay(self, other: "Canvas", left: int, top: int) -> None:
        """Put another canvas here, as it is now, by its top left corner."""
        group = other._as_group()
        self._paste(group, left, top, group.size)

    def bake(self) -> Self:
        """For a small, finished canvas that is cached and laid often. Its pixels are kept while in use."""
        self._as_group().baked = True
        return self

    def lay_smaller(self, other: "Canvas", box: Box, size: tuple[int, int], left: int, top: int) -> None:
        """As `lay`, for what is in a box of the other canvas, shrunk to a size."""
        west, north, east, south = map(round, box)
        for strip in shrunk(other._as_group(), (west, north, east, south), size):
            self.place(strip, left, top)
            top += strip.height

    def part(self, box: Box) -> "Canvas":
        """A copy of what is now in a box within this canvas, for `lay`."""
        left, top, right, bottom = map(round, box)
        part = Canvas(bottom - top, right - left)
        if self._image is None:
            part._layers, part._image = layers.within(self._layers, left, top, right, bottom), None
        else:
            part.image = self._image.crop((left, top, right, bottom))
        return part

    def figure(self, sprite: Sprite, x: float, y: float) -> None:
        """Stamp somebody who stands on a map. What shows of them must be `FIGURE` pixels high or wide."""
        self.stamp(sprite, x, y)

    def fill(self, box: Box, colour: Colour) -> None:
        """A plain rectangle."""
        left, top, right, bottom = map(round, box)
        self._paste(colour, left, top, (right - left, bottom - top))

    def panel(
        self, box: Box, fill: Colour, edge: Colour | None = None, *, radius: int = 14, width: int = 4
    ) -> None:
        """A box with round corners. A small one is a cached sprite, and a large one is mostly plain fills."""
        left, top, right, bottom = map(round, box)
        size = right - left, bottom - top
        source = _panel(*size, fill, edge, radius, width)
        self._paste(source, left, top, size, None if isinstance(source, layers.Group) else source)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int = BODY,
        colour: Colour = BONE,
        *,
        anchor: str = "mm",
        bold: bool = True,
        halo: Colour | None = None,
        fit: float | None = None,
    ) -> None:
        """One line. `anchor` is Pillow's; `halo` outlines it; `fit` cuts it to a width, with an ellipsis."""
        if fit is not None:
            text = shortened(text, size, fit, bold)
        if not text.strip():
            return
        x, y = round(x), round(y)
        if halo:
            mask, left, top = glyphs.lettering(text, size, bold, anchor, max(2, size // 9))
            self._paste(halo, x + left, y + top, mask.size, mask)
        mask, left, top = glyphs.lettering(text, size, bold, anchor, 0)
        self._paste(colour, x + left, y + top, mask.size, mask)

    def line(self, start: Point, end: Point, colour: Colour, width: int = 6, *, arrow: bool = False) -> None:
        """An outlined stroke. With `arrow`, it points at `end`."""
        across, down = round(end[0] - start[0]), round(end[1] - start[1])
        if across or down:
            sprite, (left, top), (wide, high) = _stroke(across, down, colour, width, arrow)
            x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            self.place(sprite, round(x - wide / 2) + left, round(y - high / 2) + top)

    def _paste(
        self,
        source: Colour | Sprite | layers.Group,
        left: int,
        top: int,
        size: tuple[int, int],
        mask: Sprite | None = None,
    ) -> None:
        layer = source, left, top, left + size[0], top + size[1], mask
        if self._image is None:
            self._layers.append(layer)
        elif isinstance(source, layers.Group):
            self._image.load()
            layers.paste(self._image.im, [layer])
        else:
            self._image.paste(source, layer[1:5], mask)

    def _as_group(self) -> layers.Group:
        if image := self._image:
            return layers.Group([(image.convert("RGB"), 0, 0, *image.size, None)], image.size, solid=True)
        if self._group is None or len(self._group.layers) != len(self._layers):
            self._group = layers.Group(tuple(self._layers), self._size, solid=True)
        return self._group

    def _painted(self) -> Image.Image:
        return layers.painted(self._layers, 0, 0, *self._size)

    def picture(self, alt: str) -> Picture:
        """The finished PNG. Alt text is cut to Discord's limit."""
        if self._image:
            png = encode(self._image)
        else:
            png = layers.encoded(self._layers, self.width, self.height, self.band)
        return Picture(png, clipped(alt, LONGEST_ALT))


def _flattened(sprite: Sprite, colour: Colour) -> Sprite:
    """Kept with the sprite, so that it leaves memory when that does."""
    flat: dict[Colour, Sprite] = vars(sprite).setdefault("flattened", {})
    if colour not in flat:
        flat[colour] = Image.new("RGB", sprite.size, colour)
        flat[colour].paste(sprite, mask=sprite)
    return flat[colour]


@lru_cache(maxsize=2048)
def text_width(text: str, size: int = BODY, bold: bool = True) -> float:
    """How many pixels wide `Canvas.text` would draw it."""
    return glyphs.length(text, size, bold)


def shortened(text: str, size: int, width: float, bold: bool = True) -> str:
    """Text cut to a width in pixels, with an ellipsis."""
    while len(text) > 1 and text_width(text, size, bold) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


@lru_cache(maxsize=768)
def _panel(
    across: int, down: int, fill: Colour, edge: Colour | None, radius: int, width: int
) -> Sprite | layers.Group:
    radius = max(1, min(radius, across // 2, down // 2))
    if 0 < across * down <= SMALL_PANEL:
        pen = Pen(across, down, units=across)
        pen.box((0, 0, across - 0.25, down - 0.25), fill, edge, width, radius)
        return pen.sprite()
    with layers.painting_late():
        canvas = Canvas(down, across)
    if edge:
        canvas.panel((0, 0, across, down), edge, radius=radius)
        canvas.panel((width, width, across - width, down - width), fill, radius=max(1, radius - width))
    else:
        canvas.fill((radius, 0, across - radius, down), fill)
        canvas.fill((0, radius, radius, down - radius), fill)
        canvas.fill((across - radius, radius, across, down - radius), fill)
        corners = [(x, y) for y in (0, down - radius) for x in (0, across - radius)]
        for corner, mask in zip(corners, _corners(radius), strict=True):
            canvas._paste(fill, *corner, mask.size, mask)
    return layers.Group(canvas._layers[1:], (across, down), solid=False)


@lru_cache(maxsize=64)
def _corners(radius: int) -> list[Sprite]:
    pen = Pen(2 * radius)
    pen.oval((0, 0, 100, 100), INK, None)
    disc = pen.sprite().getchannel("A")
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@lru_cache(maxsize=256)
def _stroke(
    across: int, down: int, colour: Colour, width: int, arrow: bool
) -> tuple[Sprite, tuple[int, int], tuple[int, int]]:
    """Cut out of a sprite with clear margins: the cut, its corner there, and that sprite's size."""
    margin = 2 * width + 4
    pixels = abs(across) + 2 * margin, abs(down) + 2 * margin
    pen = Pen(*pixels, units=pixels[0])
    length = math.hypot(across, down)

    def along(back: float, aside: float = 0) -> Point:
        """The point that far back from the tip, and that far to one side."""
        x, y = across / length, down / length
        return (pixels[0] + across) / 2 - x * back - y * aside, (pixels[1] + down) / 2 - y * back + x * aside

    if arrow:
        head, shaft, barb = min(length, 2.8 * width), width / 2, 1.7 * width
        half = [(length, shaft), (head, shaft), (head, barb)]
        outline = [*half, (0, 0), *((back, -aside) for back, aside in reversed(half))]
        pen.shape([along(*point) for point in outline], colour, width=2)
    else:
        pen.limb([along(length), along(0)], colour, width)
    sprite = pen.sprite()
    box = sprite.getbbox() or (0, 0, 1, 1)
    return sprite.crop(box), box[:2], pixels
