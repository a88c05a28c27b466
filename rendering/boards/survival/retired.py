"""Names of an earlier release that have no successor of the same signature. Nothing here imports this."""

from games import View
from games.survival.ground import Squares, each
from games.survival.position import Position
from rendering.boards.survival.alt import alt_text


def alt(view: View[Position], marked: Squares) -> str:
    return alt_text(view, each(marked))
