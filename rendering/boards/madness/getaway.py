"""Get away!: the path between two doors, and the roll to beat."""

from games import View
from games.i18n import tr, trn
from games.madness.getaway import Track
from rendering.boards.madness.duel import side_name, side_of, stage, standing_sentence
from rendering.canvas import text_width
from rendering.painters import Drawing, paints
from rendering.sprites.props import die
from rendering.sprites.victims import victim
from rendering.sprites.zombies import plate, zombie
from rendering.theme import BODY, BONE, DUSK, INK, MIST, SLIME, SMALL, STONE, WIDTH, YELLOW, darker

PATH_Y = 296
_WAITING = ("Busker", "Granny")  # untranslated: the sprite at each colour's end


@paints("getaway")
def paint(view: View[Track], _focus: str) -> Drawing:
    track = view.position
    canvas, pitch = stage(view, 540), 648 / track.length
    steps = track.zombie, track.length - 1 - track.zombie  # from each seat's end

    def x_of(square: int) -> float:
        """Orange is on the left, whichever seat that is."""
        return 36 + pitch * ((track.length - 1 - square if view.sides[0] else square) + 0.5)

    ends = {0: 0, track.length - 1: 1}
    for square in range(track.length):
        x, middle = x_of(square), square == track.length // 2
        colour = side_of(view, ends[square]).colour if square in ends else MIST if middle else STONE
        box = x - pitch / 2 + 3, PATH_Y - 30, x + pitch / 2 - 3, PATH_Y + 30
        canvas.panel(box, YELLOW if square == track.zombie and square not in ends else colour, INK, radius=10)
    for square, seat in ends.items():
        side, x = side_of(view, seat), min(max(x_of(square), 70), 650)
        if square != track.zombie:
            canvas.stamp(victim(84, _WAITING[view.sides[seat]]), x, PATH_Y - 72)
        # Translators: squares between the zombie and a player's end of the path.
        to_go = trn("{n} left", "{n} left", steps[seat])
        left = min(x - 18, WIDTH - 12 - text_width(to_go, SMALL))
        canvas.stamp(plate(28, side), left - 20, PATH_Y + 56)
        canvas.text(left, PATH_Y + 56, to_go, SMALL, anchor="lm")
    canvas.stamp(zombie(124), min(max(x_of(track.zombie), 64), 656), PATH_Y - 84)
    if track.last and track.last.shift:
        start = x_of(track.zombie - track.last.shift)
        canvas.line((start, PATH_Y), (x_of(track.zombie), PATH_Y), SLIME, 9, arrow=True)
    canvas.panel((120, 392, 600, 524), DUSK)
    for place, face in enumerate(track.dice):
        canvas.stamp(die(92, face), 196 + 104 * place, 458)
    canvas.text(474, 422, tr("Last roll"), BODY, darker(BONE))
    canvas.text(474, 478, str(sum(track.dice)), 72, YELLOW)
    alt = tr(
        "Get away! The zombie is {steps} from {side}'s end and {other_steps} from {other_side}'s end. "
        "The last roll was {beat}.",
        steps=steps[0],
        side=side_name(view, 0),
        other_steps=steps[1],
        other_side=side_name(view, 1),
        beat=sum(track.dice),
    )
    return Drawing(canvas, f"{alt} {standing_sentence(view)}")
