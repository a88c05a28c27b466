"""Dawn of the Dead: call Row or Column, then pick a zombie from the line that the die gives."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import rolled, who
from cogs.madness.duel import Duel
from games import Event, View
from games.grid import column_name
from games.madness.dawn import GOALS, Crowd, Line, Removed


class DawnPresenter(Duel[Crowd]):
    name = "dawn"
    title = "Dawn of the Dead"
    blurb = "Thin out 36 zombies. One of you needs a row cleared, the other a column."
    rules = (
        "The first player wins when any **row** is empty, and the second when any **column** is, "
        "whoever emptied it.\n"
        "- Call *row* or *column*, and a die says which one.\n"
        "- Remove one zombie from that line, or pass.\n"
        "- Emptying both at once wins for the mover. After six passes in a row you must remove one.\n"
        "-# Tip: call your opponent's direction. Whichever line comes up then crosses your best one."
    )

    def board(self, view: View[Crowd], step: str) -> Screen:
        crowd = view.position
        goal = f"You want a **{GOALS[crowd.mover]}** cleared."
        if crowd.line is None:
            calls = [Button(f"Roll for a {call}", controls.play(call), "primary") for call in GOALS]
            return Screen(f"{who(crowd.mover)}, call the die. {goal}", [calls])
        moves = self.game.legal(crowd, crowd.mover)
        buttons = [
            Button(move.title(), controls.play(move), "secondary" if move == "pass" else "primary")
            for move in moves
        ]
        return Screen(
            f"{who(crowd.mover)}, remove a zombie from {_named(crowd.line)}. {goal}", rows_of(buttons, 4)
        )

    def word(self, event: Event) -> str:
        match event:
            case Line(seat, _, roll):
                return f"{who(seat)} rolled {rolled([roll])}: {_named(event)}."
            case Removed(seat, square):
                return f"{who(seat)} removed {str(square).upper()}." if square else f"{who(seat)} passed."
        return ""


def _named(line: Line) -> str:
    return f"row {line.roll}" if line.call == "row" else f"column {column_name(line.roll - 1).upper()}"
