"""What a grave move would cost, and what a game came to."""

from bot.text import who
from cogs.signs.wording import terms
from games import Outcome
from games.i18n import all_of, tr
from games.signs import master
from games.signs.moves import Bleed, Discard, Face, Play, SignsMove
from games.signs.position import TEAMS, Position


def warning(position: Position, move: SignsMove) -> str:
    """For the moves that are asked about first."""
    match move:
        case Play(card=card):
            return tr(
                "This spends {item}, and your team needs one of its kind to win.", item=terms.things([card])
            )
        case Discard(card=card):
            return tr("This throws away **{card}** and ends your turn.", card=terms.card_name(card))
        case Bleed():
            return tr("You will die, drop your items here, and go back to your team's start.")
        case Face(offering=offering):
            return tr(
                "This gives up {items}, whether you win or fail. Your chance to win is {chance}.",
                items=terms.holdings(master.offered_by(position, offering)),
                chance=terms.percent(master.winning_chance(offering)),
            )
    return ""


def team_verdict(position: Position, outcome: Outcome) -> str:
    """A large team's points, in one sentence."""
    team = next(pawn.team for pawn in position.pawns if pawn.seat in outcome.winners)
    points = all_of(f"{who(seat)} {outcome.points(seat)}" for seat in outcome.winners)
    won = tr("🏆 **{team}** win: {reason}.", team=tr(TEAMS[team]), reason=outcome.reason)
    return "\n".join([won, tr("Points: {points}.", points=points)])
