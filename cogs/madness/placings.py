"""Teeth, Thumbs, Toes has a button for each square, and For on the deathrow one for each column."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.grid import Square
from games.i18n import tr, translated
from games.madness.fourrow import COLUMNS
from games.madness.teeth import SECOND_WINS_ROLL_OFF, Placed, Placings


class _Placing(Duel[Placings]):
    def word(self, event: Event) -> str:
        if not isinstance(event, Placed):
            return ""
        return tr("{player} played {square}.", player=who(event.seat), square=str(event.square).upper())


class TeethPresenter(_Placing):
    name = "teeth"
    title = translated("Teeth, Thumbs, Toes")
    subtitle = translated("three in a row")
    also_called = translated("tic-tac-toe, noughts and crosses, Xs and Os, 3 in a row")
    blurb = translated("Three zombies in a row wins. A full grid goes to the dice.")
    rules = translated(
        lambda: tr(
            "Take turns to put a zombie on an empty square.\n"
            "- **Three in a row** wins: across, down or diagonally.\n"
            "- If the grid fills up, both roll two dice and the higher wins. Whoever went second adds 1, "
            "which wins {chance} of the time.",
            chance=f"{SECOND_WINS_ROLL_OFF:.0%}",
        )
    )

    def board(self, view: View[Placings], step: str) -> Screen:
        def button(square: Square) -> Button:
            free = square not in view.position.squares
            return Button(str(square).upper(), controls.play(str(square)) if free else None, "primary")

        rows = [[button(Square(column, row)) for column in range(3)] for row in (2, 1, 0)]
        words = tr("{player}, place a zombie. Three in a row wins.", player=who(view.position.mover))
        return Screen(words, rows, tips=tips("teeth.place"))


class FourRowPresenter(_Placing):
    name = "fourrow"
    title = translated("For on the deathrow")
    subtitle = translated("four in a row")
    also_called = translated("connect four, connect 4, 4 in a row, four on the deathrow")
    blurb = translated("Drop zombies into the crypt, and get four in a line.")
    rules = translated(
        "Take turns to drop a zombie into a column. It falls to the lowest free square.\n"
        "- **Four in a line** wins: across, up or diagonally.\n"
        "- If the crypt fills up, both roll two dice and the higher wins."
    )

    def board(self, view: View[Placings], step: str) -> Screen:
        free = self.game.legal(view.position, view.position.mover)
        buttons = [
            Button(name.upper(), controls.play(name) if name in free else None, "primary") for name in COLUMNS
        ]
        words = tr("{player}, pick a column. Four in a line wins.", player=who(view.position.mover))
        return Screen(words, rows_of(buttons, 4), tips=tips("fourrow.drop"))
