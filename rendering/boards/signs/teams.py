"""A team's panel: the items that it needs and who has each, and its pawns' hearts and bullets."""

from functools import lru_cache
from typing import NamedTuple

from games.i18n import tr
from games.signs.cards import CARDS
from games.signs.position import HEART, SETS, TEAMS, Position
from rendering.boards.signs.plan import SIDES, icon, tag
from rendering.canvas import Canvas
from rendering.theme import BODY, DUSK, INK, MIST, SLATE, SLIME, SMALL, WHITE, lighter

PANEL_WIDTH, PANEL_HEIGHT = 486, 112
_SLOT = 84


class Row(NamedTuple):
    """What a panel shows of a pawn."""

    name: str
    life: int
    bullets: int
    items: tuple[str, ...]
    lit: bool


def checklist(canvas: Canvas, position: Position, team: int, left: int, top: int) -> None:
    pawns = position.team(team)
    holders = tuple((pawn.name, card) for pawn, card in position.holders(team))
    rows = tuple(Row(p.name, p.life, p.bullets, tuple(p.items), p is position.decider) for p in pawns)
    canvas.lay(_panel(team, tr(TEAMS[team]), holders, rows), left, top)


@lru_cache(maxsize=32)
def _panel(team: int, name: str, holders: tuple[tuple[str, str], ...], rows: tuple[Row, ...]) -> Canvas:
    canvas = Canvas(PANEL_HEIGHT, PANEL_WIDTH)
    canvas.lay(_set_panel(team, name, holders), 0, 0)
    roomy = len(rows) <= 4
    across = 2 if roomy else 3
    for place, row in enumerate(rows):
        x = 28 + (PANEL_WIDTH - 6) // across * (place % across)
        y = 82 if len(rows) <= 2 else 67 + 29 * (place // across)
        tag(canvas, x, y, row.name, team, lit=row.lit)
        canvas.stamp(icon(22, "heart"), x + 35, y)
        canvas.text(x + 47, y, _life(row.life), SMALL, anchor="lm")
        canvas.stamp(icon(22, "bullet"), x + 88, y)
        canvas.text(x + 97, y, str(row.bullets), SMALL, anchor="lm")
        for index, card in enumerate(row.items if roomy else ()):
            canvas.stamp(icon(26, card), x + 132 + 15 * index, y)
    return canvas


def _life(life: int) -> str:
    hearts, half = divmod(life, HEART)
    return f"{hearts or ''}½" if half else str(hearts)


@lru_cache(maxsize=48)
def _set_panel(team: int, name: str, holders: tuple[tuple[str, str], ...]) -> Canvas:
    canvas = Canvas(PANEL_HEIGHT, PANEL_WIDTH)
    canvas.panel((0, 0, canvas.width, canvas.height), DUSK)
    x = PANEL_WIDTH - _SLOT * sum(SETS[team].values())
    canvas.text(12, 27, name, BODY, lighter(SIDES[team].colour), anchor="lm", fit=x - 16)
    for slot, count in SETS[team].items():
        held = [(holder, card) for holder, card in holders if CARDS[card].slot == slot]
        for place in range(count):
            box = x, 4, x + _SLOT - 5, 50
            if place < len(held):
                holder, card = held[place]
                canvas.panel(box, SLATE, SLIME, radius=10, width=3)
                canvas.stamp(icon(34, card), x + 22, 27)
                canvas.text(x + 57, 27, holder, SMALL, WHITE)
            else:
                canvas.panel(box, INK, radius=10, width=3)
                canvas.stamp(icon(34, "key" if slot == "magic" else slot), x + 22, 27)
                canvas.text(x + 57, 27, "?", BODY, MIST)
            x += _SLOT
    return canvas.bake()
