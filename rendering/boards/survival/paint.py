"""Survival HorrorClix: the map with everybody on it, a figure's dial, or the team being chosen."""

from itertools import pairwise

from games import View
from games.survival import tactics
from games.survival.bestiary import MONSTERS, cost
from games.survival.ground import Squares, each, mask
from games.survival.muster import draft
from games.survival.position import Figure, Night, Phase, Trail
from rendering.boards.survival import pieces
from rendering.boards.survival.alt import alt, condition, standing
from rendering.boards.survival.camera import LEFT, WHOLE, Camera, close_up, overview
from rendering.boards.survival.floor import floor, frame
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Point
from rendering.sprites.props import badge, hourglass, ring
from rendering.sprites.victims import face_down, victim
from rendering.theme import BLOOD, BODY, BONE, INK, ORANGE, PURPLE, RED, SKY, SLIME, WIDTH


@paints("survival")
def paint(view: View[Night], focus: str) -> Drawing:
    """`focus` is a monster or a victim's square, perhaps with a column; `fight`; `dial TAG`; or `map N`."""
    night, (subject, _, detail) = view.position, focus.partition(" ")
    if night.phase in (Phase.TEAM, Phase.DECK, Phase.CAMP):
        return _lineup(night)
    if subject == "dial" and (shown := night.find(detail)):
        clicks = ("/".join(str("hourglass" if n is None else n) for n in c.slots) for c in shown.monster.dial)
        words = (
            f"{shown.name}, on click {shown.wounds + 1}. Speed/attack/defense/damage: {', '.join(clicks)}."
        )
        return Drawing(pieces.dial(shown), words)
    picked, ends, targets = _picked(night, subject)
    if detail:
        ends = mask(square for square in each(ends) if night.plan.names[square][0] == detail)
    camera = (close_up(night) if subject == "fight" else None) or overview(night, picked)
    if subject == "map":
        camera = overview(night, len(night.plan.marks) - 1 if detail == "2" else 0)
    canvas = _board(night, camera, picked, ends, targets)
    won = view.outcome and view.outcome.winners
    canvas.text(LEFT, 26, standing(view), BODY, SLIME if won else BONE, anchor="lm")
    canvas.text(WIDTH - 10, 26, f"{night.remaining} to kill" * (not won), BODY, PURPLE, anchor="rm")
    return Drawing(canvas, alt(view, ends))


def _lineup(night: Night) -> Drawing:
    keys, deck = draft(night), night.phase is Phase.DECK
    title = f"{'Monster Deck' if deck else 'Your team'} · {cost(keys)} points"
    if night.phase is Phase.CAMP:
        title = f"Level {len(night.ratings)} survived · rating {night.ratings[-1]}"
    names = ", ".join(MONSTERS[key].name for key in keys) or "nobody yet"
    return Drawing(pieces.lineup(title, keys, hostile=deck, saved=night.saved), f"{title}: {names}.")


def _picked(night: Night, subject: str) -> tuple[int | None, Squares, Squares]:
    """The square of what is picked, where it can go, and whom it can attack."""
    if figure := night.find(subject):
        ends = tactics.reach(night, figure).ends
        return (
            figure.square,
            ends,
            mask(strike.target.square for strike in tactics.strikes(night, figure, ends)),
        )
    for token in night.tokens:
        if night.plan.names[token.square] == subject:
            return token.square, tactics.flight(night, token).ends, 0
    return None, 0, 0


def _board(night: Night, camera: Camera, picked: int | None, ends: Squares, targets: Squares) -> Canvas:
    """What happened last is marked until something is picked."""
    trails = night.trails if picked is None else ()
    canvas = _underfoot(night, camera, [trail for trail in trails if not trail.attack], ends)
    figures = [figure for figure in night.figures if camera.shows(figure.square)]
    for figure in figures:
        _figure(canvas, figure, camera.cell, *camera.centre(figure.square))
    for squares, colour in ((targets, RED), (0 if picked is None else 1 << picked, SLIME)):
        for square in each(squares):
            canvas.stamp(ring(camera.cell + 10, colour, square=True), *camera.centre(square))
    for trail in trails:
        if trail.attack:
            _blow(canvas, camera.cell, *map(camera.centre, trail.path))
    if camera.cell != WHOLE or len(night.scene.maps) > 1:
        frame(canvas, camera)
    for figure in figures:  # last, as they overhang their squares
        _labels(canvas, figure, camera.cell, *camera.centre(figure.square))
    return canvas


def _underfoot(night: Night, camera: Camera, moves: list[Trail], ends: Squares) -> Canvas:
    canvas, cell = floor(night.scene, camera), camera.cell
    for square in each(night.plan.exits if night.rules.escapes else 0):
        (x, y), colour = camera.centre(square), SLIME if night.exits else BLOOD
        canvas.panel(camera.around(square, 3), INK, colour, radius=6)
        canvas.line((x, y + 16), (x, y - 16), colour, 7, arrow=True)
    for trail in moves:
        for start, end in pairwise(trail.path):
            canvas.line(camera.centre(start), camera.centre(end), PURPLE if trail.hostile else ORANGE, 5)
    for token in night.tokens:
        sprite = victim(cell * 9 // 10, token.victim.name) if token.victim else face_down(cell * 2 // 3)
        canvas.stamp(sprite, *camera.centre(token.square))
    for square in each(ends):
        mark = ring(cell, SLIME) if night.token_at(square) else badge(20, " ", SLIME)
        canvas.stamp(mark, *camera.centre(square))
    return canvas


def _figure(canvas: Canvas, figure: Figure, cell: int, x: float, y: float) -> None:
    spent = not figure.solid or not (figure.hostile or figure.ready)
    canvas.stamp(pieces.piece(cell - 1, figure.monster.kind, hostile=figure.hostile, spent=spent), x, y)
    if figure.click.hourglass:
        canvas.stamp(hourglass(cell * 3 // 5), x, y - cell / 10)
    elif condition(figure):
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
