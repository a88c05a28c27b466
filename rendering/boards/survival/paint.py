"""Survival HorrorClix: the map with everybody on it, a figure's dial, or the team being chosen."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games import View
from games.i18n import tr, trn
from games.survival import survey
from games.survival.bestiary import cost
from games.survival.figures import Figure
from games.survival.ground import MAPS
from games.survival.muster import draft
from games.survival.position import Phase, Position, Trail
from games.survival.staging import bare
from rendering.boards.survival import alt, margins, pieces, sheets
from rendering.boards.survival.camera import DOWN, Camera, close_up, one_map, overview
from rendering.boards.survival.floor import floor
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Point
from rendering.sprites.props import badge, hourglass, ring
from rendering.sprites.victims import face_down
from rendering.theme import BLOOD, BODY, FIGURE, INK, ORANGE, PURPLE, RED, SLIME, WIDTH

# The most that a picture may take of a phone's screen: over few controls, and over many.
TALL, SHORT = 1090, 850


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
        return _preview(position, detail) if subject == "map" and detail in MAPS else _lineup(position)
    if subject == "dial" and (figure := position.find(detail)):
        return Drawing(sheets.dial(figure), alt.of_dial(figure))
    picked = _picked(position, subject)
    if detail:
        picked = picked._replace(ends=[end for end in picked.ends if position.plan.column_of(end) == detail])
    below = margins.margins_of(position)
    camera = _camera(view, focus, picked, below.height)
    canvas = _board(position, camera, picked, camera.bottom + below.height)
    margins.frame(canvas, camera)
    margins.heading(canvas, view)
    margins.footing(canvas, camera, below)
    hidden = [figure.name for figure in position.figures if not camera.shows(figure.square)]
    if camera.top > margins.HEADING:
        margins.out_of_view(canvas, position, camera)
    return Drawing(canvas, " ".join(filter(None, [alt.alt_text(view, picked.ends), alt.out_of_view(hidden)])))


def _camera(view: View[Position], focus: str, picked: Picked, below: int) -> Camera:
    """The map gives up rows to its margins, so that the picture never outgrows its place on a phone."""
    position, (subject, _, detail) = view.position, focus.partition(" ")
    tall = subject == "map" or not (subject or view.outcome)
    room = (TALL if tall else SHORT) - margins.HEADING - below
    whole = one_map(position, 1 if detail == "2" and len(position.layout.maps) > 1 else 0)
    if len(position.layout.maps) == 1 and (subject == "map" or whole.bottom <= room):
        return whole._replace(top=margins.HEADING)
    room = min(DOWN, room - margins.BAND)
    near = close_up(position, room) if subject == "fight" else None
    part = whole if subject == "map" else near or overview(position, picked.square, room, picked.ends)
    return part._replace(top=margins.HEADING + margins.BAND)


def _preview(position: Position, name: str) -> Drawing:
    """A map with nobody on it, for the builder."""
    position, title = position.with_layout(bare(name)), tr(MAPS[name].title)
    camera = one_map(position, 0)._replace(top=margins.HEADING)
    canvas = floor(position.layout, camera, camera.bottom + margins.LETTERS)
    margins.frame(canvas, camera)
    canvas.text(WIDTH / 2, margins.HEADING / 2, title, BODY)
    return Drawing(canvas, tr("{map}, with nobody on it yet.", map=title))


def _lineup(position: Position) -> Drawing:
    keys = draft(position)
    if position.phase is Phase.CAMP:
        title = tr(
            "Level {level} survived · rating {rating}", level=position.level, rating=position.ratings[-1]
        )
    elif position.phase is Phase.DECK:
        title = trn("The enemy deck · {n} point", "The enemy deck · {n} points", cost(keys))
    else:
        title = trn("Your team · {n} point", "Your team · {n} points", cost(keys))
    canvas = sheets.lineup(title, keys, hostile=position.phase is Phase.DECK, saved=position.saved)
    return Drawing(canvas, alt.of_lineup(title, keys))


def _picked(position: Position, subject: str) -> Picked:
    if figure := position.find(subject):
        targets = {strike.target.square for strike in survey.strikes_of(position, figure)}
        return Picked(figure.square, survey.destinations(position, figure), sorted(targets))
    for token in position.tokens:
        if position.plan.names[token.square] == subject:
            return Picked(token.square, survey.destinations(position, token))
    return Picked()


def _board(position: Position, camera: Camera, picked: Picked, height: int) -> Canvas:
    """What happened last is marked until something is picked."""
    canvas, trails = floor(position.layout, camera, height), position.trails if picked.square is None else ()
    _underfoot(canvas, position, camera, [trail for trail in trails if not trail.attack], picked.ends)
    figures = [figure for figure in position.figures if camera.shows(figure.square)]
    for figure in figures:
        idle = not figure.solid or not (figure.hostile or figure.ready) or position.sleeps(figure.square)
        piece = pieces.piece(
            max(FIGURE, camera.cell - 1), figure.monster.kind, hostile=figure.hostile, spent=idle
        )
        canvas.figure(piece, *camera.centre(figure.square))
    for square in picked.targets:
        canvas.stamp(ring(camera.cell + 10, RED, square=True), *camera.centre(square))
    if picked.square is not None:
        canvas.stamp(ring(camera.cell + 10, SLIME, square=True), *camera.centre(picked.square))
    for trail in trails:
        if trail.attack:
            _blow(canvas, camera.cell, *map(camera.centre, trail.path))
    for figure in figures:
        _labels(canvas, figure, camera.cell, *camera.centre(figure.square))
    return canvas


def _underfoot(
    canvas: Canvas, position: Position, camera: Camera, moves: list[Trail], ends: Sequence[int]
) -> None:
    cell = camera.cell
    for square in survey.exit_squares(position):
        (x, y), colour = camera.centre(square), SLIME if position.exit_open else BLOOD
        canvas.panel(camera.around(square, 3), INK, colour, radius=6)
        canvas.line((x, y + 16), (x, y - 16), colour, 7, arrow=True)
    for square in survey.crossing(position):
        for side in (square, square + camera.stride):
            canvas.stamp(pieces.way_across(cell * 3 // 4), *camera.centre(side))
    for trail in moves:
        for start, end in pairwise(trail.path):
            canvas.line(camera.centre(start), camera.centre(end), PURPLE if trail.hostile else ORANGE, 5)
    for token in position.tokens:
        if not camera.shows(token.square):
            continue
        if token.victim:
            canvas.figure(
                pieces.bystander(max(FIGURE + 1, cell - 6), token.victim.name), *camera.centre(token.square)
            )
        else:
            canvas.stamp(face_down(cell * 3 // 4), *camera.centre(token.square))
    for square in filter(camera.shows, ends):
        mark = ring(cell, SLIME) if position.token_at(square) else badge(20, " ", SLIME)
        canvas.stamp(mark, *camera.centre(square))


def _labels(canvas: Canvas, figure: Figure, cell: int, x: float, y: float) -> None:
    """Its name at the top left, its rank at the top right and its health along the foot."""
    size, half = 12 + cell // 4, cell / 2
    if figure.click.hourglass:
        canvas.stamp(hourglass(cell * 3 // 5), x + cell / 10, y)
    elif alt.condition(figure):
        canvas.stamp(pieces.affliction(size, turned=figure.turned > 0), x + half - size / 2, y + cell / 12)
    tag = pieces.name_tag(size, figure.tag.upper(), hostile=figure.hostile)
    canvas.stamp(tag, x - half + tag.width / 2, y - half + size / 2)
    rank = pieces.shield(size - 4, figure.monster.rank)
    canvas.stamp(rank, x + half - rank.width / 2 - 1, y - half + rank.height / 2)
    bar = pieces.health_bar(cell - 5, figure.health, len(figure.monster.dial))
    canvas.stamp(bar, x, y + half - bar.height / 2)


def _blow(canvas: Canvas, cell: int, start: Point, end: Point) -> None:
    """An arrow that keeps off both faces."""
    across, down = end[0] - start[0], end[1] - start[1]
    share = 0.3 * cell / max(abs(across), abs(down))
    ends = (
        (start[0] + across * share, start[1] + down * share),
        (end[0] - across * share, end[1] - down * share),
    )
    canvas.line(*ends, RED, 6, arrow=True)
