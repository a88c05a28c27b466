"""A tournament's pictures: its standings or bracket, and its podium."""

from itertools import groupby

from cogs.tournaments import progress
from cogs.tournaments.wording import drawn_name
from games.brackets import Format
from games.facts import worded
from games.i18n import tr
from rendering import Picture, standings
from rendering.bracket import Tie, bracket
from rendering.names import drawable
from rendering.standings import Line, numeral
from storage.tournaments import Fixture, Tournament

MOST_ROWS = 16  # the Standings button has them all


def of_round(tournament: Tournament) -> Picture:
    if tournament.format == Format.KNOCKOUT and tournament.fixtures:
        rounds = groupby(tournament.fixtures, lambda fixture: fixture.round)
        ties = [[_tie(tournament, fixture) for fixture in fixtures] for _, fixtures in rounds]
        return bracket(_title(tournament), ties)
    lines = [
        Line(
            rank,
            drawn_name(tournament, row.entrant),
            (numeral(row.tiebreak), numeral(row.score)),
            faded=row.out,
        )
        for rank, row in enumerate(progress.standings_of(tournament)[:MOST_ROWS], 1)
    ]
    subtitle = tr("Round {round}", round=max(1, tournament.round))
    return standings.table(_title(tournament), subtitle, [tr("Tie-break"), tr("Wins")], lines)


def podium(tournament: Tournament) -> Picture:
    steps = [
        # Translators: how many matches, in which a draw is a half.
        Line(place, drawn_name(tournament, row.entrant), (tr("{matches} won", matches=numeral(row.score)),))
        for place, row in enumerate(progress.places(tournament), 1)
    ]
    return standings.podium(_title(tournament), steps)


def _title(tournament: Tournament) -> str:
    return drawable(worded(tournament.name), tr("Tournament"))


def _tie(tournament: Tournament, fixture: Fixture) -> Tie:
    sides = fixture.first, fixture.second
    first, second = ("" if each is None else drawn_name(tournament, each) for each in sides)
    winner = None if fixture.winner is None else sides.index(fixture.winner)
    return Tie((first, second), winner, bool(fixture.how))
