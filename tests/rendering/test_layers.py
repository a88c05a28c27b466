"""A picture that is put together from remembered bands is the picture that painting it whole gives."""

import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.testing.playouts import playout, sample
from games import GAMES
from rendering import layers, render
from rendering.canvas import Canvas
from rendering.painters import paint
from rendering.png import palette
from rendering.theme import BLOOD, BONE, SKY


def pixels(png):
    return Image.open(BytesIO(png)).tobytes()


@pytest.mark.parametrize("name", GAMES.ours)
def test_a_board_has_the_pixels_of_one_that_is_painted_whole(name):
    states = [state for state, _events in playout(name, 1)]
    for state in [*states[:6], *sample(states, 8)]:
        view = GAMES[name].view(state, None)
        whole = paint(view).canvas.image.quantize(palette=palette(), dither=Image.Dither.NONE)
        assert pixels(render(view).png) == whole.tobytes()


def test_bands_make_one_stream_whose_checksum_holds_and_the_oldest_are_forgotten(monkeypatch):
    monkeypatch.setattr(layers, "SEEN", layers.Bands())
    monkeypatch.setattr(layers, "KEPT", 3000)
    for step in range(-3, 60):
        with layers.painting_late():
            canvas = Canvas(101, 90)
        canvas.panel((step, step, step + 80, step + 70), BLOOD, SKY)
        canvas.text(40, step, "Late")
        png = canvas.picture("").png
        assert len(zlib.decompress(png[png.index(b"IDAT") + 4 :])) == 101 * 91
        assert pixels(png) == pixels(Canvas(101, 90, ground=canvas.image).picture("").png)
    assert len(layers.SEEN._young) + len(layers.SEEN._old) < 30


def test_anybody_elses_canvas_is_painted_at_once_so_its_sprites_may_change():
    sprite, canvas = Image.new("RGB", (10, 10), BONE), Canvas(10, 20)
    canvas.stamp(sprite, 5, 5)
    sprite.paste(BLOOD, (0, 0, 10, 10))
    canvas.stamp(sprite, 15, 5)
    assert [canvas.image.getpixel((x, 5)) for x in (5, 15)] == [BONE, BLOOD]
