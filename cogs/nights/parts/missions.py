"""Team missions: the room is dealt into teams, and each plays the same Hougan mission."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot import Graveyard
from bot.discord.clock import EARLY, MINUTE, now
from bot.tables.hurry import BRISK
from bot.tables.loaded import LoadedTable
from bot.tables.seating import close_table, set_table
from cogs.nights import calls, facts, house_rules, store
from cogs.nights.parts import Activity
from cogs.nights.parts.duels import Duels
from cogs.nights.room import Room
from cogs.seasons.prizes import Prize, award
from cogs.tournaments.links import night_pool
from games import GAMES
from games.dice import Dice, seal
from games.facts import Fact, joined, restored
from games.hougan.ranking import rank
from games.scoring import PLACE_PRIZES
from storage import Connection, ledger, tables
from storage.nights import Guest, Night
from storage.tables import Seat, Table

GAME = "hougan"
LARGEST_TEAM = GAMES[GAME].seats[-1]
TOO_LATE = 5 * MINUTE  # before the part's end, from which no team is dealt
LOOK_AGAIN = 20  # seconds, while there is no place for a team
SEALED_FOR = 60 * MINUTE  # past the part, which the host may extend
MEDALS = "🥇🥈🥉"


class Missions(Activity):
    def __init__(self, bot: Graveyard, duels: Duels) -> None:
        super().__init__(bot)
        self._duels = duels

    async def is_over(self, room: Room) -> bool:
        if now() + EARLY >= room.night.part_ends_at:
            return True
        out = any(table.origin == room.origin for table in room.tables)
        return room.night.part_begun and not out and not await self._to_deal(room)

    async def run(self, room: Room) -> float | None:
        """Latecomers make a team of their own. Those whose mission is over play duels until the rest are."""
        night = room.night
        if not (guests := await self._to_deal(room)):
            return await self._duels.run(room) if room.has_threads else night.part_ends_at
        async with store.editing(self._bot, night.id, then=None) as edit:
            edit.night = replace(edit.night, part_begun=True)
        teams = ceil(len(guests) / LARGEST_TEAM)
        for start in range(teams):
            if not await self._send(room, guests[start::teams]):
                return now() + LOOK_AGAIN
        return now()

    async def close(self, room: Room) -> str:
        """The first three teams draw victims, if there was another team to beat."""
        night = room.night
        why = facts.MISSION_TIME_UP(channel=f"<#{night.channel_id}>")
        for table in (table for table in room.tables if table.origin == room.origin):
            await close_table(self._bot.referee, self._bot.boards, table.id, why)
        async with self._bot.database.transaction() as connection:
            every = await tables.of_night(connection, night.id, room.origin)
            teams = [self._bot.referee.with_game(table) for table in every if _took_part(table)]
            order = sorted(rank(team.state) for team in teams)
            lines = []
            for team in sorted(teams, key=lambda team: rank(team.state)):
                if (place := order.index(rank(team.state)) + 1) <= len(PLACE_PRIZES):
                    lines.append(_line(team, place))
                    if len(teams) > 1:
                        await _pay(connection, night, team.table, place)
        return joined(lines, "\n")

    async def _to_deal(self, room: Room) -> Sequence[Guest]:
        """Those who are free, and have not seen this mission."""
        night = room.night
        if now() >= night.part_ends_at - TOO_LATE:
            return []
        async with self._bot.database.transaction() as connection:
            every = await tables.of_night(connection, night.id, room.origin)
        seen = {person for table in every if table.message_id for person in table.people}
        return Dice(f"{night.seed} {night.part}").shuffled(
            each for each in room.free if each.user_id not in seen and each.left_mission != night.part
        )

    async def _send(self, room: Room, team: Sequence[Guest]) -> bool:
        night, bot = room.night, self._bot
        place = None
        if not bot.threads.kept_in_channel.intersection(guest.user_id for guest in team):
            place = await bot.threads.place(night_pool(night.id), night.channel_id)
        table = Table(
            guild_id=night.guild_id,
            channel_id=place or night.channel_id,
            game=GAME,
            options=house_rules.of_game(night, GAME),
            origin=room.origin,
            night_id=night.id,
            pace=BRISK,
            sealed_until=night.part_ends_at + SEALED_FOR,
            seats=tuple(Seat(guest.user_id, guest.name, account=guest.account) for guest in team),
        )
        if await bot.referee.live_in(table.channel_id):
            return False
        check = store.still_guests(night.id, team)
        if (loaded := await set_table(bot.referee, table, seed_of(night), check=check)) is None:
            return False
        await calls.call(bot, night, loaded.table, team)
        await bot.boards.soon(loaded.table.id)
        return True


def seed_of(night: Night) -> str:
    """It tells nothing of the night's own seed."""
    return seal(f"{night.seed} mission {night.part}")[:32]  # untranslated


def _took_part(table: Table) -> bool:
    return bool(table.snapshot) and any(seat.user_id and seat.acted_at for seat in table.seats)


def _line(team: LoadedTable, place: int) -> Fact:
    position, where = (
        team.state.position,
        {"medal": MEDALS[place - 1], "channel": f"<#{team.table.channel_id}>"},
    )
    if team.state.outcome and team.state.outcome.winners:
        return facts.MISSION_WON(n=position.round, **where)
    return facts.MISSION_LOST(n=len(position.cleared), **where)


async def _pay(connection: Connection, night: Night, table: Table, place: int) -> None:
    source = f"prize:mission{table.id}:"
    paid = await ledger.from_sources(connection, source)
    for number, seat in enumerate(table.seats):
        if seat.user_id and seat.acted_at and f"{source}{number}" not in paid:
            prize = Prize(
                guild_id=night.guild_id,
                channel_id=night.channel_id,
                night_id=night.id,
                official=night.by_host,
                game=GAME,
                source=f"{source}{number}",
                seed=f"{night.seed} {source}{number}",
                reason=facts.MISSION_PRIZE(night=restored(night.name), place=place),
                count=PLACE_PRIZES[place - 1],
            )
            await award(connection, prize, seat.user_id, seat.name, seat.account)
