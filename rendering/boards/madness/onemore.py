"""One More Brain: two larders, and the dice of this turn."""

from math import ceil

from games import View
from games.i18n import tr, trn
from games.madness.onemore import Pantry
from rendering.boards.madness.duel import (
    KINDS,
    by_side,
    side_name,
    side_of,
    stage,
    standing_sentence,
)
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.sprites.props import brain, die
from rendering.sprites.zombies import piece
from rendering.theme import BODY, BONE, BRAIN, DUSK, LARGE, MIST, MOSS, RED, SMALL, YELLOW, darker

PER_SHELF, SHELVES = 10, 3
MOST_DICE = 8


@paints("onemore")
def paint(view: View[Pantry], _focus: str) -> Drawing:
    pantry, held = view.position, view.position.held
    canvas = stage(view, 620)
    for place, seat in enumerate(view.sides):  # each colour keeps its shelf
        _larder(canvas, 110 + 178 * place, view, seat, held if seat == pantry.mover else 0)
    dice, words = pantry.dice or pantry.before, _caption(view)
    canvas.panel((12, 466, 708, 608), DUSK)
    canvas.text(360, 496 if dice else 537, words, BODY, YELLOW if pantry.dice else MIST)
    shown = dice[-MOST_DICE:]
    for place, face in enumerate(shown):
        colour = RED if face == 1 else BONE if pantry.dice else MIST
        canvas.stamp(die(74, face, colour), 360 + 82 * (place - (len(shown) - 1) / 2), 560)
    scores = tr(
        "One More Brain, to {goal}. Banked: {counts}.",
        goal=pantry.target,
        counts=by_side(view, pantry.banked),
    )
    return Drawing(canvas, f"{scores} {words}. {standing_sentence(view)}")


def _caption(view: View[Pantry]) -> str:
    pantry, previous = view.position, side_name(view, 1 - view.position.mover)
    if pantry.dice:
        return trn(
            "{n} brain at risk. First to {goal} wins",
            "{n} brains at risk. First to {goal} wins",
            pantry.held,
            goal=pantry.target,
        )
    if not pantry.before:
        return tr("First to bank {goal} wins", goal=pantry.target)
    if pantry.before[-1] == 1:
        return tr("{side} rolled a 1", side=previous)
    return tr("{side} banked {brains}", side=previous, brains=sum(pantry.before))


def _larder(canvas: Canvas, top: int, view: View[Pantry], seat: int, held: int) -> None:
    side, banked = side_of(view, seat), view.position.banked[seat]
    canvas.panel((12, top, 708, top + 166), darker(MOSS), side.colour if seat in view.to_move else None)
    canvas.stamp(piece(96, side, KINDS[side]), 84, top + 60)
    canvas.text(88 if held else 84, top + 134, str(banked), LARGE, anchor="rm" if held else "mm")
    if held:
        canvas.text(92, top + 136, f"+{held}", SMALL + 4, YELLOW, anchor="lm")
    across = max(PER_SHELF, ceil(view.position.target / SHELVES))
    pitch = 530 // across
    for number in range(view.position.target):
        colour = BRAIN if number < banked else YELLOW if number < banked + held else darker(MOSS, 2)
        canvas.stamp(
            brain(pitch - 3, colour),
            164 + pitch // 2 + pitch * (number % across),
            top + 33 + 50 * (number // across),
            on=darker(MOSS),
        )
