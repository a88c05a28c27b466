"""Moves that have been made on a held table and not yet saved. The referee commits them together."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.discord.clock import now
from bot.tables.hurry import CLOCKS
from bot.tables.loaded import LoadedTable
from bot.tables.news import lines_of, news_of
from games import Event, State
from games.drop_in import JOIN
from games.facts import Stored
from storage.moves import Entry
from storage.tables import Seat

MOST_NEWS = 60  # lines
SHARED_NEWS = 6  # lines that are kept while several people move at once


class Draft:
    """`table` has all that the moves change, but for its snapshot and status."""

    def __init__(self, loaded: LoadedTable) -> None:
        self.loaded, self.table, self.state = loaded, loaded.table, loaded.state
        self.entries: list[Entry] = []
        self.events: list[Event] = []

    def play(self, seat: int, move: str) -> None:
        """Any seat's move, the clock's included. Raises IllegalMove, and then changes nothing."""
        game, presenter, before = self.loaded.game, self.loaded.presenter, self.state
        state, turn = game.next_turn(before, seat, move)
        # Private steps of a choice that all make at once do not restart the turn's clock.
        stalled = all(ask(state) == ask(before) for ask in (game.to_move, partial(game.decision, seat=None)))
        clock, moment = game.clock(state), now()
        started = self.table.clock_started_at if clock == game.clock(before) else now()
        self.table = replace(
            self.table,
            news=self._news(seat, state, news_of(presenter, turn.events))[-MOST_NEWS:],
            moved_at=self.table.moved_at if stalled and self.table.pace not in CLOCKS else moment,
            seats=self._seats_after(seat, moment),
            clock_started_at=started if clock else None,
        )
        self.state = state
        self.events += turn.events
        lines = lines_of(presenter, turn.events)
        self.entries.append(Entry(seat, move, lines, turn.undoable, " ".join(turn.dice.drawn)))

    def admit(self, occupant: Seat) -> int:
        """Add a seat to a `DropInGame`, and return its number."""
        seat = self.state.seats
        self.play(seat, JOIN)
        self.table = replace(self.table, seats=(*self.table.seats, occupant))
        return seat

    def _seats_after(self, seat: int, moment: float) -> tuple[Seat, ...]:
        """A move clock needs to know who has moved at all, and a turn notice who has just done so."""
        seats, pace = list(self.table.seats), self.table.pace
        by_person = seat in range(len(seats)) and seats[seat].user_id is not None
        if by_person and (pace == "relaxed" or (pace in CLOCKS and seats[seat].acted_at is None)):
            seats[seat] = replace(seats[seat], acted_at=moment)
        return tuple(seats)

    def _news(self, seat: int, after: State[Any], fresh: tuple[Stored, ...]) -> tuple[Stored, ...]:
        """A person's move replaces the news, unless others are still making the same decision."""
        game, seats, news = self.loaded.game, self.table.seats, self.table.news
        same_decision = game.decision(after, None) == game.decision(self.state, None)
        if self.loaded.drop_in:
            return news + fresh if same_decision else fresh
        if self.entries or seat not in range(len(seats)) or seats[seat].user_id is None:
            return news + fresh
        if fresh and same_decision and len(seats) > 1:
            return (news + fresh)[-max(SHARED_NEWS, len(fresh)) :]
        return fresh or news
