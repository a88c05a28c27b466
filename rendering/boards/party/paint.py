"""A party game's picture, in the order that things happen: the reveal, the players, and what comes next."""

from typing import Any

from games import View
from games.party.crowd import Vote
from games.party.position import Position
from rendering.boards.party import alt, bands, crowd, legend, minigame, people, podium
from rendering.boards.party.cells import Line
from rendering.boards.party.lettering import SKY_HEIGHT, sky_line
from rendering.boards.party.scene import Scene
from rendering.boards.party.scenes import scene_of
from rendering.canvas import Canvas
from rendering.layers import FINE_BAND
from rendering.painters import Drawing, paints
from rendering.scenery import graveyard
from rendering.sprites.party import crown
from rendering.theme import MIST, SMALL, YELLOW

TALLEST = 1080


@paints("party_getaway")
@paints("party_onemore")
@paints("party_limbs")
@paints("party_brains")
@paints("party_crowd")
def paint(view: View[Any], focus: str) -> Drawing:
    """A choice takes one press, so there is never a `focus` to mark."""
    if isinstance(view.position, Vote):
        board = minigame.drawing(view)
        return Drawing(crowd.draw(view, board.canvas), alt.of_a_vote(view, board.alt))
    scene = scene_of(view)
    return Drawing(_draw(view, scene), alt.of_a_scene(view, scene))


def _draw(view: View[Position], scene: Scene) -> Canvas:
    top, question = SKY_HEIGHT + 6, scene.question
    fixed = top + legend.height(view)
    if question:
        fixed += question.height
    if view.outcome:
        fixed += podium.height(view)
    layout = bands.arrange(scene.bands, TALLEST - fixed)
    tall = layout.height
    canvas = graveyard(fixed + tall, SKY_HEIGHT)
    canvas.band = FINE_BAND
    before, after = ((), scene.icons) if scene.race else (scene.icons, ())  # dice go beside their own total
    sky_line(canvas, 34, scene.headline, 38, before=before, after=after)
    _draw_standing(canvas, view)
    if question and scene.race:  # a puzzle has no reveal to follow
        question.draw(canvas, top)
        top += question.height
    elif question:
        question.draw(canvas, top + tall)
    bands.draw(canvas, top, view, layout, _scores(view.position, scene))
    if view.outcome:
        podium.draw(canvas, top + tall, view)
    legend.draw(canvas, view, race=scene.race)
    return canvas


def _draw_standing(canvas: Canvas, view: View[Position]) -> None:
    if seats := people.crowned(view):
        words = people.standing(view, seats, people.cut_names(view, SMALL + 2, 280)[seats[0]])
        sky_line(canvas, 84, words, SMALL + 2, YELLOW, before=[crown(30)])
    else:
        sky_line(canvas, 84, people.standing(view, seats, ""), SMALL + 2, MIST)


def _scores(position: Position, scene: Scene) -> dict[int, Line]:
    return {
        seat: Line(people.number(position.players[seat].score), scene.gain(position, seat))
        for seat in position.present
    }
