"""Drawing anti-aliased sprites. It is slow, so cache whatever a pen draws."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.theme import INK, Colour, font

Sprite = Image.Image
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

OUTLINE = 2.6


class Pen:
    """Draws oversized, and shrinks the result. The sprite is `units` wide, whatever its size in pixels."""

    def __init__(self, width: int, height: int | None = None, *, units: float = 100) -> None:
        self._oversize = 4 if width <= 240 else 2
        self._scale = width * self._oversize / units
        self._image = Image.new("RGBA", (width * self._oversize, (height or width) * self._oversize))
        self._draw = ImageDraw.Draw(self._image)

    def oval(self, box: Box, fill: Colour | None, edge: Colour | None = INK, width: float = OUTLINE) -> None:
        """The oval that fills a box. A colour of None leaves out the fill, or the outline."""
        self._draw.ellipse(self._box(box), fill, edge, self._pixels(width))

    def disc(
        self, x: float, y: float, radius: float, fill: Colour | None, edge: Colour | None = None
    ) -> None:
        """A circle around (x, y)."""
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, edge)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = INK,
        width: float = OUTLINE,
        radius: float = 0,
    ) -> None:
        """A rectangle, with corners as round as `radius`."""
        self._draw.rounded_rectangle(self._box(box), radius * self._scale, fill, edge, self._pixels(width))

    def slice(self, box: Box, start: float, end: float, fill: Colour, edge: Colour | None = INK) -> None:
        """The part of an oval that a chord cuts off. Angles run clockwise from 3 o'clock."""
        self._draw.chord(self._box(box), start, end, fill, edge, self._pixels(OUTLINE))

    def arc(self, box: Box, start: float, end: float, colour: Colour = INK, width: float = OUTLINE) -> None:
        """Part of an oval's outline. Angles are as in `slice`."""
        self._draw.arc(self._box(box), start, end, colour, self._pixels(width))

    def shape(
        self, points: Sequence[Point], fill: Colour, edge: Colour | None = INK, width: float = OUTLINE
    ) -> None:
        """A closed polygon."""
        self._draw.polygon(self._points(points), fill)
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], colour: Colour = INK, width: float = OUTLINE) -> None:
        """A line through the points, with round ends and joints."""
        self._draw.line(self._points(points), colour, self._pixels(width))
        for x, y in points:
            self.disc(x, y, width / 2, colour)

    def limb(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """A thick line with an outline."""
        self.line(points, INK, width + 2 * OUTLINE)
        self.line(points, colour, width)

    def text(self, x: float, y: float, text: str, size: float, colour: Colour) -> None:
        """Bold text, centred on (x, y)."""
        self._draw.text((x * self._scale, y * self._scale), text, colour, font(self._pixels(size)), "mm")

    def sprite(self) -> Sprite:
        """What has been drawn, on a clear ground, for `Canvas.stamp`."""
        return self._image.reduce(self._oversize)

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self._scale))

    def _box(self, box: Box) -> list[float]:
        return [side * self._scale for side in box]

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]
