"""Get away!: the last roll, who called what, and the roll to beat."""

from games.i18n import mark, tr, trc, trn
from games.party.getaway import CALLS, HIGHER, LOWER, ROUNDS, SAME, Chase, Rolled
from rendering.boards.party import stakes
from rendering.boards.party.scene import BAD, GOOD, Band, Question, Scene, chose, everybody, occupied
from rendering.canvas import Canvas
from rendering.sprites.party import trend
from rendering.sprites.props import die

_SIGNS = {HIGHER: 1, SAME: 0, LOWER: -1}
_ROLLED = {
    HIGHER: mark("Rolled {total}: higher than {beat}"),
    SAME: mark("Rolled {total}: the same again"),
    LOWER: mark("Rolled {total}: lower than {beat}"),
}
_RIGHT = {HIGHER: mark("Higher: right!"), SAME: mark("Same: right!"), LOWER: mark("Lower: right!")}
_WRONG = {HIGHER: mark("Higher: wrong"), SAME: mark("Same: wrong"), LOWER: mark("Lower: wrong")}


def scene(chase: Chase, ended: bool) -> Scene:
    question = None if ended else _question(chase)
    if not (last := chase.last):
        return Scene(headline=tr("Get away!"), bands=everybody(chase), question=question, revealing=False)
    headline = tr(_ROLLED[last.call], total=sum(last.dice), beat=last.beat)
    told = f"{headline}." if last.right else f"{headline}. {tr('Nobody called it.')}"
    icons = [die(48, face) for face in last.dice]
    return Scene(headline=headline, icons=icons, told=told, bands=_bands(chase, last), question=question)


def _bands(chase: Chase, last: Rolled) -> list[Band]:
    share = trn("+{n} step each", "+{n} steps each", last.share)
    arrow = trend(22, _SIGNS[last.call], GOOD.ink)
    right = Band(tr(_RIGHT[last.call]), chose(chase, last.call), GOOD, share, arrow)
    wrong = [
        Band(tr(_WRONG[call]), chose(chase, call), BAD, icon=trend(22, _SIGNS[call], BAD.ink))
        for call in CALLS
        if call != last.call
    ]
    return occupied(right, *wrong, Band(tr("No call"), chose(chase, "")))


def _question(chase: Chase) -> Question:
    heading = tr("Now: roll {number} of {total}", number=chase.rounds + 1, total=ROUNDS)
    asked, note = tr("Higher or lower than {beat}?", beat=chase.beat), _note(chase)

    def draw(canvas: Canvas, top: int) -> None:
        stakes.draw(canvas, top, heading, asked, note, *[die(44, face) for face in chase.dice])
        label = tr("Double pot") if chase.doubled else trc("steps to be won", "Pot")
        # Translators: the unit, under a large number.
        stakes.draw_amount(canvas, top, label, chase.pot, trn("step", "steps", chase.pot))

    pot = trn("The pot is {n} step.", "The pot is {n} steps.", chase.pot)
    return Question(stakes.HEIGHT, draw, f"{heading}. {asked} {pot} {note}.")


def _note(chase: Chase) -> str:
    if chase.carried:
        return trn("Nobody won: {n} step carries over", "Nobody won: {n} steps carry over", chase.carried)
    if chase.doubled:
        return tr("The last roll counts double")
    return tr("Those who are right share the pot")
