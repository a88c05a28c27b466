"""The alt text of a match's pictures."""

from collections.abc import Sequence

from games import View
from games.i18n import tr, trn
from games.madness.position import Visible
from rendering.boards.madness.duel import by_side, side_name, standing_sentence


def alt_text(view: View[Visible], board: str) -> str:
    """`board` is the alt text of the minigame or the roll call, which the match's progress follows."""
    match = view.position
    progress = trn(
        "Game {number} of {total}. Victims won: {counts}; {n} in the pool.",
        "Game {number} of {total}. Victims won: {counts}; {n} in the pool.",
        match.pool,
        number=match.number,
        total=len(match.programme),
        counts=by_side(view, [len(hand) for hand in match.hands]),
    )
    return f"{board} {progress}"


def roll_call(view: View[Visible]) -> str:
    return f"{tr('Zombie Madness is about to begin.')} {standing_sentence(view)}"


def victims(view: View[Visible], seats: Sequence[int]) -> str:
    hands = [_hand(view, seat) for seat in seats]
    return " ".join([tr("The victims and their points."), *hands, standing_sentence(view)])


def _hand(view: View[Visible], seat: int) -> str:
    cards = [
        f"{tr(victim.name)} {victim.movement}" if victim else tr("face down")
        for victim in view.position.hands[seat]
    ]
    if not cards:
        # Translators: this side has no victims.
        return tr("{side}: none.", side=side_name(view, seat))
    return f"{side_name(view, seat)}: {', '.join(cards)}."
