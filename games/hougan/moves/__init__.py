"""The players' moves: reading one, and listing those that are legal.

Each kind of move is a class that knows how it is written, why it may be refused, and what it does.
"""

import re

from games.game import IllegalMove
from games.hougan import refusals
from games.hougan.moves.base import HouganMove
from games.hougan.moves.cards import (
    Aim,
    Air,
    Brace,
    Combined,
    Dash,
    Discard,
    Play,
    PlayOnSquad,
    Recruit,
    Tank,
    Volley,
)
from games.hougan.moves.ending import Casualties, End, Stay, Withdraw
from games.hougan.moves.marching import Detach, March, Regroup
from games.hougan.moves.shooting import Fire, Fly, Strike
from games.hougan.position import Position
from games.moves import by_verb, legal_moves, read_move

__all__ = [
    "KINDS",
    "Aim",
    "Air",
    "Brace",
    "Casualties",
    "Combined",
    "Dash",
    "Detach",
    "Discard",
    "End",
    "Fire",
    "Fly",
    "HouganMove",
    "March",
    "Play",
    "PlayOnSquad",
    "Recruit",
    "Regroup",
    "Stay",
    "Strike",
    "Tank",
    "Volley",
    "Withdraw",
    "legal",
    "read",
]

KINDS: dict[str, type[HouganMove]] = by_verb(
    March,
    Detach,
    Regroup,
    Fire,
    Fly,
    Strike,
    Recruit,
    Aim,
    Brace,
    Volley,
    Dash,
    Tank,
    Air,
    Discard,
    Casualties,
    End,
    Withdraw,
    Stay,
)
_FILLER = ("to", "at", "from", "the", "and", "on", "play", "turn")


def read(text: str, position: Position) -> HouganMove:
    """A move as people type it. Raises IllegalMove if it is none.

    >>> from games import GAMES
    >>> position = GAMES["hougan"].new().position
    >>> print(read("Play Aim, then fire from B2 at B3", position))
    aim then fire b2 b3
    """
    *first, last = [_read_one(part, position) for part in re.split(r"\bthen\b", text.lower())]
    cards = tuple(move for move in first if isinstance(move, Play))
    if len(cards) < len(first):
        raise IllegalMove(refusals.ONLY_CARDS_FIRST())
    return Combined(cards, last) if cards else last


def legal(position: Position, seat: int) -> list[HouganMove]:
    """The moves of the seat that is to move. Those that are `Combined` are not listed."""
    return list(legal_moves(KINDS.values(), position, seat))


def _read_one(text: str, position: Position) -> HouganMove:
    words = [word for word in re.findall(r"\w+", text) if word not in _FILLER]
    return read_move(KINDS, words, position, lambda: refusals.UNKNOWN_VERB(verbs=", ".join(KINDS)))
