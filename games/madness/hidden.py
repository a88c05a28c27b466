"""What a seat does not know: the pool, the other's victims, and the minigame's own secrets."""

from dataclasses import replace
from random import Random

from games.madness.position import Position, Visible
from games.victims import CAST, Victim


def concealed(position: Position, seat: int | None) -> Visible:
    """The position as the seat sees it."""
    hands = tuple(
        hand if position.revealed or holder == seat else (None,) * len(hand)
        for holder, hand in enumerate(position.hands)
    )
    bout = position.bout.view(seat) if position.bout else None
    return Visible(position.programme, position.winners, len(position.pool), hands, bout, position.options)


def redealt(position: Position, seat: int | None, rng: Random) -> Position:
    """The position with all that `concealed` hides dealt afresh."""

    def other(victims: tuple[Victim, ...]) -> tuple[Victim, ...]:
        return tuple(rng.choices(CAST, k=len(victims)))

    if bout := position.playing:
        inner = bout.minigame.reimagine(bout.position, bout.viewer(seat), rng)
        position = replace(position, bout=replace(bout, position=inner))
    hands = tuple(hand if holder == seat else other(hand) for holder, hand in enumerate(position.hands))
    return replace(position, pool=other(position.pool), hands=hands)
