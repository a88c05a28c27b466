"""Controls that several screens share."""

from bot import controls
from bot.controls import Action, Button
from games.i18n import tr
from games.signs.moves import SignsMove


def play(move: SignsMove) -> Action:
    return controls.play(str(move))


def back() -> Button:
    return Button(tr("Back"), controls.step())


def my_cards() -> Button:
    return Button(tr("My cards"), controls.look("hand"))
