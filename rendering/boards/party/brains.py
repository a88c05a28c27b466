"""Zombie-brains: the hidden code, and after the race what it was and who cracked it."""

from functools import cache

from games.i18n import mark, tr, trn
from games.madness.brains import LENGTH, TRIES
from games.party.brains import CODES, FAILED, FIRST_BONUS, Cracked, Vault
from rendering.boards.madness.duel import LETTER_COLOURS
from rendering.boards.party.lettering import write
from rendering.boards.party.scene import BAD, GOOD, Band, Question, Scene, chose, everybody, occupied
from rendering.canvas import Canvas
from rendering.pen import Pen, Sprite
from rendering.sprites.props import badge, headstone
from rendering.sprites.zombies import zombie
from rendering.theme import BODY, BONE, MIST, NIGHT, SMALL, WIDTH, YELLOW

HEIGHT = 214
_COLOUR_NAMES = {"Y": mark("Yellow"), "B": mark("Blue"), "R": mark("Red")}


def scene(vault: Vault, ended: bool) -> Scene:
    last = vault.last
    if not last or not (vault.resting or ended):
        return Scene(
            headline=tr("Round {number} of {total}", number=vault.rounds + 1, total=CODES),
            bands=everybody(vault),
            question=None if ended else _question(vault),
            revealing=False,
            race=True,
        )
    told = tr(
        "Round {number} of {total} is over: the code was {colours}.",
        number=vault.rounds,
        total=CODES,
        colours=", ".join(tr(_COLOUR_NAMES[letter]) for letter in last.code),
    )
    icons = [_lettered(letter) for letter in last.code]
    return Scene(headline=tr("The code was"), icons=icons, told=told, bands=_bands(vault, last), race=True)


def _bands(vault: Vault, last: Cracked) -> list[Band]:
    bands = []
    for guesses in range(1, TRIES + 1):
        cracked = chose(vault, str(guesses))
        seats = [seat for seat in last.seats if seat in cracked]
        note = ""
        if seats and seats[0] == last.seats[0]:
            note = tr("+{bonus} for the fastest", bonus=FIRST_BONUS)
        bands.append(Band(trn("Took {n} guess", "Took {n} guesses", guesses), seats, GOOD, note))
    return occupied(*bands, Band(tr("Not cracked"), chose(vault, FAILED, ""), BAD))


def _question(vault: Vault) -> Question:
    asked = trn("Crack the code in {n} guess", "Crack the code in {n} guesses", TRIES)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.panel((9, top, WIDTH - 9, top + HEIGHT - 6), NIGHT, BONE, width=3)
        write(canvas, WIDTH / 2, top + 30, asked, BODY + 2, YELLOW, 670)
        for place in range(LENGTH):
            canvas.stamp(headstone(140, text="?"), 250 + 136 * (place - (LENGTH - 1) / 2), top + 124)
        write(canvas, 490, top + 72, tr("Each is one of:"), SMALL, MIST, 210, "lm")
        for place, (letter, colour) in enumerate(LETTER_COLOURS.items()):
            y = top + 106 + 37 * place
            canvas.stamp(badge(36, letter, colour), 508, y)
            write(canvas, 534, y, tr(_COLOUR_NAMES[letter]), SMALL, BONE, 166, "lm")

    words = tr(
        "Round {number} of {total}: the code is hidden. Each of its {length} zombies is yellow, blue or red.",
        number=vault.rounds + 1,
        total=CODES,
        length=LENGTH,
    )
    return Question(HEIGHT, draw, f"{words} {asked}.")


@cache
def _lettered(letter: str) -> Sprite:
    sprite = Pen(88, 64).sprite()
    sprite.alpha_composite(zombie(64, shirt=LETTER_COLOURS[letter]))
    sprite.alpha_composite(badge(42, letter, LETTER_COLOURS[letter]), (46, 22))
    return sprite
