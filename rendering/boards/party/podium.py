"""The end of a game: the first three places, or why there are none."""

from collections.abc import Sequence

from games import View
from games.i18n import tr, trn
from games.party.position import Position
from rendering.boards.party import people
from rendering.boards.party.lettering import write
from rendering.canvas import Canvas
from rendering.sprites.party import crown
from rendering.sprites.props import badge
from rendering.theme import BODY, BONE, INK, MIST, NIGHT, SAND, SMALL, WIDTH, YELLOW, darker

HEIGHT, NOTICE_HEIGHT = 202, 76
MOST_STEPS = 4  # beyond which those who tie share one
MOST_FIGURES = 5  # on one step
FIGURE = 76
_STEPS = {1: (YELLOW, 108), 2: (MIST, 98), 3: (SAND, 88)}  # by place: its colour and its height


def placed(view: View[Position]) -> dict[int, list[int]]:
    """The seats in each of the first three places. It takes a prize to stand there."""
    found: dict[int, list[int]] = {}
    prizes = people.prizes(view)
    for seat, place in view.position.places().items():
        if place in _STEPS and seat in prizes:
            found.setdefault(place, []).append(seat)
    return found


def notice(view: View[Position]) -> str:
    """Why there is no podium."""
    if view.outcome and view.outcome.called_off:
        return tr("Called off: nobody was playing any more")
    return tr("Game over: nobody scored")


def height(view: View[Position]) -> int:
    return HEIGHT if placed(view) else NOTICE_HEIGHT


def draw(canvas: Canvas, top: int, view: View[Position]) -> None:
    canvas.panel((9, top, WIDTH - 9, top + height(view) - 6), NIGHT)
    if not (steps := list(placed(view).items())):
        write(canvas, WIDTH / 2, top + NOTICE_HEIGHT / 2 - 3, notice(view), BODY, BONE, 670)
        return
    if sum(len(seats) for _place, seats in steps) <= MOST_STEPS:
        steps = [(place, [seat]) for place, seats in steps for seat in seats]
    steps = [*reversed(steps[1::2]), *steps[::2]]  # the best in the middle
    width = min(300, 680 // len(steps))
    for index, (place, seats) in enumerate(steps):
        x = WIDTH / 2 + width * (index - (len(steps) - 1) / 2)
        _draw_step(canvas, x, top + HEIGHT - 6, width - 6, view, place, seats)


def _draw_step(
    canvas: Canvas, x: float, floor: int, width: int, view: View[Position], place: int, seats: Sequence[int]
) -> None:
    colour, tall = _STEPS[place]
    top, left, shown = floor - tall, x - width / 2, seats[:MOST_FIGURES]
    pitch = min(FIGURE - 16, (width - FIGURE - 40) / len(shown))
    for index, seat in enumerate(shown):
        centre = x + pitch * (index - (len(shown) - 1) / 2)
        canvas.stamp(people.figure(view, seat, FIGURE), centre, top - FIGURE / 2 + 4)
        if place == 1:
            canvas.stamp(crown(40), centre, top - FIGURE + 8)
    canvas.panel((left, top, left + width, floor), colour, radius=8)
    canvas.fill((left, floor - 8, left + width, floor), colour)
    canvas.stamp(badge(44, str(place), colour), left + 22, top - 22)
    score = tr("Score: {score}", score=view.position.players[seats[0]].score)
    points = sorted(people.prizes(view)[seat] for seat in seats)
    if len(seats) == 1:
        who = people.cut_names(view, SMALL + 2, width - 10)[seats[0]]
    else:
        who = trn("{n} player", "{n} players", len(seats))
    if points[0] == points[-1]:
        prize = tr("Prize: {points}", points=points[0])
    else:
        prize = tr("Prizes: {least}–{most}", least=points[0], most=points[-1])
    middle = floor - tall / 2
    write(canvas, x, middle - 27, who, SMALL + 2, INK, width - 10)
    write(canvas, x, middle + 1, score, SMALL, darker(colour, 4), width - 10)
    write(canvas, x, middle + 27, prize, SMALL, darker(colour, 4), width - 10)
