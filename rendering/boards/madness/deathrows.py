"""Deathrows: rows of graves."""

from games import View
from games.i18n import tr
from games.madness.deathrows import Rows
from games.roster import ZOMBIE_KINDS
from rendering.boards.madness.duel import side_name, side_of, stage, standing_sentence
from rendering.painters import Drawing, paints
from rendering.sprites.props import badge, cross, mound
from rendering.sprites.zombies import zombie
from rendering.theme import BONE, MOSS, SLIME, darker

PITCH, ROW_HEIGHT = 88, 116


@paints("deathrows")
def paint(view: View[Rows], focus: str) -> Drawing:
    """`focus` is the number of the row that the mover has picked."""
    rows, last = view.position.left, view.position.last
    canvas, pitch = stage(view, 128 + ROW_HEIGHT * len(rows)), min(PITCH, 620 // max(view.position.full))
    for index, (left, full) in enumerate(zip(rows, view.position.full, strict=True)):
        y, picked = 170 + ROW_HEIGHT * index, focus == str(index + 1)
        canvas.panel((12, y - 54, 88 + pitch * full, y + 54), darker(MOSS), SLIME if picked else None)
        canvas.stamp(badge(52, str(index + 1), SLIME if picked else BONE), 48, y)
        for place in range(full):
            x = 82 + pitch * (place + 0.5)
            if place < left:
                canvas.stamp(
                    zombie(pitch, ZOMBIE_KINDS[(index * 2 + place) % len(ZOMBIE_KINDS)]),
                    x,
                    y,
                    on=darker(MOSS),
                )
                continue
            canvas.stamp(mound(pitch - 4), x, y, on=darker(MOSS))
            if last and last.row == index + 1 and place < left + last.count:
                canvas.stamp(cross(46, side_of(view, last.seat).colour), x, y - 12)
    return Drawing(canvas, _alt(view))


def _alt(view: View[Rows]) -> str:
    counts = [
        tr("row {row} has {count}", row=row, count=left) for row, left in enumerate(view.position.left, 1)
    ]
    sentences = [tr("Deathrows. Zombies left: {rows}.", rows=", ".join(counts))]
    if last := view.position.last:
        side = side_name(view, last.seat)
        sentences.append(tr("{side} took {count} from row {row}.", side=side, count=last.count, row=last.row))
    return " ".join([*sentences, standing_sentence(view)])
