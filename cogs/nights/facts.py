"""What nights store in place of sentences."""

from games.facts import Message

DEFAULT_NAME = Message("night.name", "Game night")

# Why a night is off.
CANCELLED = Message("night.off.cancelled", "The host has called this night off.")
SKIPPED = Message("night.off.skipped", "The host is skipping this night.")
MISSED = Message("night.off.missed", "I could not hold this night at its time. I am sorry.")
LAPSED = Message(
    "night.off.lapsed", "Too few came this time, so I have closed the night. Thank you for looking in."
)
NO_PODIUM = Message("night.off.no_podium", "The night is over. Nobody scored, so there is no podium.")
CHANNEL_DELETED = Message("night.off.channel_deleted", "Its channel was deleted.")

# On a table.
PART_SKIPPED = Message("night.table.skipped", "This game was cut short, so it does not count.")
MADE_WAY = Message("night.table.made_way", "Others have come, so this game makes way for one with everybody.")
MISSION_TIME_UP = Message("night.table.mission_time_up", "Time is up. See {channel} for how the teams did.")
MISSION_OVER = Message("night.table.mission_over", "See {channel} for what comes next.")
PARTY_GOES_ON = Message("night.table.party_goes_on", "Stay here for what comes next.")

BACK_FROM_BREAK = Message(
    "night.table.back_from_break",
    "If you are on a break, press **I'm in** on the night's message to play on.",
)

MISSION_PRIZE = Message("night.prize.mission", "{night}: place {place} in the mission")
MISSION_WON = Message(
    "night.mission.won", "{medal} {channel} won in {n} round.", "{medal} {channel} won in {n} rounds."
)
MISSION_LOST = Message(
    "night.mission.lost", "{medal} {channel} cleared {n} lair.", "{medal} {channel} cleared {n} lairs."
)
