"""Dawn of the Dead: a field of 36, with a count for each row and column in its owner's colour."""

from games import View
from games.grid import Square, column_name
from games.i18n import mark, tr, trc
from games.madness.dawn import GOALS, GRID, Crowd, line_of
from games.roster import ZOMBIE_KINDS
from rendering.boards.madness.duel import (
    Plot,
    side_name,
    side_of,
    stage,
    standing_sentence,
)
from rendering.painters import Drawing, paints
from rendering.sprites.props import cross, mound
from rendering.sprites.zombies import plate, zombie
from rendering.theme import BODY, GRASS, INK, MOSS, PINE, SLIME, SMALL, darker

_ROLLED = {"row": mark("Rolled: row {roll}."), "column": mark("Rolled: column {roll}.")}


@paints("dawn")
def paint(view: View[Crowd], _focus: str) -> Drawing:
    crowd = view.position
    canvas, plot = stage(view, 800), Plot(GRID, 96, 52, 172)
    lines = {goal: [crowd.standing(line_of(goal, index)) for index in range(6)] for goal in GOALS}
    cleared = [
        s for goal in GOALS for n, left in enumerate(lines[goal]) if not left for s in line_of(goal, n)
    ]
    marked = crowd.line.squares if crowd.line else cleared
    for square in GRID.squares():
        plot.tile(canvas, square, *((GRASS, SLIME) if square in marked else (darker(MOSS), None)))
        kind = ZOMBIE_KINDS[square.row]
        figure = mound(72) if square in crowd.gone else zombie(82, kind)
        canvas.stamp(figure, *plot.centre(square), on=None if square in marked else darker(MOSS))
    if crowd.gone and not crowd.passes:
        x, y = plot.centre(crowd.gone[-1])
        canvas.stamp(cross(44, side_of(view, 1 - crowd.mover).colour), x, y - 10)
    plot.label(canvas)
    for index in range(6):
        x, y = plot.centre(Square(index, index))
        for seat, spot in enumerate(((668, y), (x, 138))):
            canvas.stamp(plate(52, side_of(view, seat)), *spot, on=PINE)
            canvas.text(*spot, str(len(lines[GOALS[seat]][index])), BODY, INK)
    canvas.text(668, 138, trc("remaining", "left"), SMALL)
    return Drawing(canvas, _alt(view, lines["row"]))


def _alt(view: View[Crowd], rows: list[list[Square]]) -> str:
    letters = [
        " ".join(column_name(square.column) for square in left) or trc("row without zombies", "clear")
        for left in rows
    ]
    sentences = [
        tr(
            "Dawn of the Dead. {first} wants a row cleared, {second} wants a column cleared.",
            first=side_name(view, 0),
            second=side_name(view, 1),
        ),
        tr(
            "Zombies left, by row: {rows}.",
            rows="; ".join(f"{number}: {left}" for number, left in enumerate(letters, 1)),
        ),
    ]
    if line := view.position.line:
        sentences.append(tr(_ROLLED[line.call], roll=line.roll))
    return " ".join([*sentences, standing_sentence(view)])
