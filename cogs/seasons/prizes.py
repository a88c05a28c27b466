"""Victims that are drawn as a prize, and not won at a table."""

from dataclasses import dataclass, replace

from bot.discord.clock import now
from cogs.seasons import calendar, scoring
from games.facts import Fact, stored
from games.scoring import LARGEST_PRIZE, PRIZE_LIMIT, draw_victims
from games.victims import worth
from storage import Connection, ledger, nights, servers
from storage.ledger import Board, Kind, Score
from storage.nights import Guest


@dataclass(frozen=True, slots=True, kw_only=True)
class Prize:
    guild_id: int
    channel_id: int
    night_id: int | None
    official: bool
    game: str
    source: str  # a person has at most one prize from it
    seed: str
    reason: Fact
    count: int  # of victims
    tournament_id: int | None = None
    on_nights_board: bool = True  # if it is official


async def award(connection: Connection, prize: Prize, user_id: int, name: str, account: str) -> Score | None:
    """Returns it `at_face_value`, or None if the person has had all the prizes that a day allows."""
    earlier = await scoring.today(connection, prize.guild_id, [user_id], now())
    if not prize.official and sum(each.kind == Kind.PRIZE for each in earlier) >= PRIZE_LIMIT:
        return None
    victims = draw_victims(prize.seed, prize.count if prize.official else min(prize.count, LARGEST_PRIZE))
    season = await calendar.current(connection, prize.guild_id, prize.channel_id)
    await servers.note_name(connection, prize.guild_id, user_id, name, account)
    score = Score(
        season_id=season.id,
        user_id=user_id,
        board=Board.VERSUS,
        game=prize.game,
        points=sum(victim.movement for victim in victims) if prize.official else 0,
        source=prize.source,
        kind=Kind.OFFICIAL if prize.official else Kind.PRIZE,
        reason=stored(prize.reason),
        victims=tuple(victim.name for victim in victims),
        at=now(),
        night_id=prize.night_id,
        event=ledger.event_of(prize.night_id, prize.tournament_id)
        if prize.official and prize.on_nights_board
        else "",
    )
    await ledger.add(connection, score)
    score = at_face_value(score)
    if prize.night_id:
        await nights.add_points(
            connection, prize.night_id, Guest(user_id, name, account, points=score.points)
        )
    return score


def at_face_value(prize: Score) -> Score:
    """What it is worth in its own night or tournament. The season counts only an official event's."""
    return replace(prize, points=worth(prize.victims))
