"""The board's words and controls for each choice that a turn can bring, and the private panels."""

from collections.abc import Sequence
from dataclasses import replace

from bot import controls
from bot.controls import Button, Menu, Row, Screen
from bot.text import who
from cogs.signs import wording
from cogs.signs.screens import acting, hand, overview, questions, steps
from cogs.signs.screens.buttons import my_cards
from games import View
from games.i18n import tr
from games.signs.cards import CARDS
from games.signs.position import Phase, Position

ACROSS = 3  # short buttons on a phone


def board(view: View[Position], step: str) -> Screen:
    pawn, screen = view.position.decider, _choice(view.position, step)
    # Translators: as in "Ann (SWAT 1): move up to 4."
    text = tr(
        "{player} ({pawn}): {prompt}",
        player=who(pawn.seat),
        pawn=wording.pawn_title(pawn.number),
        prompt=screen.text,
    )
    return replace(screen, text=text, rows=_with_asides(screen.rows))


def panel(view: View[Position], name: str) -> Screen:
    if name == "map":
        return overview.overview(view.position)
    if name == "discard":
        return hand.discarding(view)
    return hand.aiming(view, name) if name in CARDS else hand.hand(view)


def _with_asides(rows: Sequence[Row]) -> list[Row]:
    """Whole map joins My cards if it can, which leaves room beside Rules for the button of a late turn."""
    whole_map = Button(tr("Whole map"), controls.look("map"))
    *upper, last = rows
    if not isinstance(last, Menu) and my_cards() in last and len(last) < ACROSS:
        return [*upper, [*last, whole_map]]
    if any(my_cards() in row for row in rows if not isinstance(row, Menu)):
        return [*rows, [whole_map]]
    return [*rows, [my_cards(), whole_map]]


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
