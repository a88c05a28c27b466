"""Survival HorrorClix: the map with everybody on it, a figure's dial, or the team being chosen."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games import View
from games.i18n import tr, trn
from games.survival import survey
from games.survival.bestiary import cost
from games.survival.figures import Figure
from games.survival.muster import draft
from games.survival.position import Phase, Position, Trail
from rendering.boards.survival import alt, pieces
from rendering.boards.survival.camera import LEFT, WHOLE, Camera, close_up, overview
from rendering.boards.survival.floor import floor, frame
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Point
from rendering.sprites.props import badge, hourglass, ring
from rendering.sprites.victims import face_down, victim
from rendering.theme import BLOOD, BODY, BONE, INK, ORANGE, PURPLE, RED, SKY, SLIME, WIDTH


class Picked(NamedTuple):
    """What a half-made move has picked: its square, where it can go, and whom it can attack."""

    square: int | None = None
    ends: Sequence[int] = ()
    targets: Sequence[int] = ()


@paints("survival")
def paint(view: View[Position], focus: str) -> Drawing:
    """`focus` is a monster or a victim's square, perhaps with a column; `fight`; `dial TAG`; or `map N`."""
    position, (subject, _, detail) = view.position, focus.partition(" ")
    if not position.on_the_map:
        return _lineup(position)
    if subject == "dial" and (figure := position.find(detail)):
        return Drawing(pieces.dial(figure), alt.of_dial(figure))
    picked = _picked(position, subject)
    if detail:
        picked = picked._replace(ends=[end for end in picked.ends if position.plan.column_of(end) == detail])
    camera = (close_up(position) if subject == "fight" else None) or overview(position, picked.square)
    if subject == "map":
        camera = overview(position, len(position.plan.marks) - 1 if detail == "2" else 0)
    canvas = _board(position, camera, picked)
    won = view.outcome and view.outcome.winners
    canvas.text(LEFT, 26, alt.standing(view), BODY, SLIME if won else BONE, anchor="lm")
    if not won:
        canvas.text(WIDTH - 10, 26, alt.to_kill(position), BODY, PURPLE, anchor="rm")
    return Drawing(canvas, alt.alt_text(view, picked.ends))


def _lineup(position: Position) -> Drawing:
    keys = draft(position)
    if position.phase is Phase.CAMP:
        title = tr(
            "Level {level} survived · rating {rating}", level=position.level, rating=position.ratings[-1]
        )
    elif position.phase is Phase.DECK:
        title = trn("Monster Deck · {n} point", "Monster Deck · {n} points", cost(keys))
    else:
        title = trn("Your team · {n} point", "Your team · {n} points", cost(keys))
    canvas = pieces.lineup(title, keys, hostile=position.phase is Phase.DECK, saved=position.saved)
    return Drawing(canvas, alt.of_lineup(title, keys))


def _picked(position: Position, subject: str) -> Picked:
    if figure := position.find(subject):
        targets = {strike.target.square for strike in survey.strikes_of(position, figure)}
        return Picked(figure.square, survey.destinations(position, figure), sorted(targets))
    for token in position.tokens:
        if position.plan.names[token.square] == subject:
            return Picked(token.square, survey.destinations(position, token))
    return Picked()


def _board(position: Position, camera: Camera, picked: Picked) -> Canvas:
    """What happened last is marked until something is picked."""
    trails = position.trails if picked.square is None else ()
    canvas = _underfoot(position, camera, [trail for trail in trails if not trail.attack], picked.ends)
    figures = [figure for figure in position.figures if camera.shows(figure.square)]
    for figure in figures:
        _figure(canvas, figure, camera.cell, *camera.centre(figure.square))
    for square in picked.targets:
        canvas.stamp(ring(camera.cell + 10, RED, square=True), *camera.centre(square))
    if picked.square is not None:
        canvas.stamp(ring(camera.cell + 10, SLIME, square=True), *camera.centre(picked.square))
    for trail in trails:
        if trail.attack:
            _blow(canvas, camera.cell, *map(camera.centre, trail.path))
    if camera.cell != WHOLE or len(position.layout.maps) > 1:
        frame(canvas, camera)
    for figure in figures:  # last, as they overhang their squares
        _labels(canvas, figure, camera.cell, *camera.centre(figure.square))
    return canvas


def _underfoot(position: Position, camera: Camera, moves: list[Trail], ends: Sequence[int]) -> Canvas:
    canvas, cell = floor(position.layout, camera), camera.cell
    for square in survey.exit_squares(position):
        (x, y), colour = camera.centre(square), SLIME if position.exit_open else BLOOD
        canvas.panel(camera.around(square, 3), INK, colour, radius=6)
        canvas.line((x, y + 16), (x, y - 16), colour, 7, arrow=True)
    for trail in moves:
        for start, end in pairwise(trail.path):
            canvas.line(camera.centre(start), camera.centre(end), PURPLE if trail.hostile else ORANGE, 5)
    for token in position.tokens:
        sprite = victim(cell * 9 // 10, token.victim.name) if token.victim else face_down(cell * 2 // 3)
        canvas.stamp(sprite, *camera.centre(token.square))
    for square in ends:
        mark = ring(cell, SLIME) if position.token_at(square) else badge(20, " ", SLIME)
        canvas.stamp(mark, *camera.centre(square))
    return canvas


def _figure(canvas: Canvas, figure: Figure, cell: int, x: float, y: float) -> None:
    spent = not figure.solid or not (figure.hostile or figure.ready)
    canvas.stamp(pieces.piece(cell - 1, figure.monster.kind, hostile=figure.hostile, spent=spent), x, y)
    if figure.click.hourglass:
        canvas.stamp(hourglass(cell * 3 // 5), x, y - cell / 10)
    elif alt.condition(figure):
        canvas.stamp(badge(12 + cell // 4, "!" if figure.turned else "Z", SKY), x - cell / 3, y - cell / 3)


def _labels(canvas: Canvas, figure: Figure, cell: int, x: float, y: float) -> None:
    """Its letter or number on its rank's shield, and its health in a heart."""
    size = 14 + cell // 4
    aside, down = (cell - size) / 2 + 1, (cell - size) / 2 + 4
    canvas.stamp(pieces.shield(size, figure.monster.rank, figure.tag.upper()), x - aside, y + down)
    canvas.stamp(pieces.health(size + 1, figure.health), x + aside, y + down + 2)


def _blow(canvas: Canvas, cell: int, start: Point, end: Point) -> None:
    """An arrow that keeps off both faces."""
    across, down = end[0] - start[0], end[1] - start[1]
    share = 0.3 * cell / max(abs(across), abs(down))
    ends = (
        (start[0] + across * share, start[1] + down * share),
        (end[0] - across * share, end[1] - down * share),
    )
    canvas.line(*ends, RED, 6, arrow=True)
