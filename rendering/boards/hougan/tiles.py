"""A zone with a squad or a horde in it. One figure stands for them all, so that it shows on a phone."""

from functools import lru_cache

from games.grid import Square
from games.hougan.position import Horde, Squad
from rendering.boards.hougan.figures import TEAMS, chemist, horns, shield, soldier, tank, uber
from rendering.boards.hougan.streets import Layout, block
from rendering.canvas import Canvas, text_width
from rendering.pen import Sprite
from rendering.sprites.zombies import zombie
from rendering.theme import BONE, INK, RED, SMALL, WHITE, Colour, darker

_CAPTION = 26  # pixels at the foot of a zone
FOOT = 36  # pixels that hold any caption, with its accents and its outline
_ANYWHERE = Square(0, 0)  # a squad looks the same in every zone of one look


def caption(canvas: Canvas, layout: Layout, x: float, bottom: float, words: str, colour: Colour) -> None:
    canvas.text(x, bottom - 18, words, SMALL, colour, halo=INK, fit=layout.cell)


def caption_box(layout: Layout, zone: Square, words: str) -> tuple[int, int, int, int]:
    """The pixels that a zone's caption takes."""
    x, bottom = layout.at(zone, 0.5, 1)
    half = min(text_width(words, SMALL) + 6, layout.cell) / 2
    return round(x - half), round(bottom) - _CAPTION - 4, round(x + half), round(bottom) - 4


@lru_cache(maxsize=256)
def named_foot(layout: Layout, look: str, name: str, colour: Colour) -> Sprite:
    """The foot of an empty zone, with its caption. Copying it beats blending the letters."""
    ground = block(layout.size, look, bare=False).crop((0, layout.depth - FOOT, *layout.size))
    canvas = Canvas(FOOT, layout.cell, ground=ground)
    caption(canvas, layout, layout.cell / 2, FOOT, name, colour)
    return canvas.image


def horde_tile(layout: Layout, look: str, horde: Horde, name: str, colour: Colour) -> Canvas:
    return _horde_tile(layout, look, horde.regulars, horde.ubers, (name, colour))


def squad_tile(layout: Layout, look: str, squad: Squad, number: str, initials: str) -> Canvas:
    return _squad_tile(
        layout, look, Squad(_ANYWHERE, squad.seat, squad.units, squad.tanks, squad.braces), number, initials
    )


@lru_cache(maxsize=128)
def _horde_tile(layout: Layout, look: str, regulars: int, ubers: int, foot: tuple[str, Colour]) -> Canvas:
    figure = zombie(_stature(layout)) if regulars else uber(_stature(layout))
    gear = [horns(38, str(ubers))] if ubers else []
    ground = block(layout.size, look, bare=True, edge=darker(RED))
    return _tile(layout, ground, figure, regulars + ubers, gear, foot)


@lru_cache(maxsize=128)
def _squad_tile(layout: Layout, look: str, squad: Squad, number: str, initials: str) -> Canvas:
    team = TEAMS[squad.seat].colour
    gear = [shield(32, str(squad.braces))] if squad.braces else []
    if squad.tanks:
        gear.append(tank(38, str(squad.tanks) if squad.tanks > 1 else ""))
    ground = block(layout.size, look, bare=True, edge=team)
    return _tile(layout, ground, soldier(_stature(layout), team, number), squad.size, gear, (initials, BONE))


def captive_tile(layout: Layout, look: str, seat: int) -> Canvas:
    """The Hougan, in place of the squad that took him."""
    canvas = Canvas(
        layout.depth, layout.cell, ground=block(layout.size, look, bare=True, edge=TEAMS[seat].colour)
    )
    canvas.figure(chemist(layout.depth - 6), layout.cell / 2, layout.depth / 2)
    return canvas.bake()


def lay_tile(canvas: Canvas, layout: Layout, zone: Square, tile: Canvas) -> None:
    x, y = layout.at(zone)
    canvas.lay(tile, round(x - tile.width / 2), round(y - tile.height / 2))


def _stature(layout: Layout) -> int:
    """The size of a figure's sprite."""
    return min(78, layout.depth - _CAPTION - 4) if layout.roomy else 66


def _tile(
    layout: Layout, ground: Sprite, figure: Sprite, count: int, gear: list[Sprite], foot: tuple[str, Colour]
) -> Canvas:
    """Beside the figure is the group's number, and under that its gear."""
    canvas = Canvas(layout.depth, layout.cell, ground=ground)
    y = (layout.depth - _CAPTION + 6) / 2 if layout.roomy else layout.depth / 2
    canvas.figure(figure, 4 + figure.width / 2, y)
    low = min(y + 17, layout.depth - _CAPTION - 22) if layout.roomy else y + 17  # clear of the caption
    canvas.text(layout.cell - 8, low - 31 if gear else y, f"×{count}", 36, WHITE, anchor="rm", halo=INK)
    for place, sprite in enumerate(gear):
        canvas.stamp(sprite, layout.cell - 25 - 30 * place, low)
    if layout.roomy:
        caption(canvas, layout, layout.cell / 2, layout.depth, *foot)
    return canvas.bake()
