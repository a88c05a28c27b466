"""A remembered part looks as it would if it were drawn anew."""

from PIL import Image

from rendering.canvas import Canvas
from rendering.layers import painting_late
from rendering.parts import remembered
from rendering.theme import BLOOD, SKY

SPRITES = [Image.new("RGB", (10, 10), colour) for colour in (BLOOD, SKY)]


def label(canvas, words, sprite):
    canvas.text(40, 20, words)
    canvas.stamp(sprite, 40, 20)


def pixels(draw, *args, late=True, **keywords):
    with painting_late(late):
        canvas = Canvas(40, 80)
    draw(canvas, *args, **keywords)
    return canvas.image.tobytes()


def test_a_part_is_drawn_once_for_each_wording_and_sprite():
    drawn = []

    @remembered
    def part(canvas, words, sprite):
        drawn.append(words)
        label(canvas, words, sprite)

    for words in ("Pot", "Topf", "Pot"):
        for sprite in SPRITES:
            assert pixels(part, words, sprite) == pixels(label, words, sprite)
    assert drawn == ["Pot", "Pot", "Topf", "Topf"]


def test_a_canvas_that_paints_at_once_gets_the_part_too():
    part = remembered(label)
    assert pixels(part, "Pot", SPRITES[0]) == pixels(part, "Pot", SPRITES[0], late=False)


def test_keywords_are_not_taken_for_one_another():
    part = remembered(label)
    for sprite in SPRITES:
        assert pixels(part, "Pot", sprite=sprite) == pixels(label, "Pot", sprite)
