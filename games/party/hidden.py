"""What a seat does not know: the others' choices in this round, and the bot's own secrets."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from games.party.position import NOBODY, Pick, Position

Kind = TypeVar("Kind", bound=Position)


def concealed(position: Kind, seat: int | None) -> Kind:
    """The position as the seat sees it. An open tally shows the others' votes, but not whose they are."""
    picks = [pick for pick in position.picks if pick.seat == seat]
    if position.open_tally:
        others = set(position.present) - {seat}
        picks += sorted(Pick(NOBODY, pick.choice) for pick in position.picks if pick.seat in others)
    return replace(position.blanked(), picks=tuple(picks))


def redealt(position: Kind, seat: int | None, rng: Random) -> Kind:
    """The position with all that `concealed` hides dealt afresh."""
    own = [pick for pick in position.picks if pick.seat == seat]
    others = [pick for pick in position.picks if pick.seat != seat and pick.seat in position.present]
    if position.open_tally:
        choices = rng.sample([pick.choice for pick in others], len(others))
    else:
        choices = [rng.choice(position.choices(pick.seat)) for pick in others]
    others = [Pick(pick.seat, choice) for pick, choice in zip(others, choices, strict=True)]
    rng.shuffle(others)
    return replace(position.reimagined(seat, rng), picks=(*others, *own))
