"""What a try at the daily mission stores in place of sentences."""

from games.facts import Computed, Message
from games.i18n import tr
from games.twists import TWISTS


def _twist(twist: str) -> str:
    return tr("**The twist, {twist}:** {about}", twist=tr(TWISTS[twist].name), about=tr(TWISTS[twist].about))


TWIST = Computed("daily.twist", _twist)
WON = Message("daily.won", "🏆 {n} turn, {losses} lost", "🏆 {n} turns, {losses} lost")
LOST = Message("daily.lost", "💀 {percent}% of the way")
PLACED = Message("daily.placed", "**{result}:** number {place} of {count} so far.")
STREAK = Message("daily.streak", "🔥 {n} day in a row.", "🔥 {n} days in a row.")
TOO_LATE = Message(
    "daily.too_late", "The day had closed, so this is not ranked. It still counts for your streak."
)
LEFT_UNFINISHED = Message(
    "daily.left_unfinished", "The day closed with this mission unfinished. `/daily` has the next."
)
