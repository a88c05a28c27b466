"""A picture that is put together from remembered bands is the picture that painting it whole gives."""

import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.testing.playouts import playout, sample
from games import GAMES
from rendering import glyphs, layers, render
from rendering.canvas import Canvas
from rendering.painters import paint
from rendering.png import palette
from rendering.recent import Recent
from rendering.theme import BLOOD, BONE, INK, SKY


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
    monkeypatch.setattr(layers, "SEEN", Recent(12, lambda _band: 1))
    for step in range(-3, 60):
        with layers.painting_late():
            canvas = Canvas(101, 90)
        canvas.panel((step, step, step + 80, step + 70), BLOOD, SKY)
        canvas.text(40, step, "Late")
        png = canvas.picture("").png
        assert len(zlib.decompress(png[png.index(b"IDAT") + 4 :])) == 101 * 91
        assert pixels(png) == pixels(Canvas(101, 90, ground=canvas.image).picture("").png)
    assert len(layers.SEEN) < 30


def test_anybody_elses_canvas_is_painted_at_once_so_its_sprites_may_change():
    sprite, canvas = Image.new("RGB", (10, 10), BONE), Canvas(10, 20)
    canvas.stamp(sprite, 5, 5)
    sprite.paste(BLOOD, (0, 0, 10, 10))
    canvas.stamp(sprite, 15, 5)
    assert [canvas.image.getpixel((x, 5)) for x in (5, 15)] == [BONE, BLOOD]


def scribbled(rng, height, width):
    canvas = Canvas(height, width, ground=rng.choice((BONE, SKY)))
    for _ in range(4):
        x, y = rng.randrange(-20, width), rng.randrange(-20, height)
        canvas.panel((x, y, x + rng.choice((30, 120)), y + 70), BLOOD, SKY)
        canvas.text(x, y, "Late", halo=BLOOD)
    return canvas


def collage(seed, top):
    rng = Random(seed)
    canvas, inner = scribbled(rng, 150, 160), scribbled(rng, 90, rng.choice((100, 200)))
    kept = canvas.part((30, 40, 90, 75))
    canvas.lay(inner, -10, top)
    inner.fill((0, 0, 50, 50), BLOOD)
    canvas.lay(inner, 120, top + 31)
    canvas.lay(kept, 30, 40)
    snug = Canvas(40, 60, ground=BLOOD)
    snug.text(30, 20, "Fit")
    canvas.lay(snug, 110, top + 90)
    canvas.lay(scribbled(rng, 30, rng.choice((50, 200))).bake(), -5, top + 60)
    return canvas


@pytest.mark.parametrize("band", [layers.BAND, layers.FINE_BAND])
@pytest.mark.parametrize("seed", range(4))
def test_a_laid_canvas_is_cut_to_its_size_and_stays_as_it_was_when_laid(seed, band):
    for top in range(-100, 160, 7):
        with layers.painting_late():
            late = collage(seed, top)
        late.band = band
        at_once = collage(seed, top)
        assert pixels(late.picture("").png) == pixels(at_once.picture("").png)
        assert late.image.tobytes() == at_once.image.tobytes()


@pytest.mark.parametrize("size", [(97, 113), (50, 41), (140, 180), (90, 116), (93, 120)])
def test_a_smaller_copy_is_what_pillow_makes_whichever_strips_were_kept(size):
    box = 5, 17, 145, 197
    for y in range(0, 200, 5):
        with layers.painting_late():
            whole, small = scribbled(Random(0), 200, 150), Canvas(size[1], size[0])
        whole.fill((20, y, 90, y + 1), INK)
        small.lay_smaller(whole, box, size, 0, 0)
        assert small.image.tobytes() == whole.image.resize(size, Image.Resampling.HAMMING, box).tobytes()


@pytest.mark.parametrize("name", GAMES.ours)
def test_a_board_that_is_drawn_again_needs_no_new_band(name, monkeypatch):
    states = [state for state, _events in playout(name, 1)]
    for state in sample(states, 4):
        view = GAMES[name].view(state, None)
        first = render(view)
        with monkeypatch.context() as patch:
            patch.setattr(layers.png, "bands_of", None)
            assert render(view) == first


def test_lettering_that_is_forgotten_and_made_again_needs_no_new_band(monkeypatch):
    def picture():
        with layers.painting_late():
            return scribbled(Random(0), 200, 150).picture("")

    first = picture()
    glyphs.lettering.cache_clear()
    monkeypatch.setattr(layers.png, "bands_of", None)
    assert picture() == first
