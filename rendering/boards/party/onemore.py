"""One More Brain: the last roll, who banked, and who is still digging."""

from games.i18n import tr, trn
from games.madness.onemore import BANK, ROLL
from games.party.onemore import DIGS, Dig, Dug
from rendering.boards.party import stakes
from rendering.boards.party.people import best_first
from rendering.boards.party.scene import BAD, GOOD, SAFE, Band, Question, Scene, chose, everybody, occupied
from rendering.canvas import Canvas
from rendering.sprites.party import spade
from rendering.sprites.props import brain, die, skull
from rendering.theme import RED, lighter


def scene(dig: Dig, ended: bool) -> Scene:
    question = None if ended else _question(dig)
    if not (last := dig.last):
        return Scene(headline=tr("One More Brain"), bands=everybody(dig), question=question, revealing=False)
    if last.die is None:
        headline, icon = tr("All banked: that dig is over"), brain(48)
    elif last.bust:
        headline, icon = tr("Rolled a 1: that dig is lost"), die(48, 1, lighter(RED))
    else:
        headline, icon = tr("Rolled a {face}: the dig goes on", face=last.die), die(48, last.die)
    bands = _after_a_dig(dig, last) if last.ends_dig else _in_a_dig(dig, last)
    return Scene(headline=headline, icons=[icon], told=f"{headline}.", bands=bands, question=question)


def _in_a_dig(dig: Dig, last: Dug) -> list[Band]:
    digging = best_first(dig, dig.asked)  # a latecomer digs with those who rolled on
    earlier = [seat for seat in chose(dig, "") if seat in dig.banked]
    resting = [seat for seat in chose(dig, "", ROLL) if seat not in (*digging, *earlier)]
    holding = trn("{n} brain each at risk", "{n} brains each at risk", dig.held)
    return occupied(
        Band(tr("Still digging"), digging, GOOD, holding, spade(28)),
        _banked(dig, last),
        Band(tr("Banked earlier"), earlier),
        Band(tr("On a break"), resting),
    )


def _after_a_dig(dig: Dig, last: Dug) -> list[Band]:
    lost = Band(tr("Dug on, lost {brains}", brains=last.held), chose(dig, ROLL), BAD, icon=skull(26))
    return occupied(lost, _banked(dig, last), Band(tr("Were not digging"), chose(dig, "")))


def _banked(dig: Dig, last: Dug) -> Band:
    note = tr("+{bonus} for banking alone", bonus=last.bonus) if last.bonus else ""
    return Band(tr("Banked {brains}", brains=last.held), chose(dig, BANK), SAFE, note, brain(28))


def _question(dig: Dig) -> Question:
    if len(dig.dice) == 1:
        heading = tr("Now: dig {number} of {total} begins, for everybody", number=dig.number, total=DIGS)
    else:
        heading = tr("Now: dig {number} of {total}", number=dig.number, total=DIGS)
    asked, note = tr("Roll or bank?"), tr("A 1 loses all that is not banked")

    def draw(canvas: Canvas, top: int) -> None:
        stakes.draw(canvas, top, heading, asked, note, *[die(44, face) for face in dig.dice])
        # Translators: the unit, under a large number.
        stakes.draw_amount(canvas, top, tr("At risk"), dig.held, trn("brain", "brains", dig.held))

    held = trn("Each digger holds {n} brain.", "Each digger holds {n} brains.", dig.held)
    return Question(stakes.HEIGHT, draw, f"{heading}. {held} {asked} {note}.")
