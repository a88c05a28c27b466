"""What an arena stores in place of sentences: the notes on its boards, and its prizes' reasons."""

from games.facts import Message

STREAK_PRIZE = Message(
    "arena.prize.streak", "{tournament}: {n} win in a row", "{tournament}: {n} wins in a row"
)

ON_A_STREAK = Message(
    "arena.note.streak",
    "🔥 {n} win in a row: {player} also takes the {victims} ({points}).",
    "🔥 {n} wins in a row: {player} also takes the {victims} ({points}).",
)
HALF_POINTS = Message("arena.note.half", "Against the computer it counts half: {points}.")
ON_A_BREAK = Message("arena.note.break", "☕ {player} is on a break.")
STAY = Message("arena.note.stay", "I will call you for your next game. Standings: {channel}")
ONE_STAYS = Message("arena.note.one_stays", "I will call {player} for another game.")
NIGHT_GOES_ON = Message("arena.note.night", "The night is in {channel}.")
ARENA_OVER = Message("arena.note.over", "The arena is over. Its podium will be in {channel}.")
PLAYS_NEXT = Message("arena.note.next", "➡️ {player} plays next in {channel}.")
OUT_OF_TIME = Message("arena.closed.out_of_time", "Time is up, so this game does not count.")
UNREACHABLE = Message("arena.closed.unreachable", "I could not post this game, so it does not count.")
CALLED_OFF = Message("arena.closed.called_off", "The arena was called off, so this game does not count.")
