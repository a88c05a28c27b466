"""Seasons' names, boards and titles, in the current language."""

from bot.text import plain
from games.facts import Stored, worded
from games.i18n import TranslatedDict, mark, tr
from rendering.names import drawable
from storage.ledger import Board
from storage.seasons import Season

RATING = "rating"  # a board that belongs to no season
BOARDS: TranslatedDict[str] = TranslatedDict(
    {
        # Translators: the leaderboard of games between people.
        Board.VERSUS: mark("Versus"),
        # Translators: the leaderboard of wins against the zombies or the computer.
        Board.SOLO: mark("Solo"),
        # Translators: the leaderboard of official game nights and tournaments.
        Board.NIGHTS: mark("Nights"),
        RATING: mark("Rating"),
    }
)


def escaped(text: Stored) -> str:
    """A stored name, title or reason, for a message. Any of them may hold what somebody typed."""
    return plain(worded(text))


def drawn_name(season: Season) -> str:
    return drawable(worded(season.name), tr("Season {number}", number=season.number))


def title_given(board: str, people: str) -> str:
    if board == Board.NIGHTS:
        return tr("👑 The champion's title goes to {players}.", players=people)
    if board == Board.VERSUS:
        return tr("👑 The versus title goes to {players}.", players=people)
    return tr("👑 The solo title goes to {players}.", players=people)


def title_taken(board: str, people: str) -> str:
    if board == Board.NIGHTS:
        return tr("The champion's title is taken from {players}.", players=people)
    if board == Board.VERSUS:
        return tr("The versus title is taken from {players}.", players=people)
    return tr("The solo title is taken from {players}.", players=people)
