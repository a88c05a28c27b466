"""A party game's last board. It must name every prize, and still be short with 30 players."""

from collections.abc import Sequence

from bot.text import who
from cogs.party import voting
from cogs.party.wording import some_of
from games import Outcome, View
from games.i18n import all_of, tr, trn
from games.party.crowd import Vote
from games.party.position import Position

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_IN_FULL = 5  # players on the podium whose victims are named


def verdict(view: View[Position], outcome: Outcome) -> str:
    position = view.position
    if isinstance(position, Vote) and position.winning_team is not None:
        team = voting.team_name(position.winning_team)
        won = tr("🏆 {team} wins: {reason}.", team=team, reason=outcome.reason)
        return "\n".join([won, *_in_short(outcome, outcome.winners)])
    if not outcome.winners:
        return tr("**No winner:** {reason}.", reason=outcome.reason)
    won = trn(
        "🏆 {players} wins, with {reason}.",
        "🏆 {players} win, with {reason}.",
        len(outcome.winners),
        players=some_of(outcome.winners),
        reason=outcome.reason,
    )
    places = {seat: place for seat, place in position.places().items() if outcome.victims[seat]}
    podium = [seat for seat, place in places.items() if place in MEDALS]
    if len(podium) > MOST_IN_FULL:
        podium = [seat for seat in podium if places[seat] < places[podium[MOST_IN_FULL]]]
    lines = [f"{MEDALS[places[seat]]} {_in_full(outcome, seat)}" for seat in podium]
    return "\n".join([won, *lines, *_in_short(outcome, [seat for seat in places if seat not in podium])])


def _in_full(outcome: Outcome, seat: int) -> str:
    return trn(
        "{player} takes {victims}: **{n} point**.",
        "{player} takes {victims}: **{n} points**.",
        outcome.points(seat),
        player=who(seat),
        victims=all_of(
            tr("the {victim} ({points})", victim=tr(victim.name), points=victim.movement)
            for victim in outcome.victims[seat]
        ),
    )


def _in_short(outcome: Outcome, seats: Sequence[int]) -> list[str]:
    points = " · ".join(f"{who(seat)} {outcome.points(seat)}" for seat in seats)
    return ["-# " + tr("Points from victims drawn: {points}", points=points)] if seats else []
