"""A running night as it stands: who is in, and what is being played."""

from dataclasses import dataclass

from bot import Graveyard
from cogs.nights import store
from cogs.tournaments import attendance
from games.drop_in import DropInGame
from games.registry import GAMES
from storage import tables, tournaments
from storage.nights import Guest, Night
from storage.tables import Table
from storage.tournaments import Tournament

ORIGIN = "night:"  # of the tables that a night opens itself


@dataclass(frozen=True)
class Room:
    night: Night
    tables: list[Table]  # those that are live
    tournament: Tournament | None  # the latest
    has_threads: bool

    @property
    def kind(self) -> str:
        """Of the part that is on, as the programme has it."""
        return self.night.programme[self.night.part].kind

    @property
    def origin(self) -> str:
        return f"{ORIGIN}{self.night.id}:{self.night.part}"

    @property
    def parties(self) -> list[Table]:
        return [table for table in self.tables if is_party(table)]

    @property
    def seated(self) -> set[int]:
        """Those who have a game, even if its table is still being set."""
        seated = {person for table in self.tables for person in table.people}
        if (tournament := self.tournament) and tournament.live:
            seated.update(tournament.entrants[each].user_id for each in attendance.playing(tournament))
        return seated

    @property
    def free(self) -> list[Guest]:
        """Those who are in, and have no game."""
        seated = self.seated
        return [guest for guest in self.night.present if guest.user_id not in seated]


def is_party(table: Table) -> bool:
    return isinstance(GAMES.ours.get(table.game), DropInGame)


async def look(bot: Graveyard, night_id: int) -> Room:
    async with bot.database.transaction() as connection:
        night = await store.loaded(connection, night_id)
        live = await tables.of_night(connection, night_id)
        tournament = await tournaments.get(connection, night.tournament_id) if night.tournament_id else None
    return Room(night, live, tournament, bot.threads.possible_in(night.channel_id))
