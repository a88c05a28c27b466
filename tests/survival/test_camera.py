"""What the picture shows of the map."""

import pytest

from cogs.survival.screens import hunt
from games.survival.position import Phase
from rendering.boards.survival.camera import CLOSE_UPS, close_up
from tests.support.playouts import playout
from tests.survival.scenes import GAME


@pytest.mark.parametrize("options", [{}, {"two_maps": True, "scatter": True}])
def test_a_close_up_shows_the_team_and_its_targets_and_the_text_places_the_rest(options):
    cells = set()
    for state, _ in playout("survival", 1, options=options, level="hard"):
        night = state.position
        if state.outcome or night.phase is not Phase.HUNTING or not (camera := close_up(night)):
            continue
        cells.add(camera.cell)
        attacks = [move.split() for move in GAME.moves(state, 0) if move.startswith(("attack", "frenzy"))]
        assert all(camera.shows(f.square) for f in (*night.mine, *(night.find(a[2]) for a in attacks)))
        assert {*camera.rows} <= {*range(night.plan.grid.rows)}
        assert {*camera.columns} <= {*range(night.plan.grid.columns)}
        text = hunt.screen(night, "", "").text.replace("\N{NO-BREAK SPACE}", " ")
        for figure in night.figures:
            hidden = not camera.shows(figure.square) and not night.asleep >> figure.square & 1
            assert (f"{figure.name} on {night.plan.names[figure.square]}" in text) == hidden
    assert cells == {*CLOSE_UPS}
