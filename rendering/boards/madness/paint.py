"""A match: the minigame's board under the victims won so far, and in the end the reveal."""

from math import ceil

from games import Victim, View
from games.i18n import tr, trc
from games.madness.position import Visible
from rendering import painters
from rendering.boards.madness import alt
from rendering.boards.madness.duel import KINDS, side_of, stage
from rendering.canvas import Canvas
from rendering.names import victim_label
from rendering.painters import Drawing, paints
from rendering.sprites.props import badge, mound
from rendering.sprites.victims import face_down, victim
from rendering.sprites.zombies import piece, plate
from rendering.theme import BODY, BONE, DUSK, INK, MIST, MOSS, SLIME, SMALL, WIDTH, YELLOW, darker

STRIP = 64
PER_ROW, CARD_HEIGHT = 4, 172


@paints("madness")
def paint(view: View[Visible], focus: str) -> Drawing:
    """A `focus` of "victims" shows the viewer's own."""
    match = view.position
    if view.outcome or focus == "victims":
        return _paint_victims(view)
    board, board_alt = painters.paint(match.bout, focus) if match.bout else _paint_roll_call(view)
    canvas = Canvas(STRIP + board.height, ground=INK)
    canvas.lay(board, round((WIDTH - board.width) / 2), STRIP)
    for seat, (edge, inward) in enumerate(((32, 1), (WIDTH - 32, -1))):
        canvas.stamp(plate(36, side_of(view, seat)), edge, STRIP / 2)
        held = len(match.hands[seat])
        for place in range(held):
            canvas.stamp(face_down(42), edge + inward * (48 + place * min(44, 130 / held)), STRIP / 2)
    progress = tr("Game {number} of {total}", number=match.number, total=len(match.programme))
    canvas.text(WIDTH / 2, STRIP / 2, progress, SMALL + 4, MIST)
    return Drawing(canvas, alt.alt_text(view, board_alt))


def _paint_roll_call(view: View[Visible]) -> Drawing:
    canvas, pool = stage(view, 400), view.position.pool
    for seat, x in enumerate((130, 590)):
        side = side_of(view, seat)
        canvas.stamp(piece(170, side, KINDS[side]), x, 220)
        if seat in view.to_move:
            canvas.text(x, 340, tr("Not here yet"), BODY, MIST)
        else:
            canvas.text(x, 340, trc("player's state", "Ready"), BODY, SLIME)
    for place in range(min(pool, 5)):
        canvas.stamp(face_down(96), 360 + 26 * (place - (min(pool, 5) - 1) / 2), 220)
    canvas.text(360, 300, tr("The pool"), SMALL, MIST)
    return Drawing(canvas, alt.roll_call(view))


def _paint_victims(view: View[Visible]) -> Drawing:
    seats = (0, 1) if view.outcome or view.seat is None else (view.seat,)
    hands = [view.position.hands[seat] for seat in seats]
    per_row = PER_ROW if max(map(len, hands)) <= 2 * PER_ROW else 2 * PER_ROW
    heights = [CARD_HEIGHT * max(1, ceil(len(hand) / per_row)) + 16 for hand in hands]
    canvas, top = stage(view, 108 + sum(heights) + 12 * len(hands)), 108
    for seat, hand, height in zip(seats, hands, heights, strict=True):
        side, won = side_of(view, seat), view.outcome is not None and seat in view.outcome.winners
        points = view.position.points(seat)
        canvas.panel((12, top, 708, top + height), DUSK if hand else darker(MOSS), YELLOW if won else None)
        canvas.stamp(piece(96, side, KINDS[side]), 76, top + 62)
        canvas.text(76, top + 146, "?" if None in hand else str(points), 54, YELLOW if won else BONE)
        for place, each in enumerate(hand):
            row, column = divmod(place, per_row)
            width = 560 // per_row
            _card(canvas, 140 + width * (column + 0.5), top + 76 + CARD_HEIGHT * row, each, width)
        if not hand:
            canvas.stamp(mound(110), 210, top + 76)
            canvas.text(290, top + 100, tr("No victims"), BODY, MIST, anchor="lm")
        top += height + 12
    return Drawing(canvas, alt.victims(view, seats))


def _card(canvas: Canvas, x: float, y: float, shown: Victim | None, width: int) -> None:
    roomy = width > 100
    size = 116 if roomy else 68
    canvas.stamp(victim(size, shown.name) if shown else face_down(size), x, y)
    if shown is None:
        return
    points = badge(48, str(shown.movement), YELLOW)
    if roomy:
        canvas.stamp(points, x + 42, y + 38)
        canvas.text(x, y + 82, victim_label(shown.name), SMALL, fit=width)
    else:
        canvas.stamp(points, x, y + 60)
