"""What tournaments store in place of sentences: their notes, prizes' reasons and tables' notes."""

from collections.abc import Mapping

from games.facts import Message
from storage.tournaments import DecidedBy

DEFAULT_NAME = Message("tournament.name", "Graveyard Cup")
TITLE = Message("tournament.title", "{tournament}: champion")

# Why a prize was given.
PLACED = Message("tournament.prize.place", "{tournament}: place {place}")
WALKOVERS: Mapping[str, Message] = {
    DecidedBy.BYE: Message("tournament.prize.bye", "{tournament}: a bye"),
    DecidedBy.FORFEIT: Message("tournament.prize.forfeit", "{tournament}: a forfeit"),
    DecidedBy.SETTLED: Message("tournament.prize.settled", "{tournament}: a settled match"),
}

# Why a tournament was cancelled.
TOO_FEW = Message("tournament.cancelled.too_few", "Fewer than two people signed up.")
TOO_FEW_CAME = Message("tournament.cancelled.too_few_came", "Fewer than two people checked in.")
NEVER_STARTED = Message("tournament.cancelled.never_started", "Nobody started it within a day.")
CHANNEL_DELETED = Message("tournament.cancelled.channel_deleted", "Its channel was deleted.")
CALLED_OFF = Message("tournament.cancelled.by_host", "The host called it off.")

# Why it is paused.
UNINSTALLED = Message(
    "tournament.paused.uninstalled",
    "⚠️ This tournament needs the minigame {games}, which is not installed on this bot any more. "
    "It waits for the bot's operator to install it again, and nothing is lost meanwhile.",
    "⚠️ This tournament needs the minigames {games}, which are not installed on this bot any more. "
    "It waits for the bot's operator to install them again, and nothing is lost meanwhile.",
)
REINSTALLED = Message(
    "tournament.paused.reinstalled",
    "Every minigame is installed again. When play goes on, each match has a fresh clock.",
)

# On a match's last board.
UNREADABLE = Message("tournament.match.unreadable", "This match could not be played on.")
CANCELLED = Message("tournament.match.cancelled", "The tournament was cancelled.")
CALLED_AGAIN = Message("tournament.match.called_again", "The match will be called again.")
SETTLED_AS_DRAW = Message("tournament.match.settled_draw", "The host settled this match as a draw.")
SETTLED_AS_LOSS = Message("tournament.match.settled_loss", "The host settled this match: both lose.")
SETTLED_AS_WIN = Message("tournament.match.settled_win", "🏆 The host settled this match: {player} wins.")
BOTH_FORFEIT = Message("tournament.match.both_forfeit", "Both players forfeit.")
WON_BY_FORFEIT = Message("tournament.match.forfeit", "🏆 {player} wins by forfeit.")
PRIZE = Message(
    "tournament.match.prize",
    "The prize is the {victims}: {n} point.",
    "The prize is the {victims}: {n} points.",
)
EARLIER_PRIZE = Message(
    "tournament.match.earlier_prize",
    "For an earlier round, {player} takes the {victims}: {n} point.",
    "For an earlier round, {player} takes the {victims}: {n} points.",
)
PRIZE_WAITS = Message(
    "tournament.match.prize_waits", "For the prize, press **I'm here** on the tournament's message."
)
NO_PRIZE = Message("tournament.match.no_prize", "There is no prize: today's limit is reached.")
OUT = Message("tournament.match.out", "{player} is out of the tournament.")

# What comes after a match.
PODIUM_BELOW = Message("tournament.next.podium_below", "The podium follows below.")
MORE_BELOW = Message("tournament.next.more_below", "The tournament goes on below.")
PODIUM_LATER = Message(
    "tournament.next.podium_later", "When the round's other matches are over, {channel} shows the podium."
)
MORE_LATER = Message(
    "tournament.next.more_later", "When the round's other matches are over, {channel} shows what comes next."
)
PODIUM_THERE = Message("tournament.next.podium_there", "See {channel} for the podium.")
MORE_THERE = Message("tournament.next.more_there", "See {channel} for what comes next.")
PLAY_MEANWHILE = Message("tournament.next.meanwhile", "Until then, press **Play while you wait** there.")

# On the last board of a game that was played while waiting.
GAVE_WAY = Message("tournament.waiting.gave_way", "The next round is called, so this game ends here.")
WAIT_OVER = Message("tournament.waiting.over", "The tournament is over, so this game ends here.")
NO_PLACE = Message("tournament.waiting.no_place", "I cannot post in this thread, so this game is off.")
