"""What the picture shows of the map, and what it says of the rest."""

from dataclasses import replace
from importlib import import_module

import pytest

from bot.testing.playouts import playout, sample
from games.survival import survey
from games.survival.ground import MAPS
from games.survival.position import Phase
from games.victims import CAST
from rendering.boards.survival import alt, margins, pieces
from rendering.boards.survival.camera import CLOSE_UPS, close_up, overview
from rendering.boards.survival.paint import SHORT, TALL, paint
from rendering.canvas import text_width
from rendering.theme import FIGURE, SMALL, WIDTH
from tests.survival.scenes import GAME, altered, scene

CROWDED = {
    "difficulty": "nightmare",
    "crowd": 8,
    "two_maps": True,
    "escape": True,
    "clock": "midnight",
    "deck": "countess, greyback, harvester, bone king, 8 shamblers",
    "team": "6 veteran cops",
}


@pytest.mark.parametrize("options", [{}, {"two_maps": True, "scatter": True}])
def test_a_close_up_shows_the_team_and_its_targets(options):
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
    assert cells == {*CLOSE_UPS}


@pytest.mark.parametrize("options", [{}, CROWDED], ids=["usual", "crowded"])
def test_every_figure_is_drawn_or_said_to_be_out_of_view_in_a_picture_that_keeps_its_height(
    options, monkeypatch
):
    drawn = []
    painter = import_module("rendering.boards.survival.paint")
    monkeypatch.setattr(painter, "_labels", lambda _canvas, f, *_: drawn.append(f.name))
    for state, _ in sample(playout("survival", 1, options=options, level="hard"), 8)[:-1]:
        view = GAME.view(state, None)
        for focus, most in ("", TALL), ("fight", SHORT), (view.position.mine[0].tag, SHORT):
            drawn.clear()
            canvas, words = paint(view, focus)
            hidden = [figure.name for figure in view.position.figures if figure.name not in drawn]
            assert words.partition("Out of view: ")[2].removesuffix(".") == ", ".join(hidden)
            assert canvas.height <= most


def test_a_picked_monster_is_in_view_however_far_from_the_others():
    position = GAME.new(1, "", {"two_maps": True}).position
    for square in range(len(position.plan.marks)):
        assert overview(position, square, 400).shows(square)


@pytest.mark.parametrize("name", MAPS)
def test_the_way_across_is_where_the_wall_between_two_maps_is_open(name):
    position = GAME.new(1, "", {"two_maps": True, "map": name}).position
    assert [position.plan.names[square] for square in survey.crossing(position)] == [
        "e16",
        "f16",
        "g16",
        "h16",
    ]
    assert alt.notices(position) == ["Cross at e16-h16 to wake the second map"]
    assert survey.crossing(GAME.new(1, "", {"map": name}).position) == []


def test_the_picture_says_what_a_unique_lends_and_how_the_exit_opens():
    position = scene("E E\na 1", "nun-v", "greyback-u", escape=True, exit_at=1)
    assert alt.notices(position) == [
        "Greyback 1 gives all enemies: +1 damage",
        "Exit (a2-b2) opens at 1 kill: you have 0",
    ]
    assert alt.notices(replace(position, kills=1))[1] == "Exit open: reach a2-b2, then press Escape"


@pytest.mark.parametrize("unique", ["countess-u", "greyback-u", "harvester-u", "boneking-u"])
def test_a_lent_power_fits_its_line(unique):
    position = scene("a 1", "nun-v", unique)
    position = replace(position, figures=(replace(position.find("1"), tag="28"),))
    (notice,) = alt.notices(position)
    assert text_width(notice, SMALL, False) <= WIDTH - 2 * margins.EDGE


def test_the_key_explains_a_mark_while_it_is_on_the_map():
    def key(position):
        return [entry.meaning for line in margins.margins_of(position).key for entry in line]

    position = scene("a b 1", "nun-v", "nun-v", "shambler-r")
    assert key(position) == ["name", "health", "rank"]
    position = altered(altered(altered(position, "a", held=2), "b", turned=1), "1", wounds=2)
    assert key(position)[3:] == ["out of action", "loses a turn", "turned on you"]


@pytest.mark.parametrize("victim", CAST, ids=lambda victim: victim.name)
def test_a_victim_is_as_tall_as_a_figure_must_be(victim):
    solid = pieces.bystander(FIGURE + 1, victim.name).getchannel("A").point(lambda alpha: alpha >= 128)
    _, top, _, bottom = solid.getbbox()
    assert bottom - top >= FIGURE
