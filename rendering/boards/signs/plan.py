"""A part of the map at some scale, with everything that stands on it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

from games.grid import Square, column_name
from games.i18n import tr
from games.signs.cards import CARDS
from games.signs.position import CULT, SWAT, TEAMS, Pawn, Position, Zombie
from games.signs.tiles import HOMES, Laid
from rendering.boards.signs.ground import tile_sprite
from rendering.boards.signs.labels import short_name
from rendering.canvas import Canvas, text_width
from rendering.parts import remembered
from rendering.pen import Box, Pen, Point, Sprite
from rendering.sprites.props import heart, ring
from rendering.sprites.signs import cultist, dog, sorcerer, token, trooper
from rendering.sprites.victims import face_down
from rendering.sprites.zombies import plate, zombie
from rendering.theme import (
    BLUE,
    BONE,
    INK,
    MIST,
    ORANGE,
    RED,
    ROT,
    SKY,
    SLIME,
    SMALL,
    WHITE,
    YELLOW,
    Side,
    darker,
)

SIDES = (Side(TEAMS[SWAT], BLUE, False, "🟦"), Side(TEAMS[CULT], RED, True, "🔴"))
CLOSE_UP = 62  # pixels to a square. On a smaller scale, places have no names, and figures become markers.
_ASTRAY = 900  # square pixels of zombie that a sign would rather hide than move one place
_NEARBY = sorted(product(range(-92, 93, 23), range(-108, 109, 27)), key=lambda offset: math.hypot(*offset))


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


@lru_cache(maxsize=16)
def zombie_dot(size: int) -> Sprite:
    """A diamond, as the teams' markers are square and round."""
    pen = Pen(size)
    pen.shape([(50, 2), (98, 50), (50, 98), (2, 50)], ROT, width=8)
    return pen.sprite()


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

    def draw(
        self, position: Position, dots: Iterable[tuple[Square, bool]] = (), way: Sequence[Square] = ()
    ) -> Canvas:
        """`dots` mark where the pawn in play can go, and whether it would meet zombies. `way` is a walk."""
        canvas = Canvas(self.rows * self.size, self.columns * self.size, ground=INK)
        tiles = [laid for laid in position.tiles if self.shows(laid.centre, 1)]
        for laid in tiles:
            canvas.stamp(tile_sprite(self.size, laid.kind, laid.turns), *self.centre(laid.centre))
            if laid.duct:
                canvas.stamp(token(round(self.size * 0.8), "duct"), *self.centre(laid.duct))
        for square, risky in dots:
            canvas.stamp(
                ring(self.size - 6, ORANGE if risky else SLIME, square=not risky), *self.centre(square)
            )
        if position.master:
            canvas.stamp(ring(3 * self.size, YELLOW, square=True), *self.centre(position.master))
        self._trails(canvas, position)
        self._zombies(canvas, position)
        for start, end in pairwise((position.pawn.square, *way)):
            canvas.line(self.centre(start), self.centre(end), SKY, 8, arrow=end == way[-1])
        self._loot(canvas, position)
        if self.size >= CLOSE_UP:
            self._master(canvas, position)
            self._pawns(canvas, position)
            self._signs(canvas, position, tiles)
            self._tags(canvas, position)
        else:
            self._master(canvas, position)
            self._finds(canvas, position, tiles)
            self._pins(canvas, position)
        return canvas

    def signs(self, position: Position, tiles: Sequence[Laid]) -> Iterator[tuple[Laid, str, Box]]:
        """Each place's name, on whichever of its walls hides least. The nearest places choose first."""
        streets, figures = position.streets, list(self._in_the_way(position))
        taken: list[Box] = []
        named = (laid for laid in tiles if laid.tile.holds and laid.kind not in HOMES)
        for laid in sorted(named, key=lambda laid: laid.centre.reach(position.pawn.square)):
            squares = streets.rooms(laid) or streets.squares(laid)
            if not (points := [self.centre(square) for square in squares if self.shows(square)]):
                continue
            name, icons = tr(laid.tile.name), 30 * len(position.stock(laid))
            if text_width(name, SMALL) + icons >= 3 * self.size:
                name = short_name(laid.kind)
            spots = self._sign_boxes(points, (text_width(name, SMALL) + icons) / 2 + 5)
            # On another roof, a sign would mislead.
            roofs = [(self._box(room), 3) for room in streets.rooms_around(laid) if self.shows(room)]
            if box := _clearest(spots, taken, figures + roofs):
                taken.append(box)
                yield laid, name, box

    def frame(self, canvas: Canvas, drawn: Canvas, left: int, top: int) -> None:
        """Put the drawn plan on a canvas, with letters below and numbers on the left."""
        canvas.lay(drawn, left, top)
        _axes(canvas, self, left, top)

    def _trails(self, canvas: Canvas, position: Position) -> None:
        for pawn in position.pawns:
            for start, end in pairwise(pawn.trail):
                if start.reach(end) == 1 and self.shows(start, 1):
                    canvas.line(self.centre(start), self.centre(end), SIDES[pawn.team].colour, 3)
        for start, end in position.shambles:
            (x, y), (to_x, to_y) = self.centre(start), self.centre(end)
            canvas.line((x, y), (x + 0.7 * (to_x - x), y + 0.7 * (to_y - y)), SLIME, 4, arrow=True)

    def _zombies(self, canvas: Canvas, position: Position) -> None:
        packs: dict[Square, list[Zombie]] = defaultdict(list)
        for each in position.zombies:
            if self.shows(each.square):
                packs[each.square].append(each)
        met = {pawn.square for pawn in position.pawns}
        for square, pack in packs.items():
            x, y = self.centre(square)
            if self.size < CLOSE_UP:
                canvas.stamp(zombie_dot(round(self.size * 0.7)), x, y)
                continue
            if square in met:
                x, y = x + self.size * 0.26, y - self.size * 0.2
            breed = pack[0].breed
            canvas.figure(dog(self.size) if breed == "dog" else _undead(self.size, breed == "enhanced"), x, y)
            if len(pack) > 1:
                canvas.text(x + 12, y - 18, f"×{len(pack)}", SMALL, WHITE, halo=INK)

    def _loot(self, canvas: Canvas, position: Position) -> None:
        for loot in position.loot:
            dropped = loot.thing in CARDS
            if self.shows(loot.square) and (dropped or self.size >= 26):
                x, y = self.centre(loot.square)
                size = max(24, round(self.size * 0.55)) if dropped else round(self.size * 0.42)
                canvas.stamp(
                    icon(size, loot.thing), x + self.size * (-0.2 if dropped else 0.27), y + self.size * 0.27
                )

    def _finds(self, canvas: Canvas, position: Position, tiles: Sequence[Laid]) -> None:
        for laid in tiles:
            (x, y), stock = self.centre(laid.centre), position.stock(laid)
            for place, card in enumerate(stock):
                at = x + 26 * place - 13 * (len(stock) - 1)
                canvas.panel((at - 16, y - 16, at + 16, y + 16), INK, radius=16)
                canvas.stamp(icon(26, card), at, y)

    def _master(self, canvas: Canvas, position: Position) -> None:
        """He is as green as his followers, so he stands on a bright disc."""
        if position.master:
            x, y = self.centre(position.master)
            half = 0.62 * CLOSE_UP if self.size >= CLOSE_UP else CLOSE_UP / 2
            canvas.panel((x - half, y - half, x + half, y + half), YELLOW, INK, radius=round(half), width=2)
            canvas.figure(sorcerer(CLOSE_UP), x, y)

    def _in_the_way(self, position: Position) -> Iterator[tuple[Box, int]]:
        """What a sign might hide, each with how much that would matter."""
        things = [
            *((pawn.square, 50) for pawn in position.pawns),
            *([(position.master, 50)] if position.master else []),
            *((loot.square, 10) for loot in position.loot if loot.thing in CARDS),
            *((each.square, 1) for each in position.zombies),
        ]
        return ((self._box(square), worth) for square, worth in things if self.shows(square))

    def _box(self, square: Square) -> Box:
        (x, y), half = self.centre(square), self.size / 2
        return x - half, y - half, x + half, y + half

    def _sign_boxes(self, rooms: Sequence[Point], half: float) -> Iterator[tuple[float, Box]]:
        """Where a sign could hang, by rising cost for straying from the middle of the roof."""
        middle, rows = sum(x for x, _ in rooms) / len(rooms), sorted({y for _, y in rooms})
        walls = [rows[0] - self.size / 2, *(y + self.size / 2 for y in rows)]
        levels = [walls[0] - 2, walls[0] - 13, *walls[1:], walls[-1] + 13]
        across, down = self.columns * self.size - half, self.rows * self.size - 13
        for astray, rank, aside in _strayings(len(levels)):
            x, y = min(max(middle + aside * self.size, half), across), min(max(levels[rank], 13), down)
            yield astray, (x - half, y - 13, x + half, y + 13)

    def _signs(self, canvas: Canvas, position: Position, tiles: Sequence[Laid]) -> None:
        """Each with what a search can still find."""
        for laid, name, box in self.signs(position, tiles):
            stock, y = position.stock(laid), (box[1] + box[3]) / 2
            canvas.panel(box, INK, radius=8)
            canvas.text(box[0] + 5, y, name, SMALL, YELLOW if stock else BONE, anchor="lm")
            for place, card in enumerate(stock):
                canvas.stamp(icon(28, card), box[2] - 18 - 30 * place, y)

    def _crowds(self, position: Position) -> dict[Square, list[Pawn]]:
        """The pawns in view, by square. The pawn in play is the last of its crowd."""
        crowds: dict[Square, list[Pawn]] = defaultdict(list)
        for pawn in sorted(position.pawns, key=lambda pawn: pawn is position.pawn):
            if self.shows(pawn.square):
                crowds[pawn.square].append(pawn)
        return crowds

    def _pawns(self, canvas: Canvas, position: Position) -> None:
        size = self.size
        for square, crowd in self._crowds(position).items():
            x, y = self.centre(square)
            if len(crowd) > 1:  # one stands behind for all the rest: a rival, if there is one
                behind = min(crowd[:-1], key=lambda pawn: pawn.team == crowd[-1].team)
                aside = 0.3 if position.master == square.shifted(-1, 0) else -0.3
                canvas.figure(figure(size, behind.team), x + size * aside, y - size * 0.08)
            canvas.figure(figure(size, crowd[-1].team), x, y - size * 0.08)
            if crowd[-1].jeep:
                canvas.stamp(token(round(size * 0.6), "jeep"), x + size * 0.45, y - size * 0.3)

    def tags(self, position: Position) -> list[tuple[Pawn, str, Box]]:
        """A label goes at its pawn's feet, or overhead if a neighbour's or the Master is there."""
        crowds, placed = self._crowds(position), []
        taken: list[Box] = []
        if position.master:
            x, y = self.centre(position.master)
            taken.append((x - 28, y - 28, x + 28, y + 28))
        for square in sorted(crowds, key=lambda square: (square != position.pawn.square, square)):
            (x, y), (*others, pawn) = self.centre(square), crowds[square]
            name = _label(pawn, others)
            half = text_width(name, SMALL) / 2 + 6
            box = _least_covering(self._tag_boxes(x, y, half), taken)
            taken.append(box)
            placed.append((pawn, name, box))
        return placed

    def _tag_boxes(self, x: float, y: float, half: float) -> Iterator[Box]:
        for down, aside in product((0.3, -0.45), (0, -0.15, 0.15, -0.3, 0.3)):
            across = min(max(x + aside * self.size, half), self.columns * self.size - half)
            level = y + down * self.size
            yield across - half, level - 13, across + half, level + 13

    def _tags(self, canvas: Canvas, position: Position) -> None:
        for pawn, name, (left, top, right, low) in reversed(self.tags(position)):
            tag(canvas, (left + right) / 2, (top + low) / 2, name, pawn.team, lit=pawn is position.pawn)

    def _pins(self, canvas: Canvas, position: Position) -> None:
        """From afar a pawn is a pin, named in the nearest place that hides no other, nor the Master."""
        points = [self.centre(pawn.square) for pawn in position.pawns]
        taken = [(x - 8, y - 8, x + 8, y + 8) for x, y in points]
        if position.master:
            x, y = self.centre(position.master)
            taken.append((x - 30, y - 30, x + 30, y + 30))
        labels = []
        for pawn, (x, y) in zip(position.pawns, points, strict=True):
            spots = ((x + right, y + down) for right, down in _NEARBY)
            inside = (
                (x, y) for x, y in spots if 22 <= x <= canvas.width - 22 and 13 <= y <= canvas.height - 13
            )
            labels.append(
                next(((x, y) for x, y in inside if _claim((x - 22, y - 13, x + 22, y + 13), taken)), (x, y))
            )
            canvas.line((x, y), labels[-1], SIDES[pawn.team].colour, 3)
        for pawn, point, label in zip(position.pawns, points, labels, strict=True):
            canvas.stamp(plate(18, SIDES[pawn.team]), *point)
            tag(canvas, *label, pawn.name, pawn.team, lit=pawn is position.pawn)


@remembered
def _axes(canvas: Canvas, plan: Plan, left: int, top: int) -> None:
    every = 1 if plan.size >= 34 else 3  # then only the middle of each tile
    for column in range(plan.corner.column, plan.corner.column + plan.columns):
        if column % every == 1 % every:
            x = left + plan.centre(Square(column, 0))[0]
            canvas.text(x, top + plan.rows * plan.size + 15, column_name(column), SMALL, MIST)
    for row in range(plan.corner.row, plan.corner.row + plan.rows):
        if row % every == 1 % every:
            canvas.text(left - 18, top + plan.centre(Square(0, row))[1], str(row + 1), SMALL, MIST)


def _label(pawn: Pawn, others: Sequence[Pawn]) -> str:
    if len(others) > 1:
        return f"{pawn.name} +{len(others)}"
    return " ".join(each.name for each in (pawn, *others))


def _undead(size: int, enhanced: bool) -> Sprite:
    return zombie(size, "Miner", skin=SLIME) if enhanced else zombie(size)  # untranslated


def _overlap(one: Box, other: Box) -> float:
    """The area that two boxes share."""
    if one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]:
        return 0
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across * (min(one[3], other[3]) - max(one[1], other[1]))


@lru_cache(maxsize=8)
def _strayings(levels: int) -> list[tuple[float, int, float]]:
    """The cost, the level and the squares to one side of each place for a sign, cheapest first."""
    places = product(range(levels), (0, -0.5, 0.5, -1, 1, -1.5, 1.5))
    return sorted((_ASTRAY * (min(rank, 2) + 4 * abs(aside)), rank, aside) for rank, aside in places)


def _clearest(
    spots: Iterable[tuple[float, Box]], taken: Sequence[Box], things: Sequence[tuple[Box, float]]
) -> Box | None:
    """The free spot that costs least, for how far astray it is and for the worth of what it hides.

    The spots come least astray first.
    """
    best: tuple[float, Box] | None = None
    for astray, box in spots:
        if best and astray > best[0]:
            break
        if not any(_overlap(box, other) for other in taken):
            level = [(thing, worth) for thing, worth in things if thing[1] < box[3] and box[1] < thing[3]]
            priced = astray + sum(worth * _overlap(box, thing) for thing, worth in level), box
            best = min(best or priced, priced)
    return best[1] if best else None


def _least_covering(boxes: Iterable[Box], taken: Sequence[Box]) -> Box:
    """The first of those that overlap least of what is taken."""
    covering = {}
    for box in boxes:
        covering[box] = sum(_overlap(box, other) for other in taken)
        if not covering[box]:
            break
    return min(covering, key=covering.__getitem__)


def _claim(box: Box, taken: list[Box]) -> bool:
    """Take a box for a label, unless it overlaps one that is taken."""
    if any(_overlap(box, other) for other in taken):
        return False
    taken.append(box)
    return True


def extent(squares: Sequence[Square]) -> tuple[Square, int, int]:
    """The bottom left corner, columns and rows of the tiles with these centres."""
    columns, rows = [square.column for square in squares], [square.row for square in squares]
    return Square(min(columns) - 1, min(rows) - 1), max(columns) - min(columns) + 3, max(rows) - min(rows) + 3
