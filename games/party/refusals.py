"""Why a move in a party game is refused."""

from games.facts import Message

FULL = Message("party.full", "The room is full: it holds {most} players. Try again when somebody leaves.")
TOO_MANY_SEATS = Message("party.too_many_seats", "{most} people have joined this game. Join the next one.")
PLAYING_ALREADY = Message("party.playing_already", "You are playing already.")
NOTHING_TO_CHANGE = Message("party.nothing_to_change", "You have no choice to change in this round.")
BETWEEN_ROUNDS = Message("party.between_rounds", "The next round has not begun yet.")
ROUND_BEGUN = Message("party.round_begun", "The round has begun already.")

NO_SUCH_CALL = Message("party.getaway.unreadable", "Call higher, lower or same.")
IMPOSSIBLE_CALL = Message("party.getaway.impossible", "Two dice cannot roll that. Make another call.")
SUM_TRIED = Message("party.limbs.tried", "You have tried that sum already. It cost you nothing this time.")
GUESS_TRIED = Message("party.brains.tried", "You have guessed that already. It cost you no guess this time.")
