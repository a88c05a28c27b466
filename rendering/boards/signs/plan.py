"""A part of the map at some scale, with everything that stands on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.grid import Square, column_name
from games.signs.cards import CARDS
from games.signs.position import SWAT, Pawn, Position, Zombie
from games.signs.tiles import Laid
from rendering.boards.signs.ground import tile_sprite
from rendering.canvas import Canvas, text_width
from rendering.pen import Point, Sprite
from rendering.sprites.props import heart, ring
from rendering.sprites.signs import cultist, dog, sorcerer, token, trooper
from rendering.sprites.victims import face_down
from rendering.sprites.zombies import zombie
from rendering.theme import BLUE, BONE, INK, MIST, ORANGE, RED, SLIME, SMALL, WHITE, YELLOW, Side, darker

SIDES = (Side("SWAT", BLUE, False, "🟦"), Side("Cultists", RED, True, "🔴"))
CLOSE_UP = 56  # from this many pixels to a square, places are named and pawns stand within their squares


def icon(size: int, thing: str) -> Sprite:
    """A counter, or a card by its kind."""
    if thing == "heart":
        return heart(size)
    if thing == "counter":
        return face_down(size, darker(ORANGE))
    slot = CARDS[thing].slot if thing in CARDS else None
    return token(size, slot if slot in ("page", "weapon") else thing)


def figure(size: int, team: int) -> Sprite:
    return trooper(size) if team == SWAT else cultist(size)


def tag(canvas: Canvas, x: float, y: float, text: str, team: int, *, lit: bool = False) -> None:
    """A pawn's name, on a square label for SWAT and a round one for a Cultist."""
    half, side = text_width(text, SMALL) / 2 + 6, SIDES[team]
    box = x - half, y - 13, x + half, y + 13
    canvas.panel(box, darker(side.colour), YELLOW if lit else INK, radius=13 if side.round else 3, width=2)
    canvas.text(x, y, text, SMALL, WHITE)


@dataclass(frozen=True, slots=True)
class Plan:
    corner: Square  # the bottom left square shown
    columns: int
    rows: int
    size: int  # a square's side, in pixels

    def centre(self, square: Square) -> Point:
        column, row = square.column - self.corner.column, square.row - self.corner.row
        return (column + 0.5) * self.size, (self.rows - row - 0.5) * self.size

    def shows(self, square: Square, margin: int = 0) -> bool:
        column, row = square.column - self.corner.column, square.row - self.corner.row
        return -margin <= column < self.columns + margin and -margin <= row < self.rows + margin

    def draw(self, position: Position, dots: Iterable[tuple[Square, bool]] = ()) -> Canvas:
        """`dots` mark where the pawn in play can go, and whether it would meet zombies."""
        canvas = Canvas(self.rows * self.size, self.columns * self.size, ground=INK)
        tiles = [laid for laid in position.tiles if self.shows(laid.centre, 1)]
        for laid in tiles:
            canvas.stamp(tile_sprite(self.size, laid.kind, laid.turns), *self.centre(laid.centre))
            if laid.duct:
                canvas.stamp(token(round(self.size * 0.8), "duct"), *self.centre(laid.duct))
        for square, risky in dots:
            canvas.stamp(ring(self.size - 6, ORANGE if risky else SLIME, square=not risky), *self.centre(square))
        self._trails(canvas, position)
        self._zombies(canvas, position)
        self._loot(canvas, position)
        for laid in tiles:
            self._sign(canvas, position, laid)
        if position.master:
            canvas.stamp(sorcerer(max(52, self.size + 10)), *self.centre(position.master))
        self._pawns(canvas, position)
        return canvas

    def frame(self, canvas: Canvas, drawn: Canvas, left: int, top: int) -> None:
        """Put the drawn plan on a canvas, with letters below and numbers on the left."""
        canvas.image.paste(drawn.image, (left, top))
        every = 1 if self.size >= 34 else 3  # then only the middle of each tile
        for column in range(self.corner.column, self.corner.column + self.columns):
            if column % every == 1 % every:
                x = left + self.centre(Square(column, 0))[0]
                canvas.text(x, top + drawn.height + 15, column_name(column), SMALL, MIST)
        for row in range(self.corner.row, self.corner.row + self.rows):
            if row % every == 1 % every:
                canvas.text(left - 18, top + self.centre(Square(0, row))[1], str(row + 1), SMALL, MIST)

    def _trails(self, canvas: Canvas, position: Position) -> None:
        width = 5 if self.size >= CLOSE_UP else 3
        for pawn in position.pawns:
            for start, end in pairwise(pawn.trail):
                if start.reach(end) == 1 and self.shows(start, 1):
                    canvas.line(self.centre(start), self.centre(end), SIDES[pawn.team].colour, width)
        for start, end in position.shambles:
            (x, y), (to_x, to_y) = self.centre(start), self.centre(end)
            canvas.line((x, y), (x + 0.7 * (to_x - x), y + 0.7 * (to_y - y)), SLIME, width, arrow=True)

    def _zombies(self, canvas: Canvas, position: Position) -> None:
        packs: dict[Square, list[Zombie]] = defaultdict(list)
        for each in position.zombies:
            if self.shows(each.square):
                packs[each.square].append(each)
        met = {pawn.square for pawn in position.pawns}
        for square, pack in packs.items():
            x, y = self.centre(square)
            size = round(self.size * (0.66 if len(pack) > 1 else 0.8 if self.size >= CLOSE_UP else 1))
            for place, each in enumerate(pack):
                shift = self.size * (0.3 * place - 0.15 * (len(pack) - 1))
                aside = self.size * 0.28 * (square in met)
                sprite = {"dog": dog, "enhanced": _enhanced, "zombie": zombie}[each.breed](size)
                canvas.stamp(sprite, x + shift + aside, y + shift - aside)

    def _loot(self, canvas: Canvas, position: Position) -> None:
        for loot in position.loot:
            dropped = loot.thing in CARDS
            if self.shows(loot.square) and (dropped or self.size >= 26):
                x, y = self.centre(loot.square)
                size = max(24, round(self.size * 0.55)) if dropped else round(self.size * 0.42)
                canvas.stamp(icon(size, loot.thing), x + self.size * (-0.2 if dropped else 0.27), y + self.size * 0.27)

    def _sign(self, canvas: Canvas, position: Position, laid: Laid) -> None:
        """A place's name, and what a search there can still find."""
        x, y = self.centre(laid.centre)
        stock = position.stock(laid)
        if self.size < CLOSE_UP:
            for place, card in enumerate(stock):
                at = x + 30 * place - 15 * (len(stock) - 1)
                canvas.panel((at - 17, y - 17, at + 17, y + 17), INK, radius=17)
                canvas.stamp(icon(28, card), at, y)
        elif laid.tile.holds and self.shows(laid.centre):
            name = laid.tile.name
            name = name if text_width(name, SMALL) + 30 * len(stock) < 3 * self.size else name.split()[0]
            half = (text_width(name, SMALL) + 30 * len(stock)) / 2
            x = min(max(x, half + 5), canvas.width - half - 5)
            y = max(13, y - 1.5 * self.size + 3)
            canvas.panel((x - half - 5, y - 13, x + half + 5, y + 13), INK, radius=8)
            canvas.text(x - half, y, name, SMALL, YELLOW if stock else BONE, anchor="lm", bold=bool(stock))
            for place, card in enumerate(stock):
                canvas.stamp(icon(28, card), x + half - 13 - 30 * place, y)

    def _pawns(self, canvas: Canvas, position: Position) -> None:
        crowds: dict[Square, list[Pawn]] = defaultdict(list)
        for pawn in sorted(position.pawns, key=lambda pawn: pawn is position.pawn):
            if self.shows(pawn.square):
                crowds[pawn.square].append(pawn)
        size = max(36, round(self.size * 0.86))
        for square, crowd in crowds.items():
            x, y = self.centre(square)
            for place, pawn in enumerate(crowd[-3:]):
                behind = len(crowd[-3:]) - 1 - place
                canvas.stamp(figure(size, pawn.team), x - size * 0.26 * behind, y - size * 0.14)
            if crowd[-1].jeep:
                canvas.stamp(token(round(size * 0.6), "jeep"), x + size * 0.45, y - size * 0.3)
        for square in sorted(crowds, key=lambda square: square == position.pawn.square):
            (x, y), crowd = self.centre(square), crowds[square]
            tag(canvas, x, y + size * 0.38, _names(crowd), crowd[-1].team, lit=crowd[-1] is position.pawn)


def _enhanced(size: int) -> Sprite:
    return zombie(size, "Miner", skin=SLIME)


def _names(crowd: Sequence[Pawn]) -> str:
    return crowd[-1].name + (f"+{len(crowd) - 1}" if crowd[1:] else "")


def extent(squares: Sequence[Square]) -> tuple[Square, int, int]:
    """The bottom left corner, columns and rows of the tiles with these centres."""
    columns, rows = [square.column for square in squares], [square.row for square in squares]
    return Square(min(columns) - 1, min(rows) - 1), max(columns) - min(columns) + 3, max(rows) - min(rows) + 3
