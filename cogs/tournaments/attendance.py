"""Who is there to be paired: the check-in, late entries, breaks, and who waits for the next round."""

from dataclasses import replace

import discord

from bot.discord.clock import EARLY, MINUTE, now
from bot.refusal import Refusal
from cogs.tournaments import facts, progress
from games.brackets import MOST_ENTRANTS, Format
from games.i18n import tr
from storage import Connection
from storage.tournaments import Entrant, Stage, Tournament

CHECK_IN_TIME = 10 * MINUTE
SHORTEST_CHECK_IN = 3 * MINUTE  # from the ping; the start waits for it


def check_in_opens(tournament: Tournament) -> float | None:
    """None if it has no check-in. A paused sign-up has none, as nobody can tell when play will begin."""
    has_one = tournament.stage == Stage.SIGN_UP and tournament.rules_version >= 2 and not tournament.paused
    return tournament.starts_at - CHECK_IN_TIME if has_one and tournament.starts_at else None


def check_in_is_open(tournament: Tournament) -> bool:
    opens = check_in_opens(tournament)
    return opens is not None and (opens <= now() + EARLY or tournament.check_in_at is not None)


def awaited(tournament: Tournament) -> list[int]:
    """Those who have signed up, and still have to check in."""
    if check_in_opens(tournament) is None:
        return []
    return [number for number, entrant in enumerate(tournament.entrants) if not entrant.checked_in]


async def begin(connection: Connection, tournament: Tournament) -> Tournament:
    """As `progress.begin`, without those who did not check in. In an arena they are on a break instead."""
    absent = awaited(tournament)
    if tournament.format == Format.ARENA:
        for number in absent:
            tournament = tournament.with_entrant(number, resting=True)
    elif absent:
        present = tuple(entrant for entrant in tournament.entrants if entrant.checked_in)
        if len(present) < 2:
            return progress.cancelled(tournament, facts.TOO_FEW_CAME())
        tournament = replace(tournament, entrants=present)
    return await progress.begin(connection, tournament)


def takes_entries(tournament: Tournament) -> bool:
    """Whether people may come and go between its rounds. A night's hub sees to that for its own."""
    own_swiss = tournament.format == Format.SWISS and not tournament.night_id
    return own_swiss and tournament.stage == Stage.RUNNING and progress.more_rounds(tournament)


def require_entries(tournament: Tournament) -> None:
    if takes_entries(tournament):
        return
    if not tournament.live:
        raise Refusal(tr("This tournament is over."))
    require_own_field(tournament)
    if tournament.format == Format.ARENA:
        raise Refusal(tr("The arena has begun. Anybody may press **I'm in** on its message."))
    if tournament.format == Format.SWISS:
        raise Refusal(tr("The last round has been paired."))
    raise Refusal(tr("The tournament has begun, and only a Swiss takes late entries."))


def require_own_field(tournament: Tournament) -> None:
    if tournament.night_id:
        raise Refusal(tr("This is part of a game night. Its hub has **I'm in** and **Take a break**."))


def entered(tournament: Tournament, user: discord.User | discord.Member) -> Tournament:
    """With that person in, whether they are new, checking in, or back from a break or from being out."""
    running = tournament.stage == Stage.RUNNING
    if running:
        tournament = progress.with_rounds_fixed(tournament)
    if (number := tournament.entrant_of(user.id)) is None:
        if (number := len(tournament.entrants)) >= MOST_ENTRANTS:
            raise Refusal(tr("All {most} places are taken.", most=MOST_ENTRANTS))
        newcomer = Entrant(user.id, user.display_name, user.name)
        tournament = replace(tournament, entrants=(*tournament.entrants, newcomer))
    if not running and not check_in_is_open(tournament):
        return tournament
    return tournament.with_entrant(number, checked_in=True, resting=False, out=False, removed=False)


def to_be_paired(tournament: Tournament) -> list[int]:
    return [n for n, entrant in enumerate(tournament.entrants) if not (entrant.out or entrant.resting)]


def playing(tournament: Tournament) -> set[int]:
    """Those with a match that has no result yet."""
    return {each for fixture in tournament.open_fixtures.values() for each in fixture.players}


def waiting(tournament: Tournament) -> list[int]:
    """Those who have no match while a round goes on, or between two."""
    if tournament.stage != Stage.RUNNING or tournament.format == Format.ARENA or tournament.paused:
        return []
    if not (tournament.open_fixtures or tournament.interval_ends):
        return []
    busy = playing(tournament)
    return [n for n, entrant in enumerate(tournament.entrants) if n not in busy and not entrant.out]
