"""What a survivor can do: report what they did, take the step that leaves a phase, or undo either."""

from games.horde.abilities import Keyword
from games.horde.board import Phase, Zone
from games.horde.custom import card_of
from games.horde.moves.amounts import Hit
from games.horde.moves.base import HordeMove
from games.horde.moves.battlefield import Destroy, Exile
from games.horde.moves.block import plain_block
from games.horde.moves.custom import likely_answers
from games.horde.moves.reading import FILED, read_among
from games.horde.moves.steps import next_steps
from games.horde.moves.survivors import Done, Fog
from games.horde.moves.undo import Accept, Back, Decline, Undo, board_asks, needs_confirming, undoable
from games.horde.moves.words import Group, Named
from games.horde.moves.zones import CounterSpells
from games.horde.position import Position
from games.moves import by_verb

KINDS: dict[str, type[HordeMove]] = by_verb(*FILED.values(), Undo, Back, Accept, Decline)

QUICK = range(1, 11)  # the amounts that are listed; any other can be typed
_QUICK_HITS = [Hit(amount) for amount in QUICK]


def read(text: str, position: Position) -> HordeMove:
    """Raises IllegalMove."""
    return read_among(KINDS, text, position)


def legal(position: Position, seat: int) -> list[HordeMove]:
    """The steps come first. Reports are without number, so only the commonest are listed."""
    board = position.board
    if position.request:  # any other move would let it lapse
        return [answer for answer in (Decline(), Accept()) if not answer.objection(position, seat)]
    asked = [] if board.decided else board.questions
    moves: list[HordeMove] = [*(likely_answers(asked[0]) if asked else next_steps(board))]
    if (place := undoable(position, seat)) is not None:
        moves.append(Undo(confirmed=needs_confirming(position, place) and not board_asks(board)))
    if board.decided or asked:
        return moves
    if any(seat in task.owed_by for task in board.checklist):
        moves.append(Done())
    if board.library:
        moves += _QUICK_HITS
    moves += [
        CounterSpells((Named(card_of(card).word),)) for card in dict.fromkeys(board.cards_in(Zone.STACK))
    ]
    sizes = board.sizes()
    for pack in board.lettered():
        one = (Named.of(pack),)
        moves += [Destroy(one), Exile(one)]
        if pack.permanent.attacking and not pack.permanent.blockers:
            size = sizes[pack.number]
            if not size.has(Keyword.UNBLOCKABLE):
                moves += [plain_block(board, pack, size, power) for power in QUICK[:5]]
    if board.creatures:
        moves.append(Destroy((Group.ALL,)))
    if board.phase is Phase.BLOCKS and not board.fog and not Fog.untimely(board):
        moves.append(Fog())
    return moves
