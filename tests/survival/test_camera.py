"""What the picture shows of the map."""

import pytest

from bot.testing.playouts import playout
from cogs.survival.screens import hunt
from games.survival.position import Phase
from rendering.boards.survival.camera import CLOSE_UPS, close_up
from tests.survival.scenes import GAME


@pytest.mark.parametrize("options", [{}, {"two_maps": True, "scatter": True}])
def test_a_close_up_shows_the_team_and_its_targets_and_the_text_places_the_rest(options):
    cells = set()
    for state, _ in playout("survival", 1, options=options, level="hard"):
        position = state.position
        if state.outcome or position.phase is not Phase.HUNTING or not (camera := close_up(position)):
            continue
        cells.add(camera.cell)
        attacks = [move.split() for move in GAME.moves(state, 0) if move.startswith(("attack", "frenzy"))]
        assert all(camera.shows(f.square) for f in (*position.mine, *(position.find(a[2]) for a in attacks)))
        assert {*camera.rows} <= {*range(position.plan.grid.rows)}
        assert {*camera.columns} <= {*range(position.plan.grid.columns)}
        text = hunt.screen(position, "", "").text.replace("\N{NO-BREAK SPACE}", " ")
        for figure in position.figures:
            hidden = not camera.shows(figure.square) and not position.sleeps(figure.square)
            assert (f"{figure.name} on {position.plan.names[figure.square]}" in text) == hidden
    assert cells == {*CLOSE_UPS}
