"""The picture: a coffin on its side, and the nails that still hold its lid."""

from functools import cache

from coffin_nails.game import Coffin
from games import View
from games.i18n import tr, trn
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Pen, Sprite
from rendering.theme import BONE, INK, LARGE, SOIL, WIDTH, WOOD


@paints("nails")
def paint(view: View[Coffin], focus: str) -> Drawing:
    nails = view.position.nails
    words = trn("{n} nail left", "{n} nails left", nails) if nails else tr("The zombie is out!")
    canvas = Canvas(height=380)
    canvas.text(WIDTH / 2, 50, words, LARGE)
    canvas.stamp(_coffin(), WIDTH / 2, 230)
    for nail in range(nails):
        column, row = divmod(nail, 2)
        canvas.stamp(_nail(), 120 + 80 * column, 195 + 70 * row)
    return Drawing(canvas, trn("A coffin with {n} nail left.", "A coffin with {n} nails left.", nails))


@cache
def _coffin() -> Sprite:
    pen = Pen(680, 272)  # a pen's width is 100 units
    pen.shape([(1, 9), (26, 1), (99, 8), (99, 32), (26, 39), (1, 31)], WOOD, SOIL, width=1.5)
    return pen.sprite()


@cache
def _nail() -> Sprite:
    pen = Pen(52)
    pen.oval((4, 4, 96, 96), BONE, INK, width=8)
    return pen.sprite()
