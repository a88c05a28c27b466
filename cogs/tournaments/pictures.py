"""A tournament's pictures: its standings or bracket, and its podium."""

from dataclasses import replace
from itertools import groupby

from bot.text import clipped
from cogs.tournaments import progress
from cogs.tournaments.wording import drawn_name, record
from games.brackets import Format
from games.facts import worded
from games.i18n import tr
from rendering import Picture, standings
from rendering.bracket import Tie, bracket, part
from rendering.canvas import LONGEST_ALT
from rendering.names import drawable
from rendering.standings import Line, numeral
from storage.tournaments import Fixture, Tournament

MOST_ROWS = 16  # the Standings button has them all


def of_round(tournament: Tournament) -> Picture:
    if tournament.format == Format.KNOCKOUT and tournament.fixtures:
        return bracket(_title(tournament), _ties(tournament))
    rows = progress.standings_of(tournament)[:MOST_ROWS]
    figures: list[tuple[float, ...]]
    if any(row.byes for row in rows):  # a fourth column would leave no room for names
        columns = [tr("Wins"), tr("Byes"), tr("Score")]
        figures = [(row.wins, row.byes, row.score) for row in rows]
    else:
        columns = [tr("Tie-break"), tr("Wins")]
        figures = [(row.tiebreak, row.wins) for row in rows]
    lines = [
        Line(
            rank,
            drawn_name(tournament, row.entrant),
            tuple(map(numeral, own)),
            faded=row.out or tournament.entrants[row.entrant].resting,
        )
        for rank, (row, own) in enumerate(zip(rows, figures, strict=True), 1)
    ]
    subtitle = tr("Round {round}", round=max(1, tournament.round))
    picture = standings.table(_title(tournament), subtitle, columns, lines)
    told = "; ".join(f"{line.rank}. {line.name} {record(row)}" for line, row in zip(lines, rows, strict=True))
    return replace(picture, alt=clipped(f"{_title(tournament)}, {subtitle}. {told}.", LONGEST_ALT))


def of_bracket(tournament: Tournament, number: int) -> Picture:
    """One part of a knockout's whole bracket."""
    return part(_title(tournament), _ties(tournament), number)


def podium(tournament: Tournament) -> Picture:
    steps = [
        Line(place, drawn_name(tournament, row.entrant), (record(row),))
        for place, row in enumerate(progress.places(tournament), 1)
    ]
    return standings.podium(_title(tournament), steps)


def _title(tournament: Tournament) -> str:
    return drawable(worded(tournament.name), tr("Tournament"))


def _ties(tournament: Tournament) -> list[list[Tie]]:
    rounds = groupby(tournament.fixtures, lambda fixture: fixture.round)
    return [[_tie(tournament, fixture) for fixture in fixtures] for _, fixtures in rounds]


def _tie(tournament: Tournament, fixture: Fixture) -> Tie:
    sides = fixture.first, fixture.second
    first, second = ("" if each is None else drawn_name(tournament, each) for each in sides)
    winner = None if fixture.winner is None else sides.index(fixture.winner)
    return Tie((first, second), winner, bool(fixture.how))
