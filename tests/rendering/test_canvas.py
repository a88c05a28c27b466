from io import BytesIO

import pytest
from PIL import Image, ImageChops

from rendering import png
from rendering.canvas import Canvas, text_width
from rendering.scenery import graveyard
from rendering.sprites.zombies import piece
from rendering.theme import BONE, COLOURS, NIGHT, RED, SIDES


def decoded(canvas):
    return Image.open(BytesIO(canvas.picture("").png))


def test_our_png_holds_what_pillow_would_have_saved():
    canvas = graveyard(201)
    canvas.stamp(piece(120, SIDES[0]), 700, 150)
    decoded(canvas).verify()
    expected = canvas.image.quantize(palette=png.palette(), dither=Image.Dither.NONE).convert("RGB")
    assert ImageChops.difference(decoded(canvas).convert("RGB"), expected).getbbox() is None


def test_the_themes_colours_survive_the_palette():
    for colour in COLOURS:
        shown = decoded(Canvas(1, 1, ground=colour)).convert("RGB").getpixel((0, 0))
        assert max(abs(a - b) for a, b in zip(shown, colour, strict=True)) <= 6


@pytest.mark.parametrize("side", [40, 400])
def test_a_panel_has_an_edge_a_fill_and_round_corners(side):
    canvas = Canvas(side, side)
    canvas.panel((0, 0, side, side), RED, BONE)
    assert [canvas.image.getpixel(spot) for spot in ((0, 0), (1, side // 2), (20, 20))] == [NIGHT, BONE, RED]


def test_text_is_cut_to_fit():
    canvas = Canvas(50)
    canvas.text(0, 25, "W" * 60, anchor="lm", fit=200)
    assert (
        200 - 2 * text_width("W") < ImageChops.difference(canvas.image, Canvas(50).image).getbbox()[2] <= 201
    )


def test_the_sides_differ_in_shape_as_well_as_colour():
    first, second = (piece(80, side).getchannel("A") for side in SIDES)
    assert ImageChops.difference(first, second).histogram()[255] > 300
