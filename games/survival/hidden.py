"""What no seat knows: the faces of face-down tokens, the order of the Monster Deck, and the Crypt."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

from games.survival.bestiary import TWISTS
from games.survival.position import HIDDEN, Position, Token
from games.victims import CAST


def concealed(position: Position, seat: int | None) -> Position:
    """The position as the seat sees it, which is the same for all."""
    return replace(
        position,
        tokens=tuple(token if token.face_up else replace(token, victim=None) for token in position.tokens),
        piles=tuple((HIDDEN,) * len(pile) for pile in position.piles),
        crypt=(HIDDEN,) * len(position.crypt),
    )


def redealt(position: Position, seat: int | None, rng: Random) -> Position:
    """The position with all that `concealed` hides dealt afresh."""
    undrawn = [key for pile in position.piles for key in pile]
    shuffled = iter(rng.sample(undrawn, len(undrawn)))
    return replace(
        position,
        tokens=_redealt_tokens(position, rng),
        piles=tuple(tuple(islice(shuffled, len(pile))) for pile in position.piles),
        crypt=tuple(rng.sample([*TWISTS] * len(position.layout.maps), len(position.crypt))),
    )


def _redealt_tokens(position: Position, rng: Random) -> tuple[Token, ...]:
    """As many are decoys as before. The others are any of the cast who are not in sight."""
    unseen = Counter(CAST * len(position.layout.maps))
    unseen.subtract(token.victim for token in position.tokens if token.face_up and token.victim)
    unseen.subtract(victim for figure in (*position.figures, *position.escaped) for victim in figure.victims)
    unseen.subtract(position.saved)
    face_down = [token for token in position.tokens if not token.face_up]
    decoys = [None for token in face_down if token.victim is None]
    faces = [*rng.sample(list(unseen.elements()), len(face_down) - len(decoys)), *decoys]
    rng.shuffle(faces)
    return tuple(token if token.face_up else replace(token, victim=faces.pop()) for token in position.tokens)
