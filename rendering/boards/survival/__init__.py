"""Survival HorrorClix: the map with everybody on it, a figure's dial, or the team being chosen."""

from itertools import pairwise

from games import View
from games.grid import column_name
from games.survival import tactics
from games.survival.bestiary import MONSTERS, cost
from games.survival.ground import Squares, each, mask
from games.survival.muster import draft
from games.survival.night import Figure, Night, Phase, Trail
from rendering.boards.survival import pieces
from rendering.boards.survival.floor import CELL, around, centre, floor
from rendering.boards.survival.words import alt, condition, standing
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.pen import Point
from rendering.sprites.props import badge, heart, hourglass, ring
from rendering.sprites.victims import face_down, victim
from rendering.theme import BLOOD, BODY, BONE, INK, MIST, ORANGE, PURPLE, RED, SKY, SLIME, SMALL, WHITE, WIDTH

ROWS_SHOWN = 16
LEFT, TOP, BOTTOM = 34, 52, 40


@paints("survival")
def paint(view: View[Night], focus: str) -> Drawing:
    """`focus` is a monster's letter or a victim's square, perhaps with a column; `dial TAG`; or `map N`."""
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
    board = _board(night, picked, ends, targets)
    lowest = _lowest_row(night, picked) if subject != "map" else ROWS_SHOWN * (detail == "2")
    return Drawing(_framed(view, board, lowest), alt(view, ends))


def _lineup(night: Night) -> Drawing:
    keys, deck = draft(night), night.phase is Phase.DECK
    title = f"{'Monster Deck' if deck else 'Your team'} · {cost(keys)} points"
    names = ", ".join(MONSTERS[key].name for key in keys) or "nobody yet"
    return Drawing(pieces.lineup(title, keys, hostile=deck), f"{title}: {names}.")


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


def _board(night: Night, picked: int | None, ends: Squares, targets: Squares) -> Canvas:
    """What happened last is marked until something is picked."""
    plan, trails = night.plan, night.trails if picked is None else ()
    canvas = _underfoot(night, [trail for trail in trails if not trail.attack], ends)
    for figure in night.figures:
        _figure(canvas, figure, *centre(plan, figure.square))
    for trail in trails:
        if trail.attack:
            _blow(canvas, *(centre(plan, square) for square in trail.path))
    for squares, colour in ((targets, RED), (0 if picked is None else 1 << picked, SLIME)):
        for square in each(squares):
            canvas.stamp(ring(CELL + 10, colour, square=True), *centre(plan, square))
    return canvas


def _underfoot(night: Night, moves: list[Trail], ends: Squares) -> Canvas:
    canvas, plan = floor(night.scene), night.plan
    for square in each(plan.exits if night.rules.escapes else 0):
        (x, y), colour = centre(plan, square), SLIME if night.exits else BLOOD
        canvas.panel(around(plan, square, 3), INK, colour, radius=6)
        canvas.line((x, y + 16), (x, y - 16), colour, 7, arrow=True)
    for trail in moves:
        for start, end in pairwise(trail.path):
            canvas.line(centre(plan, start), centre(plan, end), PURPLE if trail.hostile else ORANGE, 5)
    for token in night.tokens:
        sprite = victim(CELL - 6, token.victim.name) if token.victim else face_down(CELL - 21)
        canvas.stamp(sprite, *centre(plan, token.square))
    for square in each(ends):
        mark = ring(CELL, SLIME) if night.token_at(square) else badge(20, " ", SLIME)
        canvas.stamp(mark, *centre(plan, square))
    return canvas


def _figure(canvas: Canvas, figure: Figure, x: float, y: float) -> None:
    spent = not figure.solid or not (figure.hostile or figure.ready)
    canvas.stamp(pieces.piece(CELL - 1, figure.key, hostile=figure.hostile, spent=spent), x, y)
    if figure.click.hourglass:
        canvas.stamp(hourglass(30), x, y - 6)
    elif condition(figure):
        canvas.stamp(badge(24, "!" if figure.turned else "Z", SKY), x - 18, y - 18)


def _labels(canvas: Canvas, figure: Figure, x: float, y: float) -> None:
    """Its letter or number on the left, and its health in a heart on the right."""
    canvas.stamp(badge(26, figure.tag.upper(), BONE), x - 16, y + 20)
    canvas.stamp(heart(30, BLOOD), x + 16, y + 22)
    canvas.text(x + 16, y + 20, str(figure.health), 21, WHITE)


def _blow(canvas: Canvas, start: Point, end: Point) -> None:
    """An arrow that keeps off both faces."""
    across, down = end[0] - start[0], end[1] - start[1]
    share = 15 / max(abs(across), abs(down))
    ends = (
        (start[0] + across * share, start[1] + down * share),
        (end[0] - across * share, end[1] - down * share),
    )
    canvas.line(*ends, RED, 6, arrow=True)


def _lowest_row(night: Night, picked: int | None) -> int:
    """Across two maps, the picture follows what is picked, or else the team."""
    grid = night.plan.grid
    rows = [figure.square // grid.columns for figure in night.mine] or [0]
    middle = (min(rows) + max(rows)) // 2 if picked is None else picked // grid.columns
    return max(0, min(grid.rows - ROWS_SHOWN, middle - ROWS_SHOWN // 2 + 1))


def _framed(view: View[Night], board: Canvas, lowest: int) -> Canvas:
    night = view.position
    rows = min(ROWS_SHOWN, night.plan.grid.rows)
    canvas, bottom = Canvas(TOP + CELL * rows + BOTTOM), board.height - CELL * lowest
    canvas.image.paste(board.image.crop((0, bottom - CELL * rows, board.width, bottom)), (LEFT, TOP))
    for figure in night.figures:  # on the frame, as they overhang the bottom row
        x, y = centre(night.plan, figure.square)
        if 0 < bottom - y < CELL * rows:
            _labels(canvas, figure, LEFT + x, TOP + CELL * rows - bottom + y)
    canvas.text(LEFT, 26, standing(view), BODY, SLIME if view.outcome else BONE, anchor="lm")
    canvas.text(WIDTH - 10, 26, f"{night.remaining} to kill", BODY, PURPLE, anchor="rm")
    for column in range(night.plan.grid.columns):
        canvas.text(LEFT + CELL * (column + 0.5), canvas.height - 16, column_name(column), 28, MIST)
    for row in range(rows):
        canvas.text(LEFT / 2, TOP + CELL * (rows - row - 0.5), str(lowest + row + 1), SMALL, MIST)
    return canvas
