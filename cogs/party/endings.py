"""A party game's last board. It stays short with 30 players, and Results has the rest."""

from collections.abc import Sequence

from bot.text import who
from cogs.party import voting
from cogs.party.wording import some_of
from games import Outcome, View
from games.i18n import tr, trn
from games.party.crowd import Vote
from games.party.position import Position

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_IN_FULL = 5  # players on the podium who get a line each


def verdict(view: View[Position], outcome: Outcome) -> str:
    position = view.position
    if isinstance(position, Vote) and position.winning_team is not None:
        team = voting.team_name(position.winning_team)
        won = tr("🏆 {team} wins: {reason}.", team=team, reason=outcome.reason)
        return "\n".join([won, *_others(outcome.winners)])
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
    lines = [f"{MEDALS[places[seat]]} {_prize(outcome, seat)}" for seat in podium]
    return "\n".join([won, *lines, *_others([seat for seat in places if seat not in podium])])


def results(view: View[Position], outcome: Outcome) -> str:
    """The viewer's own line first, and then everybody's."""
    position, lines = view.position, {}
    for seat, place in position.places().items():
        line = who(seat)
        if not isinstance(position, Vote):
            line = f"`{place}.` " + tr(
                "{player} scored {score}", player=line, score=position.players[seat].score
            )
        victims = ", ".join(f"{tr(victim.name)} ({victim.movement})" for victim in outcome.victims[seat])
        lines[seat] = f"{line} · {victims}" if victims else line
    own = [lines[view.seat], ""] if view.seat is not None and view.seat in lines else []
    about = "-# " + tr("Victims are the prize. Each is worth 3 to 6 points, which add up over a season.")
    return "\n".join([about, *own, *lines.values()])


def _prize(outcome: Outcome, seat: int) -> str:
    return trn(
        "{player}: {n} victim, {points} points",
        "{player}: {n} victims, {points} points",
        len(outcome.victims[seat]),
        player=who(seat),
        points=outcome.points(seat),
    )


def _others(seats: Sequence[int]) -> list[str]:
    if not seats:
        return []
    words = trn(
        "{players} wins a prize: see **Results**.",
        "{players} win a prize: see **Results**.",
        len(seats),
        players=some_of(seats),
    )
    return [f"-# {words}"]
