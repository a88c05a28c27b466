"""Giving up a lost cause: the offer, and the question that it puts to a team."""

from bot.controls import Button, Screen, confirm, look, play
from bot.text import listed, who
from games.hougan.moves import Stay, Withdraw
from games.hougan.position import Position
from games.i18n import tr


def buttons(position: Position) -> list[Button]:
    if Withdraw().objection(position, position.seat):
        return []
    return [Button(tr("Pull out"), confirm(str(Withdraw())))]


def note(position: Position) -> str:
    if not position.is_lost_cause:
        return ""
    if not position.spares_waste:
        return tr("A win is unlikely. To give up: `/game resign`")
    if position.left.overruled:
        return tr("You may ask to pull out again next turn.")
    return tr("A win is unlikely. You may pull out.")


def screen(position: Position) -> Screen:
    question = tr("{players}, do you agree to pull out?", players=listed(map(who, position.asked)))
    stakes = tr("A win is unlikely. If all accept, the mission ends and the zombies win.")
    answers = [Button(tr("Accept"), confirm(str(Withdraw()))), Button(tr("Decline"), play(str(Stay())))]
    return Screen(f"{question}\n-# {stakes}", [answers, [Button(tr("More…"), look("more"))]])
