"""The board's words and controls for each choice that a turn can bring, and the private panels."""

from bot import controls
from bot.controls import Button, Screen
from bot.text import who
from cogs.signs.screens import acting, hand, overview, questions, steps
from games import View
from games.i18n import tr, trn
from games.signs.cards import CARDS
from games.signs.position import HEART, Phase, Position


def board(view: View[Position], step: str) -> Screen:
    pawn, screen = view.position.decider, _choice(view.position, step)
    call = trn(
        "{player} as **{pawn}**: ❤️ {hearts}, {n} bullet.",
        "{player} as **{pawn}**: ❤️ {hearts}, {n} bullets.",
        pawn.bullets,
        player=who(pawn.seat),
        pawn=pawn.name,
        hearts=f"{pawn.life / HEART:g}",
    )
    asides = [Button(tr("My cards"), controls.look("hand")), Button(tr("Whole map"), controls.look("map"))]
    return Screen(f"{call}\n{screen.text}", [*screen.rows, asides], screen.focus)


def panel(view: View[Position], name: str) -> Screen:
    if name == "map":
        return overview.overview(view.position)
    return hand.aiming(view, name) if name in CARDS else hand.hand(view)


def _choice(position: Position, step: str) -> Screen:
    go = position.go
    if go.phase is Phase.STACK:
        return questions.stacks(position)
    if go.phase is Phase.LAY:
        return questions.laying(position, step)
    if go.theft:
        return questions.stakes(position, go.theft)
    if go.peek is not None:
        return questions.peek(go.peek)
    if go.miss:
        return questions.miss(position)
    opened = {"square": steps.squares, "face": steps.facing, "more": steps.more}
    return opened.get(step, acting.acting)(position)
