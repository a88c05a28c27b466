"""The Walking Dead: pick a zombie, then a direction."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.i18n import mark, tr, translated, trn
from games.madness.walking import LimitReached, Picked, Walk, Walked, WalkingOptions

_ARROWS = {(-1, 0): "⬅️", (0, 1): "⬆️", (0, -1): "⬇️", (1, 0): "➡️"}
_MOVED = (  # by colour
    mark("{player} moved the yellow {kind} {here} → {there}."),
    mark("{player} moved the blue {kind} {here} → {there}."),
    mark("{player} moved the red {kind} {here} → {there}."),
)


class WalkingPresenter(Duel[Walk]):
    name = "walking"
    title = translated("The Walking Dead")
    subtitle = translated("slide three into a line")
    blurb = translated("Move any zombie. Line up your own type, or any one colour.")
    rules = translated(
        "There are three types of zombie, each in yellow, blue and red. You each pick a type.\n"
        "- Move **any** zombie one square up, down, left or right, but not straight back.\n"
        "- A line is three touching squares, diagonals too. **Your type** in a line wins for you, whoever "
        "moved. **One colour** in a line wins for the mover.\n"
        "- The endgame begins at the move limit: zombies of one type that stand side by side are stuck. "
        "After as many moves again, or if nothing can move, the dice decide."
    )

    def options_told(self, options: WalkingOptions) -> list[str]:
        return [trn("A limit of {n} move", "A limit of {n} moves", options.move_limit)]

    def board(self, view: View[Walk], step: str) -> Screen:
        walk = view.position
        if walk.picking:
            return _which_type(walk)
        return _where_to(walk, step) if step else _which_zombie(walk)

    def word(self, event: Event) -> str:
        match event:
            case Picked(seat, kind):
                # Translators: {kind} is singular, such as "Cop". Write "picked the type {kind}", or the like.
                return tr("{player} picked the {kind}s.", player=who(seat), kind=tr(kind))
            case Walked(seat, kind, colour, (here, there)):
                return tr(
                    _MOVED[colour],
                    player=who(seat),
                    kind=tr(kind),
                    here=str(here).upper(),
                    there=str(there).upper(),
                )
            case LimitReached(moves_left):
                return trn(
                    "From now on, two of a type side by side are stuck. {n} move is left.",
                    "From now on, two of a type side by side are stuck. {n} moves are left.",
                    moves_left,
                )
        return ""


def _which_type(walk: Walk) -> Screen:
    picks = [Button(tr(kind), controls.play(str(pick)), "primary") for pick, kind in walk.unpicked().items()]
    return Screen(
        tr("{player}, pick the type that you want to line up.", player=who(walk.mover)),
        [picks],
        tips=tips("walking.type"),
    )


def _which_zombie(walk: Walk) -> Screen:
    movable = sorted(
        {stride.here for stride in walk.steps()}, key=lambda square: (-square.row, square.column)
    )
    buttons = [Button(str(square).upper(), controls.step(str(square)), "primary") for square in movable]
    task = tr("{player}, pick any zombie to move.", player=who(walk.mover))
    # Translators: {kind} is singular, such as "Cop". Write "three of the type **{kind}**", or the like.
    goal = tr("Line up three **{kind}s**, or three of one colour.", kind=tr(walk.kinds[walk.mover]))
    return Screen(f"{task} {goal}", rows_of(buttons, 3), tips=tips("walking.move"))


def _where_to(walk: Walk, square: str) -> Screen:
    ways = [
        Button(
            str(stride.there).upper(),
            controls.play(str(stride)),
            "primary",
            _ARROWS[stride.there.column - stride.here.column, stride.there.row - stride.here.row],
        )
        for stride in walk.steps()
        if str(stride.here) == square
    ]
    rows = rows_of([*ways, Button(tr("Back"), controls.step())], 3)
    return Screen(tr("{player}, where to?", player=who(walk.mover)), rows, square)
