"""The bottom line, which says what the marks on the figures mean."""

from games import View
from games.drop_in import Presence
from games.i18n import tr, trn
from games.party.position import Position
from rendering.boards.party import people
from rendering.boards.party.cells import prize_tag
from rendering.canvas import Canvas, shortened, text_width
from rendering.parts import remembered
from rendering.pen import Sprite
from rendering.sprites.party import paused, tick, waiting
from rendering.theme import MIST, SMALL, WIDTH

HEIGHT = 34
SIGN, SPACE = 32, 22


def height(view: View[Position]) -> int:
    if view.outcome and not people.prizes(view) and not view.position.seats(Presence.BREAK):
        return 0
    return HEIGHT


def draw(canvas: Canvas, view: View[Position], *, race: bool = False) -> None:
    position, y = view.position, canvas.height - HEIGHT / 2 - 2
    entries = []
    if not view.outcome:
        awaited, done = _progress(position, race)
        entries += [(waiting(26), awaited), (tick(26), done)]
    if resting := len(position.seats(Presence.BREAK)):
        entries.append((paused(26), trn("{n} on a break", "{n} on a break", resting)))
    texts = [text for _sign, text in entries]
    if people.prizes(view):
        texts.append(tr("Prize: points for victims drawn"))
    _draw_entries(canvas, y, tuple(texts), *[sign for sign, _text in entries])


@remembered
def _draw_entries(canvas: Canvas, y: float, texts: tuple[str, ...], *signs: Sprite) -> None:
    """A text beyond the last sign is that of the prize."""
    room = WIDTH - len(texts) * (SIGN + SPACE)
    if sum(text_width(text, SMALL) for text in texts) > room:
        texts = tuple(shortened(text, SMALL, room / len(texts)) for text in texts)
    x = (room - sum(text_width(text, SMALL) for text in texts) + SPACE) / 2
    for place, text in enumerate(texts):
        if place < len(signs):
            canvas.stamp(signs[place], x + 13, y)
        else:
            prize_tag(canvas, x, y, "#")
        canvas.text(x + SIGN, y, text, SMALL, MIST, anchor="lm")
        x += SIGN + text_width(text, SMALL) + SPACE


def _progress(position: Position, race: bool) -> tuple[str, str]:
    left = len(position.awaited)
    done = len(position.asked) - left
    if position.resting:
        return trn("{n} not ready", "{n} not ready", left), trn("{n} ready", "{n} ready", done)
    if race:
        return trn("{n} thinking", "{n} thinking", left), trn("{n} done", "{n} done", done)
    return trn("{n} to choose", "{n} to choose", left), trn("{n} has chosen", "{n} have chosen", done)
