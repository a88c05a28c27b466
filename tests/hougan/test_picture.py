"""What is written on the map stays readable."""

from dataclasses import replace

import pytest

from bot.testing.playouts import playout, sample
from games.hougan.position import Horde, Squad
from rendering.boards.hougan.paint import caption_boxes, paint
from rendering.boards.hougan.streets import Layout
from rendering.boards.hougan.tiles import horde_tile, squad_tile
from tests.hougan.scenes import GAME


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_no_arrow_or_count_of_the_fallen_touches_a_caption(seats):
    for state, _events in sample(playout("hougan", 1, seats=seats, level="easy"), 15):
        view = GAME.view(state, None)
        calm = replace(view, position=replace(view.position, trails=()))
        marked, plain = (paint(each, "").canvas.image for each in (view, calm))
        for box in caption_boxes(Layout(view.position.town.grid), view.position):
            assert marked.crop(box).tobytes() == plain.crop(box).tobytes()


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_no_badge_reaches_a_caption(seats):
    town = GAME.new(seats).position.town
    layout, zone = Layout(town.grid), town.lairs[0]
    foot = 0, layout.depth - 28, layout.cell, layout.depth
    hordes = [horde_tile(layout, "park", Horde(zone, 1, ubers), "", (0, 0, 0)) for ubers in (0, 2)]
    squads = [squad_tile(layout, "park", Squad(zone, 0, "ee", gear, gear), "", "") for gear in (0, 2)]
    for plain, badged in (hordes, squads):
        assert plain.part(foot).image.tobytes() == badged.part(foot).image.tobytes()
