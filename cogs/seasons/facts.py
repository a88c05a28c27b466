"""What seasons store in place of sentences: default names, titles, and the notes on a game's last board."""

from collections.abc import Mapping
from datetime import date

from babel.dates import format_skeleton

from bot.text import plain
from games.facts import Computed, Message
from games.i18n import language, shown
from rendering.standings import numeral
from storage.ledger import Board


def _month(year: int, month: int) -> str:
    return format_skeleton("yMMMM", date(year, month, 1), locale=language.get())


# Somebody's own text, as a value of a fact that is shown with its markup. It is escaped as it is worded.
ESCAPED = Computed("escaped", lambda text: plain(shown(text)))

NUMBERED_NAME = Message("season.name.numbered", "Season {number}")
MONTHLY_NAME = Computed("season.name.monthly", _month)

TITLES: Mapping[str, Message] = {
    Board.VERSUS: Message("season.title.versus", "{season}: versus champion"),
    Board.SOLO: Message("season.title.solo", "{season}: solo champion"),
    Board.NIGHTS: Message("season.title.nights", "{season}: champion"),
}

SCORED: Mapping[str, Message] = {
    Board.VERSUS: Message("season.scored.versus", "Scored on the versus `/leaderboard` of {season}."),
    Board.SOLO: Message("season.scored.solo", "Scored on the solo `/leaderboard` of {season}."),
}
ASSISTED = Message("season.unscored.assisted", "No season points: a hint or an undo was used.")
TOO_EASY = Message("season.unscored.too_easy", "No season points: it was easier than the default.")
ALL_OVER_LIMIT: Mapping[str, Message] = {
    Board.VERSUS: Message(
        "season.unscored.pair_limit",
        "No season points: only {n} game a day counts between the same players.",
        "No season points: only {n} games a day count between the same players.",
    ),
    Board.SOLO: Message(
        "season.unscored.solo_limit",
        "No season points: only {n} solo win a day counts at each game.",
        "No season points: only {n} solo wins a day count at each game.",
    ),
}
SOME_OVER_LIMIT: Mapping[str, Message] = {
    Board.VERSUS: Message(
        "season.partly.pair_limit",
        "Not for everybody: only {n} game a day counts between the same players.",
        "Not for everybody: only {n} games a day count between the same players.",
    ),
    Board.SOLO: Message(
        "season.partly.solo_limit",
        "Not for everybody: only {n} solo win a day counts at each game.",
        "Not for everybody: only {n} solo wins a day count at each game.",
    ),
}
UNPLAYED_VICTIMS = Message(
    "season.partly.unplayed", "Only {n} unplayed victim counts.", "Only {n} unplayed victims count."
)
SMALL_PARTY = Message(
    "season.unscored.small_party",
    "No season points: it takes {n} person who plays most of the rounds.",
    "No season points: it takes {n} people who play most of the rounds.",
)
ALL_OVER_PARTY_LIMIT = Message(
    "season.unscored.party_limit",
    "No season points: only {n} party game a day counts for each player.",
    "No season points: only {n} party games a day count for each player.",
)
SOME_OVER_PARTY_LIMIT = Message(
    "season.partly.party_limit",
    "Not for everybody: only {n} party game a day counts for each player.",
    "Not for everybody: only {n} party games a day count for each player.",
)
GIVEN_UP_EARLY = Message(
    "season.unscored.given_up", "No season points: it was given up before the winner had made {moves} moves."
)
NONE_UNPLAYED = Message("season.partly.none_unplayed", "Victims that were not played for score nothing.")
RIVAL_LIMIT = Message(
    "season.partly.rival_limit",
    "{player} scores {points}: one opponent yields at most {most} points a week.",
)
RARE_FIND = Message(
    "season.rare", "✨ A rare find for {player}: under the mask is the {victim}! The points are the same."
)
EARNED = Message("feat.earned", "🏅 New on the `/profile` of {players}: {feats}.")

FIRST_SCORE = Message(
    "best.first", "Mission score: **{score}**, your first at these options. A quick win scores most."
)
NO_SCORE = Message("best.none", "Mission score: **0**.")
NEW_BEST = Message("best.beaten", "Mission score: **{score}**, a new best! Your last was {best}.")
NO_BEST = Message("best.stands", "Mission score: **{score}**. Your best is {best}.")
ASSISTED_SCORE = Message(
    "best.assisted", "Mission score: **{score}**. With a hint or an undo, it sets no best."
)
NUMERAL = Computed("numeral", lambda number: numeral(number))  # noqa: PLW0108 - it names the value
MET_OFTEN = Message(
    "season.partly.met_often",
    "Not on the nights board: only {n} game between the same two people counts there.",
    "Not on the nights board: only {n} games between the same two people count there.",
)
