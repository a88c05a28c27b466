"""Names of an earlier release that have no successor of the same shape. Nothing of ours imports this."""

from games import View
from games.horde.board import Board
from games.horde.position import Visible
from rendering.boards.horde import alt


def alt_text(board: Board) -> str:
    return alt.alt_text(View("horde", Visible(board, ()), None, (), None, ()))
