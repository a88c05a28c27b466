"""The Walking Dead: pick a zombie, then a direction."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.walking import LimitReached, Picked, Walk, Walked

_ARROWS = {(-1, 0): "⬅️", (0, 1): "⬆️", (0, -1): "⬇️", (1, 0): "➡️"}
_COLOURS = ("yellow", "blue", "red")


class WalkingPresenter(Duel[Walk]):
    name = "walking"
    title = "The Walking Dead"
    blurb = "Move any zombie. Line up your own type, or any one colour."
    rules = (
        "There are three types of zombie, each in yellow, blue and red. You each pick a type.\n"
        "- Move **any** zombie one square up, down, left or right, but not straight back.\n"
        "- A line is three touching squares, diagonals too. **Your type** in a line wins for you, whoever "
        "moved. **One colour** in a line wins for the mover.\n"
        "- After the move limit (12 unless changed), zombies of one type that stand side by side are stuck. "
        "After as many moves again, or if nothing can move, the dice decide."
    )

    def board(self, view: View[Walk], step: str) -> Screen:
        walk, mover = view.position, who(view.position.mover)
        if walk.picking:
            picks = [
                Button(kind, controls.play(f"pick {number}"), "primary")
                for number, kind in enumerate(walk.offered, 1)
                if kind not in walk.picks
            ]
            return Screen(f"{mover}, pick the type that you want to line up.", [picks])
        if step:
            ways = [
                Button(
                    str(there).upper(),
                    controls.play(f"{here} {there}"),
                    "primary",
                    _ARROWS[there.column - here.column, there.row - here.row],
                )
                for here, there in walk.steps()
                if str(here) == step
            ]
            return Screen(f"{mover}, where to?", rows_of([*ways, Button("Back", controls.step())], 3), step)
        movable = sorted({here for here, _ in walk.steps()}, key=lambda square: (-square.row, square.column))
        buttons = [Button(str(square).upper(), controls.step(str(square)), "primary") for square in movable]
        goal = f"Line up three **{walk.kinds[walk.mover]}s**, or three of one colour."
        return Screen(f"{mover}, pick any zombie to move. {goal}", rows_of(buttons, 3))

    def word(self, event: Event) -> str:
        match event:
            case Picked(seat, kind):
                return f"{who(seat)} picked the {kind}s."
            case Walked(seat, kind, colour, (here, there)):
                return f"{who(seat)} moved the {_COLOURS[colour]} {kind} {f'{here} → {there}'.upper()}."
            case LimitReached(moves_left):
                return f"From now on, two of a type side by side are stuck. {moves_left} moves are left."
        return ""
