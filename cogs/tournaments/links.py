"""What ties a tournament to the arena's director, and to the night that it may be a part of."""

from bot.discord.clock import now
from games.brackets import Format
from storage import Connection, jobs
from storage.tournaments import Stage, Tournament

ARENA, NIGHT = "arena", "night"  # the jobs of their directors


def is_arena(tournament: Tournament) -> bool:
    """Whether it is an arena that has begun. Its sign-up is like any other's."""
    return tournament.format == Format.ARENA and tournament.stage != Stage.SIGN_UP


def thread_pool(tournament: Tournament) -> str:
    """For `Threads.place`. All the parts of a night share their threads."""
    return night_pool(tournament.night_id) if tournament.night_id else f"tournament:{tournament.id}"


def night_pool(night_id: int) -> str:
    return f"night:{night_id}"


async def tell_night(connection: Connection, tournament: Tournament) -> None:
    if tournament.night_id:
        await jobs.put(connection, NIGHT, tournament.night_id, now())
