"""A tournament's steps that need only the database. Each runs inside its caller's transaction."""

from dataclasses import replace

from bot.schedule import now
from cogs.seasons import calendar, scoring
from games import GAMES
from games.brackets import Format, next_round
from games.scoring import LARGEST_PRIZE, PLACE_PRIZES, PRIZE_LIMIT, draw_victims, walkover_prize
from games.tiebreaks import Pairing, Standing, standings
from storage import Connection, ledger, seasons, servers
from storage.ledger import Board, Kind, Score
from storage.privacy import NOBODY
from storage.tournaments import Fixture, How, Stage, Tournament

GAME = "madness"
MOST_MISSED = 2  # matches forfeited before somebody is dropped; in a knockout the first is enough


def match_options(tournament: Tournament) -> dict[str, object]:
    knockout = tournament.format == Format.KNOCKOUT
    return {**tournament.options, "roll_call": True, "fair_seats": True, "sudden_death": knockout}


def table_of(tournament: Tournament) -> list[Standing]:
    all_meet = tournament.format == Format.ROUND_ROBIN
    return standings(len(tournament.entrants), _history(tournament), _out(tournament), head_to_head=all_meet)


def places(tournament: Tournament) -> list[Standing]:
    """The first three. A knockout's go by the round reached, and it has none unless its final was won."""
    turned_up = {
        entrant
        for fixture in tournament.fixtures
        for entrant in fixture.players
        if fixture.how == How.PLAYED
        or (fixture.how != How.BYE and (fixture.drawn or entrant == fixture.winner))
    }
    if tournament.format != Format.KNOCKOUT:
        earned = [
            row for row in table_of(tournament) if not row.out and (row.score or row.entrant in turned_up)
        ]
    elif (champion := tournament.fixtures[-1].winner) is None:
        earned = []
    else:
        table = standings(len(tournament.entrants), _history(tournament), out=())
        earned = [row for row in table if row.entrant in (champion, *turned_up)]
    return earned[: len(PLACE_PRIZES)]


async def begin(connection: Connection, tournament: Tournament) -> Tournament:
    """Close the sign-up, and seed by the season's versus points, then by who signed up first."""
    if len(tournament.entrants) < 2:
        return replace(tournament, stage=Stage.CANCELLED, note="Fewer than two people signed up.")
    season = await calendar.running(connection, tournament.guild_id)
    points = dict(await ledger.totals(connection, season.id, Board.VERSUS)) if season else {}
    seeded = sorted(tournament.entrants, key=lambda entrant: -points.get(entrant.user_id, 0))
    return replace(tournament, stage=Stage.RUNNING, entrants=tuple(seeded))


async def move_on(connection: Connection, tournament: Tournament) -> Tournament:
    """Decide what needs no play, and pair new rounds, until a match is left to play or it is all over."""
    while tournament.stage == Stage.RUNNING:
        for number, fixture in tournament.open_fixtures.items():
            present = [each for each in fixture.players if not tournament.entrants[each].out]
            if len(present) < 2:
                tournament = await walk_over(connection, tournament, number, next(iter(present), None))
        if tournament.open_fixtures:
            break
        pairs = next_round(
            Format(tournament.format), len(tournament.entrants), _history(tournament), _out(tournament)
        )
        if not pairs:
            return await _crown(connection, tournament)
        drawn = (Fixture(tournament.round + 1, *pair) for pair in pairs)
        tournament = replace(tournament, fixtures=(*tournament.fixtures, *drawn))
    return tournament


async def walk_over(
    connection: Connection, tournament: Tournament, number: int, winner: int | None, *, settled: bool = False
) -> Tournament:
    """Decide a match that was not played out. Its winner draws half of the pool."""
    players = tournament.fixtures[number].players
    how = How.SETTLED if settled else How.FORFEIT if len(players) == 2 else How.BYE
    tournament = tournament.with_fixture(number, how=how, winner=winner)
    if winner is not None:
        pool = GAMES[GAME].new(2, f"{tournament.seed} {number}", match_options(tournament)).position.pool
        reason = {How.BYE: "a bye", How.FORFEIT: "a forfeit", How.SETTLED: "a settled match"}[how]
        await _award(connection, tournament, winner, walkover_prize(len(pool)), str(number), reason)
    forfeits = [fixture for fixture in tournament.fixtures if fixture.how == How.FORFEIT]
    allowed = 1 if tournament.format == Format.KNOCKOUT else MOST_MISSED
    missed = [each for fixture in forfeits for each in fixture.players if each != fixture.winner]
    return tournament.without(*(each for each in players if missed.count(each) >= allowed))


async def _crown(connection: Connection, tournament: Tournament) -> Tournament:
    podium = places(tournament)
    for place, (row, victims) in enumerate(zip(podium, PLACE_PRIZES, strict=False), 1):
        await _award(connection, tournament, row.entrant, victims, f"place{place}", f"place {place}")
    if podium:
        champion = tournament.entrants[podium[0].entrant].user_id
        await seasons.award_title(connection, tournament.guild_id, champion, f"{tournament.name}: champion")
    return replace(tournament, stage=Stage.FINISHED)


async def _award(
    connection: Connection, tournament: Tournament, number: int, count: int, key: str, reason: str
) -> None:
    entrant, official = tournament.entrants[number], scoring.official(tournament)
    earlier = await scoring.today(connection, tournament.guild_id, [entrant.user_id], now())
    if entrant.user_id == NOBODY or (
        not official and sum(each.kind == Kind.PRIZE for each in earlier) >= PRIZE_LIMIT
    ):
        return
    victims = draw_victims(f"{tournament.seed} prize {key}", count if official else min(count, LARGEST_PRIZE))
    season = await calendar.current(connection, tournament.guild_id, tournament.channel_id)
    await servers.note_name(connection, tournament.guild_id, entrant.user_id, entrant.name, entrant.account)
    score = Score(
        season_id=season.id,
        user_id=entrant.user_id,
        board=Board.VERSUS,
        game=GAME,
        points=sum(victim.movement for victim in victims),
        source=prize_source(tournament, key),
        kind=Kind.OFFICIAL if official else Kind.PRIZE,
        reason=f"{tournament.name}: {reason}",
        victims=tuple(victim.name for victim in victims),
        at=now(),
    )
    await ledger.add(connection, score)


def prize_source(tournament: Tournament, key: object) -> str:
    """`key` is a fixture's number, or `place1` to `place3`."""
    return f"prize:{tournament.id}:{key}"


def _history(tournament: Tournament) -> list[Pairing]:
    return [
        Pairing(
            each.round,
            each.first,
            each.second,
            each.winner,
            each.drawn,
            (each.first_points, each.second_points),
        )
        for each in tournament.fixtures
        if each.how
    ]


def _out(tournament: Tournament) -> set[int]:
    return {number for number, entrant in enumerate(tournament.entrants) if entrant.out}
