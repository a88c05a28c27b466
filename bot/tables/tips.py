"""Guiding a newcomer: a screen shows one tip, which counts as read once they press one of its controls."""

from collections.abc import Iterable
from dataclasses import replace

from bot.controls import Screen, Tip
from bot.tables.loaded import LoadedTable

NO_TIPS = (
    "no-tips"  # the route of a tip's button, whose id `no-tips:<table>:<code>` says which tip is on show
)


def tip_for(loaded: LoadedTable, screen: Screen, seats: Iterable[int]) -> Tip | None:
    """The tip that most of these seats have yet to have, so that an idle team-mate holds up nobody's."""
    guided = list(seats)
    wanted = {tip: sum(is_new(loaded, seat, tip.code) for seat in guided) for tip in screen.tips}
    return max(wanted, key=wanted.__getitem__) if any(wanted.values()) else None


def is_new(loaded: LoadedTable, seat: int, code: str) -> bool:
    """A game's name stands for all of its tips, for those who played it before there were any."""
    had = loaded.table.seats[seat].tips_had
    return had is not None and code not in had and code.partition(".")[0] not in had


def having_had(loaded: LoadedTable, user_id: int, code: str) -> LoadedTable:
    """As the table would load, now that this person has had that tip."""
    seats = tuple(
        replace(seat, tips_had=(*(seat.tips_had or ()), code)) if seat.user_id == user_id else seat
        for seat in loaded.table.seats
    )
    return LoadedTable(replace(loaded.table, seats=seats), loaded.presenter, loaded.state)


def on_show(custom_ids: Iterable[str]) -> str | None:
    """The code of the tip on a message with these controls."""
    return next((each.split(":", 2)[2] for each in custom_ids if each.startswith(f"{NO_TIPS}:")), None)
