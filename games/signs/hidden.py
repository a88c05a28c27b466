"""What a seat does not know: others' hands, and the order of the deck and of the tiles."""

from dataclasses import replace
from itertools import islice
from random import Random

from games.signs.cards import HIDDEN, MASTER
from games.signs.position import Pawn, Position


def concealed(position: Position, seat: int | None) -> Position:
    """The position as the seat sees it."""
    pawns = tuple(
        pawn if _sees(position, seat, pawn) else replace(pawn, hand=(HIDDEN,) * len(pawn.hand))
        for pawn in position.pawns
    )
    return replace(
        position, pawns=pawns, deck=(HIDDEN,) * len(position.deck), stack=tuple(sorted(position.stack))
    )


def redealt(position: Position, seat: int | None, rng: Random) -> Position:
    """The position with all that `concealed` hides dealt afresh."""
    unseen = [pawn for pawn in position.pawns if not _sees(position, seat, pawn)]
    cards = [*position.deck, *(card for pawn in unseen for card in pawn.hand)]
    pile = iter(sorted(rng.sample(cards, len(cards)), key=lambda card: card == MASTER))  # never in a hand
    pawns = tuple(
        replace(pawn, hand=tuple(islice(pile, len(pawn.hand)))) if pawn in unseen else pawn
        for pawn in position.pawns
    )
    stack = tuple(rng.sample(position.stack, len(position.stack)))
    return replace(position, pawns=pawns, deck=tuple(pile), stack=stack)


def _sees(position: Position, seat: int | None, pawn: Pawn) -> bool:
    return seat == pawn.seat or (position.go.peek == pawn.number and seat == position.pawn.seat)
