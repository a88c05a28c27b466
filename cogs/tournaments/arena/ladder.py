"""An arena's standings, which follow from its fixtures."""

from dataclasses import dataclass

from storage.tournaments import DecidedBy, Tournament


@dataclass
class Record:
    entrant: int
    points: int = 0
    wins: int = 0
    games: int = 0
    streak: int = 0  # of wins against people
    starts: int = 0  # the games that they started, less those in which they went second
    last_opponent: int | None = None
    last_game: str = ""
    last_place: int | None = None
    last_table: int | None = None
    playing: bool = False


def records(arena: Tournament) -> list[Record]:
    """By entrant. A game against the computer neither adds to a streak nor ends one."""
    found = [Record(number) for number in range(len(arena.entrants))]
    for fixture in arena.fixtures:
        sides = (
            (fixture.first, fixture.second, fixture.first_points, 1),
            (fixture.second, fixture.first, fixture.second_points, -1),
        )
        for own, other, points, start in sides:
            if own is None:
                continue
            record = found[own]
            record.playing = not fixture.how
            if fixture.how:
                record.last_opponent, record.last_game = other, fixture.game
                record.last_place, record.last_table = fixture.channel_id, fixture.table_id
            if fixture.how == DecidedBy.PLAYED:
                record.points += points
                record.games += 1
                record.starts += start
                record.wins += fixture.winner == own
                if other is not None:
                    record.streak = record.streak + 1 if fixture.winner == own else 0
    return found


def standings(arena: Tournament) -> list[Record]:
    """By points, then wins, then the fewer games, then who entered first."""
    return sorted(records(arena), key=lambda each: (-each.points, -each.wins, each.games, each.entrant))


def places(arena: Tournament) -> list[Record]:
    """The first three. Somebody who left early keeps their place."""
    return [record for record in standings(arena) if record.points][:3]
