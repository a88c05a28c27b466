"""A line that is put together from letters is the line that Pillow draws."""

import string
from random import Random

import pytest
from PIL import Image

from rendering import glyphs
from rendering.theme import font

LETTERS = string.ascii_letters + string.digits + string.punctuation + "     ×…−½éÅñ·漢"


def placed(lettering):
    mask, left, top = lettering
    sheet = Image.new("L", (1400, 300))
    sheet.paste(mask, (700 + left, 150 + top))
    return sheet.tobytes()


@pytest.mark.parametrize("anchor", ["lm", "mm", "rm", "la", "ms", "rd", "lt", "mb"])
def test_a_line_has_pillows_pixels_and_length(anchor):
    rng = Random(anchor)
    for _ in range(30):
        text = "AV" + "".join(rng.choices(LETTERS, k=rng.randrange(10)))
        size, bold, stroke = rng.randint(20, 56), rng.random() < 0.5, rng.choice((0, 2, 4))
        style = size, bold, anchor, stroke
        assert placed(glyphs.lettering(text, *style)) == placed(glyphs.drawn(text, *style)), text
        assert glyphs.length(text, size, bold) == font(size, bold).getlength(text)
