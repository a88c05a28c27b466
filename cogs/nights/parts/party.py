"""Party games, one after another, for everybody who is in."""

from collections.abc import Sequence
from math import ceil

from bot import Graveyard
from bot.discord.clock import EARLY, MINUTE, now
from bot.refusal import Refusal
from bot.tables.draft import Draft
from bot.tables.drop_ins import make_room
from bot.tables.loaded import LoadedTable
from bot.tables.seating import close_table, set_table
from cogs.nights import calls, facts, house_rules, store
from cogs.nights.parts import Activity
from cogs.nights.room import Room, is_party, look
from cogs.party.presenter import RULES
from cogs.tournaments.arena.endings import ORIGIN as ARENA
from cogs.tournaments.links import night_pool
from games import RESIGN, IllegalMove
from games.dice import Dice
from games.drop_in import BACK, Presence
from games.facts import stored
from games.i18n import tr
from games.party.options import FEWEST_PLAYERS, MOST_PLAYERS
from storage import tables
from storage.nights import Guest
from storage.tables import Seat, Status, Table

FIRST_GAME = "party_getaway"  # the easiest to walk in on
OTHER_GAMES = ("party_onemore", "party_limbs", "party_brains", "party_crowd")
LONG_GAME, FOR_LONG_GAME = "party_crowd", 7 * MINUTE  # which needs that much of the part
TOO_LATE = 100  # seconds before the part's end, from which no new game begins
LOOK_AGAIN = 20  # seconds, while there is no place for a table


class Parties(Activity):
    async def is_over(self, room: Room) -> bool:
        """A game that is under way is always played out."""
        night = room.night
        return not room.parties and now() + EARLY >= max(night.paused_until, night.part_ends_at - TOO_LATE)

    async def run(self, room: Room) -> float | None:
        night, free = room.night, room.free
        if now() + EARLY < night.paused_until:
            return night.paused_until
        for table in room.parties:
            free = await self._admit(room, table, free)
        if now() + EARLY >= night.part_ends_at - TOO_LATE:
            return None
        count = ceil(len(free) / MOST_PLAYERS)
        for group in (free[start::count] for start in range(count)):
            if not await self._open(room, group):
                return now() + LOOK_AGAIN
        return night.part_ends_at - TOO_LATE

    async def _admit(self, room: Room, table: Table, guests: Sequence[Guest]) -> list[Guest]:
        """Returns those for whom there is no room."""
        if not guests:
            return []
        async with self._bot.referee.hold(table.id) as loaded:
            if loaded.table.status is not Status.PLAYING:
                return list(guests)
            draft = Draft(loaded)
            left = [guest for guest in guests if not _admitted(draft, guest)]
            if draft.entries:
                await self._bot.referee.commit(draft, also=store.still_guests(room.night.id, guests))
        await calls.call(self._bot, room.night, table, [guest for guest in guests if guest not in left])
        return left

    async def _open(self, room: Room, guests: Sequence[Guest]) -> bool:
        """In the night's channel, or else in a thread. Computers stand in while too few are free."""
        night, bot = room.night, self._bot
        place: int | None = night.channel_id
        if there := await bot.referee.live_in(night.channel_id):
            if not room.has_threads and _only_passes_time(room, there):
                await close_table(bot.referee, bot.boards, there.id, facts.MADE_WAY())
                return False  # its end brings another look, with its player free
            if bot.threads.kept_in_channel.intersection(guest.user_id for guest in night.present):
                return False
            place = await bot.threads.place(night_pool(night.id), night.channel_id)
        if place is None:
            return False
        async with bot.database.transaction() as connection:
            played = await tables.games_of_night(connection, night.id)
        games = (FIRST_GAME, *Dice(night.seed).shuffled(OTHER_GAMES))
        people = Dice(f"{night.seed} {len(played)}").shuffled(guests)
        seats = [Seat(guest.user_id, guest.name, account=guest.account) for guest in people]
        short_of_time = night.part_ends_at - now() < FOR_LONG_GAME
        game = min((each for each in games if not (each == LONG_GAME and short_of_time)), key=played.count)
        table = Table(
            guild_id=night.guild_id,
            channel_id=place,
            game=game,
            options=house_rules.of_game(night, game),
            origin=room.origin,
            night_id=night.id,
            seats=(*seats, *(Seat() for _ in range(len(seats), FEWEST_PLAYERS))),
            news=(stored(RULES(game=game)),),  # it has no lobby to show them
        )
        if (
            loaded := await set_table(bot.referee, table, check=store.still_guests(night.id, guests))
        ) is None:
            return False
        await calls.call(bot, night, loaded.table, guests)
        await bot.boards.soon(loaded.table.id)
        return True


async def follow(bot: Graveyard, room: Room, user_id: int, *, playing: bool) -> None:
    """Somebody who has a seat at a party game has pressed I'm in, or Take a break."""
    for table in room.tables:
        if not is_party(table) or (seat := table.seat_of(user_id)) is None:
            continue
        async with bot.referee.hold(table.id) as loaded:
            if loaded.table.status is not Status.PLAYING:
                continue
            if not playing:
                await bot.referee.unseat(loaded, [seat], RESIGN)
            elif loaded.presence(seat) is not Presence.PLAYING:
                await _bring_back(bot, loaded, seat)


async def require_free(bot: Graveyard, table: Table, user_id: int) -> None:
    """A duel can run on into a party game, and its other player must not be left waiting."""
    if table.night_id is None or user_id not in (room := await look(bot, table.night_id)).seated:
        return
    if theirs := next((each for each in room.tables if user_id in each.people), None):
        raise Refusal(tr("Finish your game in {channel} first.", channel=f"<#{theirs.channel_id}>"))
    raise Refusal(tr("You have a game already."))


async def _bring_back(bot: Graveyard, loaded: LoadedTable, seat: int) -> None:
    make_room(draft := Draft(loaded))
    try:
        draft.play(seat, BACK)
    except IllegalMove:  # it is full, so they play in the next
        return
    await bot.referee.commit(draft)


def _only_passes_time(room: Room, table: Table) -> bool:
    """Somebody who was alone is playing the computer."""
    return table.night_id == room.night.id and table.origin.startswith(ARENA) and len(table.people) == 1


def _admitted(draft: Draft, guest: Guest) -> bool:
    if guest.user_id in draft.table.people:  # they have just joined by the game's own buttons
        return True
    make_room(draft)
    try:
        draft.admit(Seat(guest.user_id, guest.name, account=guest.account))
    except IllegalMove:
        return False
    return True
