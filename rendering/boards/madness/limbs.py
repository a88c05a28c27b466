"""Twenty-four limbs: the row of six, the chosen zombie's dial, and each player's mistakes."""

from games import View
from games.i18n import tr
from games.madness.limbs import MOST_MISTAKES, ROW, Phase, Race
from games.roster import ZOMBIES
from rendering.boards.madness.duel import by_side, side_of, stage
from rendering.dial import draw_slots
from rendering.painters import Drawing, paints
from rendering.sprites.props import cross, headstone
from rendering.sprites.zombies import plate, zombie
from rendering.theme import (
    BODY,
    DUSK,
    GRASS,
    LARGE,
    MIST,
    PINE,
    RANK_COLOURS,
    RED,
    SLIME,
    SMALL,
    YELLOW,
    darker,
)


@paints("limbs")
def paint(view: View[Race], _focus: str) -> Drawing:
    race, canvas = view.position, stage(view, 590)
    over = race.spent[-1] if race.spent and race.phase is Phase.WAITING else None
    dial = race.dial or over
    for place in range(ROW):
        x = 70 + 116 * place
        if dial is None:
            canvas.stamp(headstone(100, text=str(place + 1)), x, 166, on=PINE)
            continue
        if place + 1 == dial.dice[0]:
            canvas.panel((x - 57, 106, x + 57, 226), GRASS, SLIME)
        monster = ZOMBIES[dial.row[place]]
        lawn = GRASS if place + 1 == dial.dice[0] else PINE
        canvas.stamp(zombie(102, monster.kind, RANK_COLOURS[monster.rank]), x, 166, on=lawn)
    canvas.panel((12, 238, 708, 514), DUSK)
    if over:
        words = tr("One way: {sum}", sum=race.solution) if race.solution else tr("These cannot make 24")
    else:
        words = tr("Make 24") if dial else tr("The numbers are hidden")
    canvas.text(360, 276, words, LARGE, SLIME if over else YELLOW if dial else MIST, fit=670)
    draw_slots(canvas, 360, 404, dial.numbers if dial else "????", 144)
    for seat in (0, 1):
        left = 60 if view.sides[seat] == 0 else 500
        canvas.stamp(plate(40, side_of(view, seat)), left, 552)
        for slot in range(MOST_MISTAKES):
            colour = RED if slot < race.mistakes[seat] else darker(GRASS, 2)
            canvas.stamp(cross(BODY + 8, colour), left + 56 + 48 * slot, 552)
    canvas.text(352, 552, tr("Wrong sums"), SMALL, MIST)
    sentences = [f"{tr('Twenty-four limbs')}."]
    if over:
        sentences.append(tr("The last numbers were {numbers}.", numbers=_listed(over.numbers)))
    elif dial:
        sentences.append(tr("The numbers are {numbers}.", numbers=_listed(dial.numbers)))
    sentences += [f"{words}.", tr("Wrong sums: {counts}.", counts=by_side(view, race.mistakes))]
    return Drawing(canvas, " ".join(sentences))


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))
