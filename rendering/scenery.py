"""The graveyard that boards stand in, and the cover picture of a lobby."""

from functools import lru_cache
from random import Random

from games.i18n import tr
from games.roster import ZOMBIE_KINDS
from rendering.canvas import Canvas, Picture
from rendering.pen import Pen, Sprite
from rendering.sprites.props import headstone
from rendering.sprites.zombies import zombie
from rendering.theme import BONE, DUSK, INK, MOSS, NIGHT, PINE, SLATE, SLIME, STONE, WIDTH

HORIZON = 96
_LAWN = 364  # rows, after which the tufts repeat


def graveyard(height: int, horizon: int = HORIZON) -> Canvas:
    """A night sky down to the horizon, for a heading, and a lawn below it."""
    canvas = Canvas(height, ground=PINE)
    canvas.stamp(_sky(horizon), WIDTH / 2, horizon / 2)
    for top in range(horizon, height, _LAWN):
        canvas.place(_lawn(), 0, top)
    return canvas


def cover(title: str) -> Picture:
    return _cover(title, tr("{title}: six zombies rise from a moonlit graveyard.", title=title))


@lru_cache(maxsize=32)
def _cover(title: str, alt: str) -> Picture:
    canvas = graveyard(300, 190)
    canvas.text(WIDTH / 2, 70, title, 54 if len(title) < 20 else 46, SLIME, halo=INK)
    for place, kind in enumerate(ZOMBIE_KINDS):
        canvas.stamp(zombie(132, kind), 70 + 116 * place, 206 + 18 * (place % 2))
    return canvas.picture(alt)


@lru_cache(maxsize=4)
def _sky(horizon: int) -> Sprite:
    canvas = Canvas(horizon)
    canvas.stamp(_skyline(horizon), WIDTH / 2, horizon / 2)
    for x, size in ((104, 44), (146, 32), (590, 38)):
        canvas.stamp(headstone(size, SLATE), x, horizon - size * 0.42)
    return canvas.image


@lru_cache(maxsize=1)
def _lawn() -> Sprite:
    """The same under every board, so that one which grows keeps its bands."""
    canvas, scatter = Canvas(_LAWN, ground=PINE), Random(_LAWN)
    for y in range(12, _LAWN - 11, 14):
        canvas.stamp(_tuft(), scatter.randrange(WIDTH), y)
    return canvas.image


def _skyline(height: int) -> Sprite:
    pen = Pen(WIDTH, height, units=WIDTH)
    scatter = Random(height)
    for _ in range(height // 4):
        pen.disc(scatter.randrange(WIDTH), scatter.randrange(height - 30), 1.3, STONE)
    pen.disc(668, 40, 25, BONE)
    pen.disc(656, 33, 22, NIGHT)
    for left, right, rise in ((-120, 300, 30), (220, 560, 16), (470, 860, 28)):
        pen.oval((left, height - rise, right, height + rise), DUSK, None)
    pen.line([(40, height), (44, height - 44), (34, height - 76)], INK, 9)
    for branch in ([(44, 44), (64, 60), (68, 80)], [(42, 30), (20, 46), (12, 66)], [(64, 60), (82, 62)]):
        pen.line([(x, height - rise) for x, rise in branch], INK, 5)
    return pen.sprite()


@lru_cache(maxsize=1)
def _tuft() -> Sprite:
    pen = Pen(22)
    for tip in ((18, 40), (50, 14), (84, 34)):
        pen.line([(50, 86), tip], MOSS, 11)
    return pen.sprite()
