"""Dawn of the Dead: call Row or Column, then pick a zombie from the line that the die gives."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import rolled, who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.grid import column_name
from games.i18n import TranslatedDict, mark, tr, translated, trc
from games.madness.dawn import GOALS, Crowd, Line, Removal, Removed

_CALLS = TranslatedDict({"row": mark("Roll for a row"), "column": mark("Roll for a column")})
_GOALS = TranslatedDict(
    {"row": mark("You want a **row** cleared."), "column": mark("You want a **column** cleared.")}
)
_ROLLED = {
    "row": mark("{player} rolled {dice}: row {line}."),
    "column": mark("{player} rolled {dice}: column {line}."),
}
_REMOVE = {
    "row": mark("{player}, remove a zombie from row {line}."),
    "column": mark("{player}, remove a zombie from column {line}."),
}


class DawnPresenter(Duel[Crowd]):
    name = "dawn"
    title = translated("Dawn of the Dead")
    subtitle = translated("clear a row or a column")
    blurb = translated("Thin out 36 zombies. One of you needs a row cleared, the other a column.")
    rules = translated(
        "The first player wins when any **row** is empty, and the second when any **column** is, "
        "whoever emptied it.\n"
        "- Call *row* or *column*, and a die says which one.\n"
        "- Remove one zombie from that line, or pass.\n"
        "- Emptying both at once wins for the mover. After six passes in a row you must remove one.\n"
        "-# Tip: call your opponent's direction. Whichever line comes up then crosses your best one."
    )

    def board(self, view: View[Crowd], step: str) -> Screen:
        crowd = view.position
        if crowd.line is None:
            task = tr("{player}, call the die.", player=who(crowd.mover))
            buttons = [Button(_CALLS[call], controls.play(call), "primary") for call in GOALS]
        else:
            task = tr(_REMOVE[crowd.line.call], player=who(crowd.mover), line=_name(crowd.line))
            buttons = [_button(removal) for removal in crowd.removals(crowd.line)]
        return Screen(
            f"{task} {_GOALS[GOALS[crowd.mover]]}",
            rows_of(buttons, 4),
            tips=tips("dawn.call" if crowd.line is None else "dawn.remove"),
        )

    def word(self, event: Event) -> str:
        match event:
            case Line(seat, call, roll):
                return tr(_ROLLED[call], player=who(seat), dice=rolled([roll]), line=_name(event))
            case Removed(seat, None):
                return tr("{player} passed.", player=who(seat))
            case Removed(seat, square):
                return tr("{player} removed {square}.", player=who(seat), square=str(square).upper())
        return ""


def _button(removal: Removal) -> Button:
    if removal.square is None:
        return Button(trc("button", "Pass"), controls.play(str(removal)))
    return Button(str(removal.square).upper(), controls.play(str(removal)), "primary")


def _name(line: Line) -> str:
    """A row's number, or a column's letter."""
    return str(line.roll) if line.call == "row" else column_name(line.roll - 1).upper()
