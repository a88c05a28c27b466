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
CHANNEL_DELETED = Message("night.off.channel_deleted", "Its channel was deleted.")

# On a table.
PART_SKIPPED = Message("night.table.skipped", "The host has moved the night on, so this game does not count.")
MISSION_TIME_UP = Message("night.table.mission_time_up", "Time is up. See {channel} for how the teams did.")
MISSION_OVER = Message("night.table.mission_over", "See {channel} for what comes next.")
PARTY_GOES_ON = Message(
    "night.table.party_goes_on", "The night goes on in a moment. Stay here, or I will call you."
)

MISSION_PRIZE = Message("night.prize.mission", "{night}: place {place} in the mission")
MISSION_WON = Message(
    "night.mission.won", "{medal} {channel} won in {n} round.", "{medal} {channel} won in {n} rounds."
)
MISSION_LOST = Message(
    "night.mission.lost", "{medal} {channel} cleared {n} lair.", "{medal} {channel} cleared {n} lairs."
)
