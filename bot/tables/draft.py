"""Moves that have been made on a held table and not yet saved. The referee commits them together."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.discord.clock import now
from bot.tables.hurry import CLOCKS
from bot.tables.loaded import LoadedTable
from bot.tables.news import News, bookmark, lines_of, news_of, unread
from games import Event, State
from games.drop_in import JOIN
from storage.moves import Entry
from storage.tables import Seat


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
            news=self._news(seat, state, news_of(presenter, turn.events)),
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

    def _news(self, seat: int, after: State[Any], fresh: News) -> News:
        """A person's move that is news, or ends their turn, moves their bookmark.

        If it settles a shared decision, it moves the others' too.
        """
        game, news = self.loaded.game, self.table.news
        same_decision = game.decision(after, None) == game.decision(self.state, None)
        if self.loaded.drop_in:
            return unread(news + fresh if same_decision else (bookmark(()), *fresh), ())
        people = {number for number, each in enumerate(self.table.seats) if each.user_id is not None}
        acted = people & ({seat} if same_decision else {seat, *game.to_move(self.state)})
        passed_on = game.to_move(self.state) == (seat,) and seat not in game.to_move(after)
        if (fresh or passed_on) and seat in people and not self.entries:
            news = (*news, bookmark(acted))
        return unread(news + fresh, people)
