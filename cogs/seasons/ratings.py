"""Rating a game between people, and looking ratings up."""

from collections.abc import Collection
from statistics import fmean

from bot.tables.loaded import LoadedTable
from cogs.seasons.scoring import opposed
from games import ratings as rules
from games.feats import GIANT, HOT_STREAK, Feat
from games.i18n import tr
from games.ratings import PROVISIONAL_FOR, Skill
from rendering.standings import numeral
from storage import Connection, ratings
from storage.ratings import Rated
from storage.results import Result

UNRATED = Rated(*Skill(), games=0, run=0)


async def rate(connection: Connection, loaded: LoadedTable, result: Result) -> list[tuple[int, Feat]]:
    """Returns the achievements that it shows, by seat. Computer players count for nothing on either side."""
    people = {seat: occupant.user_id for seat, occupant in enumerate(loaded.table.seats) if occupant.user_id}
    sides = sorted({tuple(n for n in people if not opposed(loaded, seat, n)) for seat in people})
    known = await ratings.of_people(connection, result.guild_id or 0, people.values())
    before = {seat: known.get(person, UNRATED) for seat, person in people.items()}
    won = [result.players[side[0]].won for side in sides]
    if not (any(won) or result.drawn):  # it was stopped, or the zombies won
        return []
    skills = rules.after([[Skill(before[n].mu, before[n].sigma) for n in side] for side in sides], won)
    after = {
        seat: Rated(*skill, before[seat].games + 1, before[seat].run + 1 if result.players[seat].won else 0)
        for side, theirs in zip(sides, skills, strict=True)
        for seat, skill in zip(side, theirs, strict=True)
    }
    await ratings.save(connection, result.guild_id or 0, {people[seat]: each for seat, each in after.items()})
    beaten = [each for seat, each in before.items() if not result.players[seat].won]
    return [(seat, feat) for seat in people if after[seat].run for feat in _feats(before[seat], beaten)]


async def of_people(connection: Connection, guild_id: int, people: Collection[int]) -> dict[int, int]:
    """As they are shown. Somebody who has played no rated game has a newcomer's."""
    known = await ratings.of_people(connection, guild_id, people)
    return {person: rules.shown(known.get(person, UNRATED).mu) for person in people}


async def board(connection: Connection, guild_id: int) -> list[tuple[int, int]]:
    """Those that are no longer provisional, best first."""
    return [(who, rules.shown(mu)) for who, mu in await ratings.skills(connection, guild_id, PROVISIONAL_FOR)]


def in_figures(rated: Rated) -> str:
    figure = numeral(rules.shown(rated.mu))
    # Translators: a rating that is still provisional.
    return figure if rated.games >= PROVISIONAL_FOR else tr("{rating}?", rating=figure)


def _feats(winner: Rated, beaten: Collection[Rated]) -> list[Feat]:
    feats = [Feat.FIRST_BLOOD]
    if winner.run + 1 >= HOT_STREAK:
        feats.append(Feat.HOT_STREAK)
    known = beaten and all(each.games >= PROVISIONAL_FOR for each in beaten)
    if known and rules.shown(fmean(each.mu for each in beaten)) - rules.shown(winner.mu) >= GIANT:
        feats.append(Feat.GIANT_KILLER)
    return feats
