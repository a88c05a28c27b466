"""The one way that a table changes, whoever asks: lock, load, play, and save it all in one transaction."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from bot.discord.clock import now
from bot.discord.locks import Locks
from bot.presenter import Presenter
from bot.refusal import Refusal, Stale
from bot.tables.draft import Draft
from bot.tables.loaded import LoadedTable
from bot.tables.news import bookmark, lines_of, news_of
from bot.tables.presenters import Presenters
from bot.tables.recent import RecentStates
from bot.tables.sequels import lobby_after, sequel_of
from bot.text import listed, who
from games import Outcome, State
from games.drop_in import Presence
from games.facts import Message, joined, restored, stored
from games.i18n import tr
from storage import Connection, Database, moves, people, results, tables
from storage.moves import Entry, Line
from storage.tables import Seat, Status, Table

# Runs inside the transaction that ends a table. The result is None if the table was closed without one.
# It may return a fact for the final board.
Ending = Callable[[Connection, Table, results.Result | None], Awaitable[str | None]]

# Gives a time limit that something outside a table puts on it, with a sentence that says so.
Limit = Callable[[LoadedTable], Awaitable[tuple[float, str] | None]]

# Offered a seat that leaves. It may end the table in its own way, and then returns it.
Leaving = Callable[[LoadedTable, int], Awaitable[LoadedTable | None]]

# Runs before a person takes a seat in a game that is under way, and may refuse them.
Arrival = Callable[[Table, int], Awaitable[None]]

# Runs inside the transaction of every save, with the table before and after. Returns when work that it
# planned is due.
Change = Callable[[Connection, LoadedTable, LoadedTable], Awaitable[float | None]]

# Something else to commit with a table, before its endings run.
Also = Callable[[Connection], Awaitable[None]]

# Stores the work that a table has due, and returns when the first of it is.
Plan = Callable[[Connection, LoadedTable], Awaitable[float]]

STOOD_IN = Message("table.stood_in", "A player left, and {players} plays on.")
DESERTED = Message("table.deserted", "Everybody left, so it ends with no result.")
TOOK_BACK = Message("table.took_back", "↩️ {player} took back a move.")

TIDY_EVERY = 7  # saves; no undo passes a roll, so the positions before one can go, but need not at once


class Referee:
    """Every method that takes a `LoadedTable` must be called inside `hold` for that table."""

    def __init__(self, database: Database, plan: Plan, nudge: Callable[[float], None]) -> None:
        self._database = database
        self._plan, self._nudge = plan, nudge
        self._locks, self._recent = Locks(), RecentStates()
        self.presenters = Presenters()
        self.endings: list[Ending] = []
        self.changes: list[Change] = []
        self.limits: list[Limit] = []
        self.arrivals: list[Arrival] = []
        self.leavings: list[Leaving] = []
        self.new_seed: Callable[[], str] = partial(secrets.token_hex, 16)

    def present(self, *presenters: Presenter[Any]) -> None:
        self.presenters.update((presenter.name, presenter) for presenter in presenters)

    def with_game(self, table: Table, state: State[Any] | None = None) -> LoadedTable:
        return LoadedTable(table, self.presenters[table.game], state or self._recent.of(table))

    async def load(self, table_id: int, pressed_in: int | None = None) -> LoadedTable:
        """For a control, give its channel: once a backup is put back, an id may mean another game."""
        async with self._database.transaction() as connection:
            table = await tables.get(connection, table_id)
        if table is None or pressed_in not in (None, table.channel_id):
            raise Refusal(tr("That game is no longer on record. `/help` lists the ways to start another."))
        return self.with_game(table)

    async def in_channel(self, channel_id: int | None, *, or_last: bool = False) -> LoadedTable:
        """The channel's live table; with `or_last`, failing that, the last one played there."""
        async with self._database.transaction() as connection:
            table = await tables.live_in(connection, channel_id or 0)
            if table is None and or_last:
                table = await tables.last_played_in(connection, channel_id or 0)
        if table is None:
            raise Refusal(tr("There is no game in this channel. `/help` lists the ways to start one."))
        return self.with_game(table)

    async def live_in(self, channel_id: int) -> Table | None:
        async with self._database.transaction() as connection:
            return await tables.live_in(connection, channel_id)

    @asynccontextmanager
    async def hold(self, table_id: int, pressed_in: int | None = None) -> AsyncIterator[LoadedTable]:
        async with self._locks.hold(table_id):
            yield await self.load(table_id, pressed_in)

    async def open(self, table: Table, *, also: Also | None = None) -> LoadedTable:
        """Add a lobby. Raises ChannelBusy if its channel has a live game."""
        opened = replace(table, moved_at=now(), rules_version=self.presenters[table.game].game.rules_version)
        async with self._database.transaction() as connection:
            if also:
                await also(connection)
            loaded = self.with_game(await tables.add(connection, opened))
            due = await self._plan(connection, loaded)
        self._nudge(due)
        return loaded

    async def start(
        self,
        lobby: LoadedTable,
        seats: Sequence[Seat],
        options: Mapping[str, object],
        seed: str | None = None,
        *,
        also: Also | None = None,
    ) -> LoadedTable:
        """Give a seed only where several tables are to have the same dice."""
        seed = seed or self.new_seed()
        state, turn = lobby.game.first_turn(len(seats), seed, options)
        async with self._database.transaction() as connection:
            had = await people.tips_had(connection, [seat.user_id for seat in seats if seat.user_id])
        table = replace(
            lobby.table,
            seats=tuple(replace(seat, tips_had=had.get(seat.user_id or 0)) for seat in seats),
            options=options,
            rules_version=state.rules_version,
            resolved_options=lobby.game.options(options).model_dump(mode="json"),
            seed=seed,
            news=lobby.table.news + news_of(lobby.presenter, turn.events),
            moved_at=now(),
            clock_started_at=now() if lobby.game.clock(state) else None,
        )
        entry = Entry(None, "", lines_of(lobby.presenter, turn.events), dice=" ".join(turn.dice.drawn))
        return await self.save(lobby, _at(lobby, table, state), state, entry, also=also)

    async def move(
        self, table_id: int, user_id: int, decision: str | None, move: str, pressed_in: int | None = None
    ) -> LoadedTable:
        """A person's move, from a control that was made for `decision`."""
        async with self.hold(table_id, pressed_in) as loaded:
            return await self.play(loaded, mover(loaded, user_id, decision), move)

    async def play(
        self, loaded: LoadedTable, seat: int, move: str, *, also: Also | None = None
    ) -> LoadedTable:
        """Any seat's move, the clock's included. Raises IllegalMove."""
        draft = Draft(loaded)
        draft.play(seat, move)
        return await self.commit(draft, also=also)

    async def commit(self, draft: Draft, *, also: Also | None = None) -> LoadedTable:
        """Save a draft's moves, of which there must be one, in a single transaction."""
        table = _at(draft.loaded, draft.table, draft.state)
        if table.live and deserted(draft):
            table = replace(table, status=Status.CLOSED, note=stored(DESERTED()))
        saved = await self.save(draft.loaded, table, draft.state, *draft.entries, also=also)
        self._recent.note(table, draft.state)
        return saved

    async def unseat(self, loaded: LoadedTable, seats: Sequence[int], move: str) -> LoadedTable:
        """People leave, by RESIGN or TIMEOUT. Where the game allows it, the computer plays on for them."""
        table = loaded.table
        for seat, leaving in product(seats, self.leavings):
            if ended := await leaving(loaded, seat):
                return ended
        if not loaded.game.stand_in or len(table.people) <= len(seats):
            draft = Draft(loaded)
            for seat in seats:
                if not draft.state.outcome and loaded.presence(seat) is not Presence.GONE:
                    draft.play(seat, move)
            return await self.commit(draft) if draft.entries else loaded
        new_seats = [Seat(team=seat.team) if n in seats else seat for n, seat in enumerate(table.seats)]
        line = Line(stored(STOOD_IN(players=[who(seat) for seat in seats])))
        changed = replace(table, seats=tuple(new_seats), news=(*table.news, line.content), moved_at=now())
        return await self.save(loaded, changed, loaded.state, Entry(None, "", (line,)))

    async def rewind(
        self, loaded: LoadedTable, state: State[Any], first: Entry, kept: Sequence[Entry] = ()
    ) -> LoadedTable:
        """Go back to the state before a logged move, striking that and all after it from the log.

        Then the `kept` moves, which other seats made at the same time, are made again.
        """
        game, again = loaded.game, []
        for entry in kept:
            before, (state, turn) = state, game.next_turn(state, entry.seat or 0, entry.move)
            if not turn.undoable or state.outcome:
                raise Refusal(tr("That move cannot be taken back without changing somebody else's."))
            again.append((replace(entry, lines=lines_of(loaded.presenter, turn.events)), game.dump(before)))
        line = Line(stored(TOOK_BACK(player=who(first.seat or 0))))
        table = replace(
            loaded.table,
            snapshot=game.dump(state),
            news=(bookmark(range(state.seats)), line.content),
            assisted=True,
            moved_at=now(),
            clock_started_at=now() if game.clock(state) else None,
        )

        async def rewrite_log(connection: Connection) -> None:
            await moves.strike(connection, table.id, first.version)
            for entry, snapshot in again:
                await moves.add(connection, table.id, entry.version, entry, snapshot)

        return await self.save(
            loaded, table, state, Entry(None, "", (line,), undoable=True), also=rewrite_log
        )

    async def close(self, loaded: LoadedTable, note: str, *, also: Also | None = None) -> LoadedTable:
        """End a lobby or a game with no result. The note is a fact that says why."""
        return await self.save(
            loaded, replace(loaded.table, status=Status.CLOSED, note=stored(note)), also=also
        )

    async def save(
        self,
        loaded: LoadedTable,
        table: Table,
        state: State[Any] | None = None,
        entry: Entry | None = None,
        *later: Entry,
        also: Also | None = None,
    ) -> LoadedTable:
        """Commit a changed table with its log entries, result and due work, and whatever is `also`."""
        first = loaded.table.version + 1
        table = replace(table, version=first + len(later))
        async with self._database.transaction() as connection:
            if also:
                await also(connection)
            if ends := loaded.table.live and not table.live:
                table = await self._end(connection, table, state.outcome if state else None)
            saved = self.with_game(table, state)
            await tables.save(connection, loaded.table, table)
            due = await self._plan(connection, saved)
            for change in self.changes:
                due = min(due, await change(connection, loaded, saved) or due)
            if entry:
                await moves.add(connection, table.id, first, entry, _for_undo(loaded, entry))
            for version, each in enumerate(later, first + 1):
                await moves.add(connection, table.id, version, each)
            if not table.live or (entry and not entry.undoable and table.version % TIDY_EVERY == 0):
                await moves.drop_positions(connection, table.id)
            if ends and (sequel := sequel_of(saved)):  # here, so that no other game can take the channel
                await self._plan(
                    connection, self.with_game(await tables.add(connection, lobby_after(saved, sequel)))
                )
        self._nudge(due if table.live else 0)  # an ending may plan work
        return saved

    async def _end(self, connection: Connection, table: Table, outcome: Outcome | None) -> Table:
        result = _result(table, outcome) if outcome else None
        if result and outcome and not outcome.called_off:
            await results.record(connection, result)
        notes = [restored(table.note), *[await ending(connection, table, result) for ending in self.endings]]
        return replace(table, note=stored(joined(filter(None, notes), "\n")))


def _at(loaded: LoadedTable, table: Table, state: State[Any]) -> Table:
    status = Status.FINISHED if state.outcome else Status.PLAYING
    return replace(table, status=status, snapshot=loaded.game.dump(state))


def deserted(draft: Draft) -> bool:
    """Whether every person has left a game that its computer players would go on with."""
    after = LoadedTable(draft.table, draft.loaded.presenter, draft.state)
    return bool(after.drop_in) and not after.people_who_are(Presence.PLAYING, Presence.BREAK)


def require_playing(loaded: LoadedTable) -> None:
    if loaded.table.status is not Status.PLAYING:
        raise Refusal(tr("This game has not started yet.") if loaded.table.live else tr("This game is over."))


def player(loaded: LoadedTable, user_id: int) -> int:
    """The person's seat in a game that is under way, or a refusal that says why they have none."""
    require_playing(loaded)
    seat = loaded.table.seat_of(user_id)
    if loaded.drop_in and (seat is None or loaded.presence(seat) is Presence.GONE):
        raise Refusal(tr("You are not playing in this game. Press **Join** to play."))
    if seat is None:
        raise Refusal(tr("You are not playing in this game. `/help` lists the ways to start your own."))
    return seat


def mover(loaded: LoadedTable, user_id: int, decision: str | None = None) -> int:
    """As `player`, and the seat must be to move, facing the decision that the control was made for."""
    seat = player(loaded, user_id)
    if seat not in loaded.to_move:
        raise Refusal(
            loaded.named(
                tr("It is not your turn: waiting for {players}.", players=listed(map(who, loaded.to_move)))
            )
        )
    if decision not in (None, *(loaded.game.decision(loaded.state, asked) for asked in (seat, None))):
        raise Stale
    return seat


def _for_undo(loaded: LoadedTable, entry: Entry) -> str | None:
    """The position to keep with a person's move, if it can be taken back."""
    table = loaded.table
    by_person = entry.seat in range(len(table.seats)) and table.seats[entry.seat or 0].user_id is not None
    wanted = by_person and entry.undoable and not (table.origin or loaded.presenter.self_reported)
    return table.snapshot if wanted else None


def _result(table: Table, outcome: Outcome) -> results.Result:
    players = tuple(
        results.Player(
            seat.user_id,
            number in outcome.winners,
            tuple((victim.name, victim.movement) for victim in outcome.victims[number]),
        )
        for number, seat in enumerate(table.seats)
    )
    return results.Result(
        table.id, table.guild_id, table.game, stored(outcome.reason), outcome.drawn, now(), players
    )
