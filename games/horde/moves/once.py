"""`once N MOVE`: for a button that outlasts its owner's other moves, and must still count only once.

N is how many moves the seat had made when the button was drawn.
"""

import re

from games.game import IllegalMove
from games.horde import refusals
from games.horde.moves.base import HordeMove
from games.horde.position import Position, Visible

SINCE = 3  # the first version of the rules that reads it
_MARKED = re.compile(r"once ([0-9]{1,9}) (.+)", re.IGNORECASE)


def next_mark(visible: Visible, seat: int | None) -> int | None:
    """The N for a button that is drawn now, if this game and seat can have one."""
    return None if seat is None or visible.board.rules_version < SINCE else visible.moves_by[seat]


def marked(move: HordeMove, made: int | None) -> str:
    return str(move) if made is None else f"once {made} {move}"


def unmarked(text: str, position: Position, seat: int) -> str:
    """The move itself. Raises IllegalMove if the seat has made it since the mark."""
    found = _MARKED.fullmatch(text)
    if not found or position.board.rules_version < SINCE:
        return text
    latest_first = [past.move for past in reversed(position.history) if past.report.seat == seat]
    if found[2] in latest_first[: max(0, position.moves_by[seat] - int(found[1]))]:
        raise IllegalMove(refusals.REPORTED_ALREADY())
    return found[2]
