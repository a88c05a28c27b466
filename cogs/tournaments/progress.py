"""A tournament's steps that need only the database. Each runs inside its caller's transaction."""

from dataclasses import replace

from bot.discord.clock import MINUTE, now
from bot.tables.presets import MATCH
from cogs.seasons import achievements, calendar, ratings, scoring
from cogs.seasons.prizes import Prize, at_face_value
from cogs.seasons.prizes import award as award_prize
from cogs.tournaments import facts
from games import GAMES
from games.brackets import Format, next_round, rounds_for
from games.facts import Fact, restored, stored
from games.feats import Feat
from games.madness.minigames import MINIGAMES
from games.scoring import PLACE_PRIZES, walkover_prize
from games.tiebreaks import Pairing, Standing, standings
from storage import Connection, ledger, seasons
from storage.ledger import Board, Score
from storage.privacy import NOBODY
from storage.standings import totals
from storage.tournaments import DecidedBy, Fixture, Stage, Tournament

MOST_MISSED = 2  # matches forfeited before somebody who has come is dropped
NO_SHOW = 5 * MINUTE  # or a third of the round, if that is longer
INTERVAL = 1  # minutes after each round of a tournament that had a check-in, unless its host chose otherwise
# Editions of a tournament's message, beside the rounds' numbers.
OVER, LAST_CALL, PAUSED, RESUMABLE = -1, -2, -3, -4


def match_options(tournament: Tournament) -> dict[str, object]:
    knockout = tournament.format == Format.KNOCKOUT
    return {**tournament.options, "roll_call": True, "fair_seats": True, "sudden_death": knockout}


def minigames_in_a_match(tournament: Tournament) -> int:
    count: int = tournament.options["count"]
    return min(count, len(tournament.options["games"] or MINIGAMES.ours))


def uninstalled(tournament: Tournament) -> list[str]:
    """The minigames that its host chose, and whose plug-ins have gone since. The dice pick only ours."""
    return [name for name in tournament.options["games"] if name not in MINIGAMES]


def roll_call(tournament: Tournament) -> float:
    """The seconds that players have to say that they are there."""
    seconds = tournament.round_minutes * MINUTE
    return min(seconds, max(NO_SHOW, seconds / 3))


def rounds(tournament: Tournament) -> int:
    if tournament.format == Format.SWISS and tournament.rounds is not None:
        return max(tournament.rounds, tournament.round)
    return rounds_for(Format(tournament.format), len(tournament.entrants))


def more_rounds(tournament: Tournament) -> bool:
    """Whether a round is still to be paired."""
    return tournament.live and tournament.last_call_ends is None and tournament.round < rounds(tournament)


def with_rounds_fixed(tournament: Tournament) -> Tournament:
    """So that late entries do not lengthen a Swiss."""
    return replace(tournament, rounds=rounds(tournament)) if tournament.format == Format.SWISS else tournament


def interval(tournament: Tournament) -> float:
    """The seconds between a round's last result and what follows, in which that result can be corrected."""
    if tournament.interval_minutes is not None:
        return tournament.interval_minutes * MINUTE
    return INTERVAL * MINUTE if tournament.check_in_at else 0


def standings_of(tournament: Tournament) -> list[Standing]:
    return _standings(tournament, _out(tournament))


def places(tournament: Tournament) -> list[Standing]:
    """The first three of those who came. A knockout's go by the round reached, and need a champion."""
    entrants = tournament.entrants
    if tournament.format != Format.KNOCKOUT:
        ranked = [row for row in standings_of(tournament) if not row.out]
    elif (champion := tournament.fixtures[-1].winner) is None or not entrants[champion].came:
        ranked = []
    else:
        ranked = [row for row in _standings(tournament, out=set()) if not entrants[row.entrant].removed]
    return [row for row in ranked if _took_part(tournament, row.entrant)][: len(PLACE_PRIZES)]


def unheard(tournament: Tournament) -> list[int]:
    """Those who have won without playing, and have yet to show that they are there."""
    winners = {fixture.winner for fixture in tournament.fixtures}
    return [n for n, each in enumerate(tournament.entrants) if n in winners and not (each.came or each.out)]


def has_more_to_play(tournament: Tournament, entrant: int) -> bool:
    own = [fixture for fixture in tournament.fixtures if entrant in fixture.players]
    if tournament.stage == Stage.SIGN_UP or tournament.format == Format.ARENA or (own and not own[-1].how):
        return True
    beaten = tournament.format == Format.KNOCKOUT and own and own[-1].winner != entrant
    return not beaten and more_rounds(tournament)


def may_come_back(tournament: Tournament, entrant: int) -> bool:
    """Somebody who was only late loses the matches that they missed, and no more."""
    late = not tournament.entrants[entrant].came and tournament.format != Format.KNOCKOUT
    return more_rounds(tournament) and late and not tournament.entrants[entrant].removed


def withdrawn(tournament: Tournament, entrant: int) -> Tournament:
    """Off the list during the sign-up, and out after it."""
    if tournament.stage == Stage.SIGN_UP:
        entrants = tournament.entrants
        return replace(tournament, entrants=entrants[:entrant] + entrants[entrant + 1 :])
    return tournament.without(entrant)


def cancelled(tournament: Tournament, why: Fact) -> Tournament:
    return replace(tournament, stage=Stage.CANCELLED, note=stored(why))


async def begin(connection: Connection, tournament: Tournament) -> Tournament:
    """Close the sign-up. Seeds go by rating, then by the season's versus points, then by who came first."""
    if len(tournament.entrants) < 2:
        return cancelled(tournament, facts.TOO_FEW())
    season = await calendar.running(connection, tournament.guild_id)
    points = dict(await totals(connection, season.id, Board.VERSUS)) if season else {}
    rated = await ratings.of_people(
        connection, tournament.guild_id, [each.user_id for each in tournament.entrants]
    )
    seeded = sorted(
        tournament.entrants, key=lambda each: (-rated[each.user_id], -points.get(each.user_id, 0))
    )
    return with_rounds_fixed(replace(tournament, stage=Stage.RUNNING, entrants=tuple(seeded)))


async def move_on(
    connection: Connection, tournament: Tournament, *, interval_over: bool = False
) -> Tournament:
    """Decide what needs no play, and pair new rounds, until something is left to wait for or it is over."""
    while tournament.stage == Stage.RUNNING and not tournament.paused:
        for number, fixture in tournament.open_fixtures.items():
            present = [each for each in fixture.players if not tournament.entrants[each].out]
            if len(present) < 2 and fixture.table_id is None:
                tournament = await walk_over(connection, tournament, number, next(iter(present), None))
        if tournament.open_fixtures:
            break
        if not interval_over and _has_interval(tournament):
            return replace(tournament, interval_ends=tournament.interval_ends or now() + interval(tournament))
        tournament, interval_over = replace(tournament, interval_ends=None), False
        if drawn := _next_round(tournament):
            entrants = tuple(replace(each, seeking=False) for each in tournament.entrants)
            tournament = replace(
                with_rounds_fixed(tournament), entrants=entrants, fixtures=(*tournament.fixtures, *drawn)
            )
        elif unheard(tournament):  # nobody is taken for absent without a roll call
            return replace(
                tournament, last_call_ends=tournament.last_call_ends or now() + roll_call(tournament)
            )
        else:
            return await _crown(connection, tournament)
    return tournament


async def walk_over(
    connection: Connection, tournament: Tournament, number: int, winner: int | None, *, settled: bool = False
) -> Tournament:
    """Decide a match that never began. Its winner draws half of the pool, once they have come."""
    players = tournament.fixtures[number].players
    if settled:
        how = DecidedBy.SETTLED
    elif len(players) == 2:
        how = DecidedBy.FORFEIT
    else:
        how = DecidedBy.BYE
    tournament = tournament.with_fixture(number, how=how, winner=winner)
    if winner is not None and tournament.entrants[winner].came:
        await _award_walkover(connection, tournament, number, winner)
    elif winner is not None and tournament.entrants[winner].checked_in:
        tournament = await arrive(connection, tournament, winner)
    if how is not DecidedBy.FORFEIT:
        return tournament
    return tournament.without(*(n for n in players if n != winner and _missed_too_many(tournament, n)))


async def arrive(
    connection: Connection, tournament: Tournament, *entrants: int, played: int | None = None
) -> Tournament:
    """They are there, and draw for what they won while nobody knew. The match `played` pays by itself."""
    for entrant in entrants:
        if not tournament.entrants[entrant].came:
            tournament = tournament.with_entrant(entrant, came=True)
            for number, fixture in enumerate(tournament.fixtures):
                if fixture.winner == entrant and fixture.how in facts.WALKOVERS and number != played:
                    await _award_walkover(connection, tournament, number, entrant)
    return tournament


async def correct(
    connection: Connection, tournament: Tournament, number: int, winner: int | None, *, drawn: bool
) -> Tournament:
    """Change a decided match's result. What it has paid stays paid, and it pays only if it never has."""
    before = tournament.fixtures[number]
    tournament = tournament.with_fixture(number, how=DecidedBy.SETTLED, winner=winner, drawn=drawn)
    vouched_for = [each for each in before.players if drawn or each == winner]
    for each in vouched_for:
        entrant = tournament.entrants[each]
        if before.how == DecidedBy.FORFEIT and not entrant.removed and entrant.user_id != NOBODY:
            tournament = tournament.with_entrant(each, out=False)  # the forfeit may have put them out
    tournament = await arrive(connection, tournament, *vouched_for, played=number)
    if winner is not None and not (before.first_points or before.second_points):
        await _award_walkover(connection, tournament, number, winner)
    return tournament


async def prizes(connection: Connection, tournament: Tournament) -> dict[str, Score]:
    """By source."""
    paid = await ledger.from_sources(connection, prize_source(tournament, ""))
    return {source: at_face_value(prize) for source, prize in paid.items()}


def prize_source(tournament: Tournament, key: object) -> str:
    """`key` is a fixture's number, or `place1` to `place3`."""
    return f"prize:{tournament.id}:{key}"


def _has_interval(tournament: Tournament) -> bool:
    """A round in which nobody had an opponent has no result to correct."""
    met = any(each.round == tournament.round and each.how != DecidedBy.BYE for each in tournament.fixtures)
    return met and interval(tournament) > 0 and tournament.last_call_ends is None


def _next_round(tournament: Tournament) -> list[Fixture]:
    style, unpaired = Format(tournament.format), _out(tournament)
    if style is Format.SWISS:
        unpaired |= {number for number, entrant in enumerate(tournament.entrants) if entrant.resting}
    pairs = next_round(style, len(tournament.entrants), _history(tournament), unpaired, rounds(tournament))
    return [Fixture(tournament.round + 1, *pair) for pair in pairs]


def _standings(tournament: Tournament, out: set[int]) -> list[Standing]:
    if tournament.rules_version < 2:
        rounds_over = None
    elif tournament.format == Format.KNOCKOUT:  # being knocked out is not missing a round
        rounds_over = 0
    else:
        rounds_over = tournament.round - 1 if tournament.open_fixtures else tournament.round
    all_meet = tournament.format == Format.ROUND_ROBIN
    return standings(
        len(tournament.entrants), _history(tournament), out, head_to_head=all_meet, rounds_over=rounds_over
    )


def _took_part(tournament: Tournament, entrant: int) -> bool:
    """Saying "I'm here" for a bye is not enough for somebody who then missed every match."""
    if not any(entrant in each.players for each in tournament.fixtures):
        return False
    own = [each for each in tournament.fixtures if entrant in each.players and each.how != DecidedBy.BYE]
    missed = [each for each in own if each.how == DecidedBy.FORFEIT and each.winner != entrant]
    return tournament.entrants[entrant].came and not (own and missed == own)


def _missed_too_many(tournament: Tournament, entrant: int) -> bool:
    if tournament.format == Format.KNOCKOUT or not tournament.entrants[entrant].came:
        return True
    own = (fixture for fixture in tournament.fixtures if entrant in fixture.players)
    return (
        sum(fixture.how == DecidedBy.FORFEIT and fixture.winner != entrant for fixture in own) >= MOST_MISSED
    )


async def _crown(connection: Connection, tournament: Tournament) -> Tournament:
    podium, name = places(tournament), restored(tournament.name)
    for place, (row, victims) in enumerate(zip(podium, PLACE_PRIZES, strict=False), 1):
        reason = facts.PLACED(tournament=name, place=place)
        await award(connection, tournament, row.entrant, victims, f"place{place}", reason)
    if podium:
        await honour(connection, tournament, podium[0].entrant)
    return replace(tournament, stage=Stage.FINISHED)


async def honour(connection: Connection, tournament: Tournament, winner: int) -> None:
    """A part of a night has no champion."""
    champion = tournament.entrants[winner].user_id
    if champion == NOBODY or tournament.night_id:
        return
    title = stored(facts.TITLE(tournament=restored(tournament.name)))
    await seasons.award_title(connection, tournament.guild_id, champion, title)
    if scoring.official(tournament):
        await achievements.grant(connection, tournament.guild_id, champion, Feat.CUP_WINNER)


async def _award_walkover(connection: Connection, tournament: Tournament, number: int, winner: int) -> None:
    if uninstalled(tournament):  # no match can be set up, but each minigame has a victim
        pool = minigames_in_a_match(tournament)
    else:
        pool = len(
            GAMES[MATCH].new(2, f"{tournament.seed} {number}", match_options(tournament)).position.pool
        )
    reason = facts.WALKOVERS[tournament.fixtures[number].how](tournament=restored(tournament.name))
    await award(connection, tournament, winner, walkover_prize(pool), str(number), reason)


async def award(
    connection: Connection,
    tournament: Tournament,
    number: int,
    count: int,
    key: str,
    reason: Fact,
    *,
    on_nights_board: bool = True,
) -> Score | None:
    """An entrant draws that many victims, unless the prize with that key has been paid."""
    entrant = tournament.entrants[number]
    if entrant.user_id == NOBODY or prize_source(tournament, key) in await prizes(connection, tournament):
        return None
    prize = Prize(
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id,
        night_id=tournament.night_id,
        official=scoring.official(tournament),
        game=MATCH,
        source=prize_source(tournament, key),
        seed=f"{tournament.seed} prize {key}",  # untranslated
        reason=reason,
        count=count,
        tournament_id=tournament.id,
        on_nights_board=on_nights_board,
    )
    return await award_prize(connection, prize, entrant.user_id, entrant.name, entrant.account)


def _history(tournament: Tournament) -> list[Pairing]:
    return [
        Pairing(
            each.round,
            each.first,
            each.second,
            each.winner,
            each.drawn,
            (each.first_points, each.second_points),
            forfeited=each.how == DecidedBy.FORFEIT,
        )
        for each in tournament.fixtures
        if each.how
    ]


def _out(tournament: Tournament) -> set[int]:
    return {number for number, entrant in enumerate(tournament.entrants) if entrant.out}
