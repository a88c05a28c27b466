"""The minigame that Mob rule is played on: its own board made smaller, and its moves in words."""

from dataclasses import replace
from typing import NamedTuple

from games import View
from games.i18n import tr, trc
from games.madness import dawn, deathrows, fourrow, walking, walking_rules
from games.madness.position import Bout
from games.party.crowd import Motion, Vote
from rendering import painters
from rendering.boards.madness.duel import Plot
from rendering.canvas import Canvas
from rendering.pen import Box
from rendering.theme import BONE, PINE, SIDES, SMALL

WIDTH = 470


class Cut(NamedTuple):
    """The part of a minigame's picture that is kept. A grid is labelled again, in type that can be read."""

    box: Box
    scale: float
    plot: Plot | None = None  # where its own painter puts the grid


_CUTS = {
    "fourrow": Cut((45, 107, 713, 681), 60 / 94, Plot(fourrow.GRID, 94, 50, 112)),
    "dawn": Cut((52, 108, 700, 748), 62 / 96, Plot(dawn.GRID, 96, 52, 172)),
    "walking": Cut((58, 110, 678, 730), 80 / 124, Plot(walking_rules.GRID, 124, 58, 110)),
    "deathrows": Cut((8, 108, 712, 580), 2 / 3),
}
_OFFER = Cut((8, 108, 712, 320), 2 / 3)  # The Walking Dead, while types are picked


def drawing(view: View[Vote]) -> painters.Drawing:
    """The board at its full size, as its own painter draws it."""
    return painters.paint(_bout(view).view(None))


def move_in_words(motion: Motion, *, short: bool = False) -> str:
    """A move as people read it. `short` is for under a name."""
    minigame, move, kind = motion
    if minigame == "fourrow":
        return tr("Column {letter}", letter=move.upper())
    if minigame == "dawn":
        return move.upper() if dawn.Removal.read(move).square else trc("a move", "Pass")
    if minigame == "deathrows":
        take = deathrows.Take.read(move)
        if short:
            # Translators: short for "Row 4, take 2".
            return tr("{row}: take {count}", row=take.row, count=take.count)
        return tr("Row {row}, take {count}", row=take.row, count=take.count)
    if kind:
        return tr(kind)
    here, there = walking.Stride.read(move)
    return tr("{here} to {there}", here=str(here).upper(), there=str(there).upper())


def aim(bout: Bout) -> str:
    """What the teams are trying to do, for those who have read no rules."""
    if bout.game == "fourrow":
        return tr("Four in a line wins")
    if bout.game == "dawn":
        first, second = (tr(SIDES[bout.across(seat)].name) for seat in (0, 1))
        return tr("{first} must clear a row, {second} a column", first=first, second=second)
    if bout.game == "deathrows":
        return tr("Whoever takes the last zombie loses")
    if bout.position.picking:
        return tr("Each team picks a type of zombie")
    if bout.position.sticky:
        return tr("Pairs are stuck (=). Dice decide in {moves}", moves=bout.position.moves_left)
    return tr("Line up three of a colour, or of your type")


def _bout(view: View[Vote]) -> Bout:
    """A game that ended by absence leaves the bout unfinished, and its painter would say who is to move."""
    bout, team = view.position.bout, view.position.winning_team
    if not view.outcome or bout.outcome:
        return bout
    winners = () if team is None else (bout.across(team),)
    return replace(bout, outcome=replace(view.outcome, winners=winners, victims=((), ())))


def board(bout: Bout, whole: Canvas) -> Canvas:
    picking = bout.game == "walking" and bout.position.picking
    (left, top, right, bottom), scale, plot = _OFFER if picking else _CUTS[bout.game]
    size = round((right - left) * scale), round((bottom - top) * scale)
    canvas = Canvas(size[1] + (42 if plot or picking else 0), WIDTH, ground=PINE)
    start = WIDTH - size[0]
    if plot:
        start = (start + 40) // 2  # the rows' numbers go on the left
        across, down = round((plot.left - left) * scale), round((plot.top - top) * scale)
        Plot(plot.grid, round(plot.cell * scale), start + across, down).label(canvas)
    canvas.lay_smaller(whole, (left, top, right, bottom), size, start, 0)
    if picking:
        for place, kind in enumerate(bout.position.offered):
            canvas.text(82 + 153 * place, size[1] + 18, tr(kind), SMALL, BONE, fit=148)
    return canvas
