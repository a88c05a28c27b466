"""What surrounds the map: the heading, who is out of view, the standing rules, and the key."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games import View
from games.dials import Rank
from games.grid import column_name
from games.i18n import tr, trc, trn
from games.survival import survey
from games.survival.figures import LOSES_TURN, Figure
from games.survival.position import Position
from rendering.boards.survival import alt, pieces
from rendering.boards.survival.camera import ACROSS, LEFT, Camera
from rendering.canvas import Canvas, text_width
from rendering.pen import Sprite
from rendering.sprites.props import hourglass
from rendering.sprites.victims import face_down
from rendering.theme import BODY, BONE, DUSK, MIST, NIGHT, PURPLE, SLIME, SMALL, WIDTH, YELLOW

HEADING, BAND, LETTERS, LINE = 46, 40, 32, 32  # heights
EDGE, GAP, ARROW = 10, 20, 30


class Entry(NamedTuple):
    """Of the key."""

    sprite: Sprite
    meaning: str

    @property
    def width(self) -> float:
        return self.sprite.width + 6 + text_width(self.meaning, SMALL, False)


class Margins(NamedTuple):
    """What goes under the map."""

    notices: list[str]
    key: list[list[Entry]]  # line by line

    @property
    def height(self) -> int:
        return LETTERS + LINE * (len(self.notices) + len(self.key)) + 4


def margins_of(position: Position) -> Margins:
    return Margins(alt.notices(position), in_lines(_key(position)))


def in_lines(entries: Sequence[Entry]) -> list[list[Entry]]:
    lines: list[list[Entry]] = [[]]
    for entry in entries:
        if lines[-1] and sum(each.width + GAP for each in lines[-1]) + entry.width > WIDTH - 2 * EDGE:
            lines.append([])
        lines[-1].append(entry)
    return lines


def _key(position: Position) -> list[Entry]:
    """A mark is explained for as long as it is on the map."""
    figures = position.figures
    entries = [
        Entry(pieces.name_tag(26, "A", hostile=False), trc("key", "name")),
        Entry(pieces.health_bar(44, 3, 4), trc("key", "health")),
        Entry(pieces.shield(26, Rank.VETERAN), trc("key", "rank")),
    ]
    if not all(token.face_up for token in position.tokens):
        hides = tr("victim or monster") if position.rules.transformation else tr("hidden victim")
        entries.append(Entry(face_down(28), hides))
    if any(figure.click.hourglass for figure in figures):
        entries.append(Entry(hourglass(28), tr("out of action")))
    if any(figure.held >= LOSES_TURN for figure in figures):
        entries.append(Entry(pieces.affliction(26, turned=False), tr("loses a turn")))
    if any(figure.turned for figure in figures):
        entries.append(Entry(pieces.affliction(26, turned=True), tr("turned on you")))
    if position.awake and survey.crossing(position):
        entries.append(Entry(pieces.way_across(28), tr("way across")))
    return entries


def frame(canvas: Canvas, camera: Camera) -> None:
    """The margins, over whatever ran into them, with the coordinates."""
    canvas.fill((0, 0, WIDTH, camera.top), NIGHT)
    canvas.fill((LEFT + ACROSS, camera.top, WIDTH, camera.bottom), NIGHT)
    canvas.fill((0, camera.bottom + LETTERS, WIDTH, canvas.height), NIGHT)
    canvas.place(_numbers(camera.cell, camera.rows), 0, camera.top)
    canvas.place(_letters(camera.cell, camera.columns), 0, camera.bottom)


@lru_cache(maxsize=64)
def _numbers(cell: int, rows: range) -> Sprite:
    strip = Canvas(cell * len(rows), LEFT)
    for place, row in enumerate(reversed(rows)):
        strip.text(LEFT / 2, cell * (place + 0.5), str(row + 1), SMALL, MIST)
    return strip.image


@lru_cache(maxsize=16)
def _letters(cell: int, columns: range) -> Sprite:
    strip = Canvas(LETTERS)
    for place, column in enumerate(columns):
        strip.text(LEFT + cell * (place + 0.5), LETTERS / 2, column_name(column), 28, MIST)
    return strip.image


def heading(canvas: Canvas, view: View[Position]) -> None:
    won = view.outcome and view.outcome.winners
    canvas.text(EDGE, HEADING / 2, alt.standing(view), BODY, SLIME if won else BONE, anchor="lm")
    if not view.outcome:
        canvas.text(WIDTH / 2, HEADING / 2, alt.caught(view.position), BODY, MIST)
    if not won:
        canvas.text(WIDTH - EDGE, HEADING / 2, alt.to_kill(view.position), BODY, PURPLE, anchor="rm")


def footing(canvas: Canvas, camera: Camera, margins: Margins) -> None:
    y = camera.bottom + LETTERS + LINE // 2
    for notice in margins.notices:
        canvas.text(EDGE, y, notice, SMALL, YELLOW, anchor="lm", bold=False, fit=WIDTH - 2 * EDGE)
        y += LINE
    draw_key(canvas, margins.key, y)


def draw_key(canvas: Canvas, lines: list[list[Entry]], y: float) -> None:
    for number, line in enumerate(lines):
        x, middle = float(EDGE), y + LINE * number
        for entry in line:
            canvas.stamp(entry.sprite, x + entry.sprite.width / 2, middle)
            canvas.text(
                x + entry.sprite.width + 6, middle, entry.meaning, SMALL, MIST, anchor="lm", bold=False
            )
            x += entry.width + GAP


def out_of_view(canvas: Canvas, position: Position, camera: Camera) -> None:
    """A band over a part of the map, with the names of those who are elsewhere behind arrows."""
    y = camera.top - BAND / 2 - 2
    canvas.fill((0, camera.top - BAND, WIDTH, camera.top - 4), DUSK)
    hidden = [figure for figure in position.figures if not camera.shows(figure.square)]
    awake = [figure for figure in hidden if not position.sleeps(figure.square)]
    others = []
    if victims := sum(token.face_up and not camera.shows(token.square) for token in position.tokens):
        others.append(trn("{n} victim", "{n} victims", victims))
    if asleep := len(hidden) - len(awake):
        others.append(trn("{n} asleep", "{n} asleep", asleep))
    label = tr("Out of view:") if awake or others else tr("Part of the map. Nobody is out of view.")
    canvas.text(EDGE, y, label, SMALL, MIST, anchor="lm", bold=False)
    rest = ", ".join(others)
    start, stop = EDGE + text_width(label, SMALL, False) + 8, WIDTH - EDGE - text_width(rest, SMALL, False)
    x = _names(canvas, camera, awake, start, stop, y)
    canvas.text(x, y, rest, SMALL, MIST, anchor="lm", bold=False)


def _names(canvas: Canvas, camera: Camera, figures: list[Figure], x: float, stop: float, y: float) -> float:
    """Returns where they end. Where there is no room for every name, each arrow has a count."""
    by_bearing = defaultdict(list)
    for figure in figures:
        tag = pieces.name_tag(30, figure.tag.upper(), hostile=figure.hostile)
        by_bearing[camera.bearing(figure.square)].append(tag)
    fits = x + sum(ARROW + 8 + sum(tag.width + 3 for tag in tags) for tags in by_bearing.values()) <= stop
    for (right, down), tags in by_bearing.items():
        middle, across, along = x + ARROW / 2, 13 * right, 13 * down
        canvas.line((middle - across, y - along), (middle + across, y + along), BONE, 6, arrow=True)
        x += ARROW
        if fits:
            for tag in tags:
                canvas.stamp(tag, x + tag.width / 2, y)
                x += tag.width + 3
        else:
            count = trn("{n} monster", "{n} monsters", len(tags))
            canvas.text(x, y, count, SMALL, BONE, anchor="lm", bold=False)
            x += text_width(count, SMALL, False)
        x += 8
    return x
