"""The last board's text."""

from bot.text import listed, who
from games import Outcome
from games.horde.board import Board
from games.i18n import tr, trn


def verdict(board: Board, outcome: Outcome) -> str:
    """Each winner is named once, with their points, so that six fit the screen."""
    if outcome.winners:
        lines = [tr("🏆 **The survivors win:** {reason}.", reason=outcome.reason)]
        lines.append(tr("-# Each survivor draws a victim, worth points."))
        lines += [_prize(outcome, seat) for seat in outcome.winners]
    elif outcome.drawn:
        lines = [tr("**A draw:** {reason}.", reason=outcome.reason)]
    else:
        lines = [tr("**The zombies win:** {reason}.", reason=outcome.reason)]
    if not outcome.winners and board.horde_turns:
        lines.append(tr("You held out until Horde turn {number}. Nobody scores.", number=board.horde_turns))
    return "\n".join(lines)


def _prize(outcome: Outcome, seat: int) -> str:
    return trn(
        "{player}: **{n} point** ({victims})",
        "{player}: **{n} points** ({victims})",
        outcome.points(seat),
        player=who(seat),
        victims=listed(tr(victim.name) for victim in outcome.victims[seat]),
    )
