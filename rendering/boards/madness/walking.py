"""The Walking Dead: nine zombies. Shirts and letters give the colour, plates the owner."""

from functools import cache

from games import View
from games.i18n import tr
from games.madness.walking import Walk
from games.madness.walking_rules import COLOURS, GRID, LINES, of_colour, of_type, stuck
from rendering.boards.madness.duel import (
    LETTER_COLOURS,
    Plot,
    side_name,
    side_of,
    stage,
    standing_sentence,
)
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Pen, Sprite
from rendering.sprites.props import badge, ring
from rendering.sprites.zombies import plate, zombie
from rendering.theme import BODY, BONE, GRASS, MIST, MOSS, SLIME, SMALL, Side, darker


@paints("walking")
def paint(view: View[Walk], focus: str) -> Drawing:
    """`focus` is the square of the zombie that is about to move."""
    walk = view.position
    if walk.picking:
        return _paint_offer(view)
    canvas, plot = stage(view, 824), Plot(GRID, 124, 58, 110)
    groups = [group(walk.layout, index) for index in range(9) for group in (of_colour, of_type)]
    line = [square for group in groups if view.outcome and group in LINES for square in group]
    open_squares = [there for here, there in walk.steps() if str(here) == focus] if focus else []
    for square in GRID.squares():
        lit = square in open_squares or square in line
        plot.tile(canvas, square, GRASS if lit else darker(MOSS), SLIME if lit else None)
    for index, square in enumerate(walk.layout):
        _figure(canvas, view, index, *plot.centre(square))
        if str(square) == focus:
            canvas.stamp(ring(plot.cell, BONE, square=True), *plot.centre(square))
    if walk.last:
        (x, y), (to_x, to_y) = map(plot.centre, walk.last)
        canvas.line((x, y), (x + (to_x - x) * 0.56, y + (to_y - y) * 0.56), BONE, 9, arrow=True)
    plot.label(canvas)
    canvas.text(368, 798, _countdown(walk), SMALL, MIST)
    return Drawing(canvas, _alt(view))


def _alt(view: View[Walk]) -> str:
    walk = view.position
    types = "; ".join(_type_in_words(view, index) for index in range(len(walk.kinds)))
    sentences = [tr("The Walking Dead, with Y yellow, B blue, R red."), f"{types}."]
    if walk.last:
        sentences.append(tr("Last move: {here} to {there}.", here=walk.last[0], there=walk.last[1]))
    return " ".join([*sentences, f"{_countdown(walk)}.", standing_sentence(view)])


def _type_in_words(view: View[Walk], index: int) -> str:
    kind, three = tr(view.position.kinds[index]), of_type(view.position.layout, 3 * index)
    squares = ", ".join(f"{letter} {square}" for letter, square in zip(COLOURS, three, strict=True))
    if index < 2:
        return tr("{kind} ({side}'s): {squares}", kind=kind, side=side_name(view, index), squares=squares)
    return tr("{kind} (nobody's): {squares}", kind=kind, squares=squares)


def _figure(canvas: Canvas, view: View[Walk], index: int, x: float, y: float) -> None:
    walk, (kind, colour) = view.position, divmod(index, 3)
    canvas.figure(_token(walk.kinds[kind], COLOURS[colour], side_of(view, kind) if kind < 2 else None), x, y)
    if walk.sticky and stuck(walk.layout, index):
        canvas.stamp(badge(36, "=", MIST), x - 40, y + 40)


@cache
def _token(kind: str, letter: str, owner: Side | None) -> Sprite:
    sprite = plate(112, owner).copy() if owner else Pen(112).sprite()
    sprite.alpha_composite(zombie(96, kind, LETTER_COLOURS[letter]), (8, 6))
    sprite.alpha_composite(badge(48, letter, LETTER_COLOURS[letter]), (64, 64))
    return sprite


def _countdown(walk: Walk) -> str:
    if walk.sticky:
        return tr("Pairs are stuck (=). Dice decide in {moves}", moves=walk.moves_left)
    return tr("Moves before the endgame: {moves}", moves=walk.moves_left)


def _paint_offer(view: View[Walk]) -> Drawing:
    walk, canvas = view.position, stage(view, 380)
    for place, kind in enumerate(walk.offered):
        x = 130 + 230 * place
        if kind in walk.picks:
            canvas.stamp(plate(196, side_of(view, 0)), x, 216)
        canvas.stamp(zombie(164, kind), x, 212)
        canvas.text(x, 340, tr(kind), BODY)
    sentences = [tr("The Walking Dead. Types to pick: {kinds}.", kinds=", ".join(map(tr, walk.offered)))]
    if walk.picks:
        sentences.append(tr("{side} has the {kind}.", side=side_name(view, 0), kind=tr(walk.picks[0])))
    return Drawing(canvas, " ".join([*sentences, standing_sentence(view)]))
