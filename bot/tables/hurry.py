"""The move clock of an event's games, in which nobody waits for a player who has wandered off.

The first time that it runs out, the computer's easy move is made. The second time, the player is out. So is
one who never makes a first move, and in a duel that game does not count.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.tables.loaded import LoadedTable
from bot.text import who
from games.facts import Message
from storage.tables import Table


class MoveClock(NamedTuple):
    first: int  # seconds
    later: int


QUICK, BRISK = "quick", "brisk"  # paces that only events give: for a minigame, and for a mission
CLOCKS = {QUICK: MoveClock(60, 30), BRISK: MoveClock(120, 60)}
MOST_LAPSES = 2

MOVED_FOR = Message(
    "table.moved_for", "⏰ {player} ran out of time, so I moved for them. The next time, they are out."
)
NEVER_BEGAN = Message("table.never_began", "{player} made no first move, so this game does not count.")


def moves_due(loaded: LoadedTable) -> dict[int, float]:
    """By when each person who is to move must do so. A race has a clock of its own."""
    table = loaded.table
    if table.pace not in CLOCKS or table.clock_started_at is not None:
        return {}
    clock = CLOCKS[table.pace]
    return {
        seat: table.moved_at + (clock.first if table.seats[seat].acted_at is None else clock.later)
        for seat in loaded.people_to_move
    }


def is_out(table: Table, seat: int) -> bool:
    """Whether running out of time now would cost the seat."""
    return table.seats[seat].acted_at is None or table.seats[seat].lapses + 1 >= MOST_LAPSES


def with_lapse(table: Table, seat: int) -> Table:
    lapses = MOST_LAPSES if is_out(table, seat) else table.seats[seat].lapses + 1
    seats = list(table.seats)
    seats[seat] = replace(seats[seat], lapses=lapses)
    return replace(table, seats=tuple(seats))


def absentees(table: Table) -> list[int]:
    """The seats that were lost on this clock."""
    return [seat for seat, occupant in enumerate(table.seats) if occupant.lapses >= MOST_LAPSES]


def never_began(seats: list[int]) -> str:
    return NEVER_BEGAN(player=[who(seat) for seat in seats])
