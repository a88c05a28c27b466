"""The kinds of move, reading one from its text, and listing those that are legal."""

from games.game import IllegalMove
from games.moves import by_verb
from games.signs import refusals
from games.signs.moves.actions import (
    Attack,
    Discard,
    End,
    Face,
    Give,
    OrderBullets,
    OrderTiles,
    Play,
    Search,
    Steal,
)
from games.signs.moves.answers import Add, Bleed, Draw, Lay, Shoot, Take
from games.signs.moves.base import SignsMove, prompt_of
from games.signs.moves.walking import Crawl, ToSquare, Toward, Walk
from games.signs.position import Position

__all__ = [
    "KINDS",
    "Add",
    "Attack",
    "Bleed",
    "Crawl",
    "Discard",
    "Draw",
    "End",
    "Face",
    "Give",
    "Lay",
    "OrderBullets",
    "OrderTiles",
    "Play",
    "Search",
    "Shoot",
    "SignsMove",
    "Steal",
    "Take",
    "Toward",
    "Walk",
    "legal",
    "read",
]

KINDS: dict[str, type[SignsMove]] = by_verb(
    Draw,
    Lay,
    Add,
    Take,
    Shoot,
    Bleed,
    Walk,
    Toward,
    Crawl,
    Attack,
    Search,
    Steal,
    Give,
    Face,
    Play,
    End,
    Discard,
    OrderBullets,
    OrderTiles,
)


def read(text: str, position: Position) -> SignsMove:
    """The move that the text stands for. Raises IllegalMove, also if none of its kind can be made now."""
    verb, *words = text.split() or [""]
    kind = KINDS.get(verb)
    if kind and issubclass(kind, ToSquare):  # which has reasons of its own for a pawn that cannot walk
        move = kind.read(words, position)
        if prompt_of(position) in kind.prompts:
            return move
    elif kind and kind.offered(position):
        return kind.read(words, position)
    verbs = [each.verb for each in KINDS.values() if each.offered(position)]
    raise IllegalMove(refusals.NOT_NOW(verbs=", ".join(verbs)))


def legal(position: Position, seat: int) -> list[SignsMove]:
    """The moves of the seat that is to move."""
    prompt = prompt_of(position)
    kinds = (kind for kind in KINDS.values() if prompt in kind.prompts)
    return [move for kind in kinds for move in kind.candidates(position, seat)]
