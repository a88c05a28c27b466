"""Why a move or a set-up is refused."""

from games.facts import Message

# Translators: {verbs} is a list of words that players type, which stay in English.
NOT_NOW = Message("signs.not_now", "That cannot be done now. The choices are: {verbs}.")
# Translators: {moves} is a list of moves as players type them, which stay in English.
NOT_ON_OFFER = Message("signs.not_on_offer", "That is not on offer. Try: {moves}.")

NO_FARTHER = Message("signs.no_farther", "You cannot move any farther this turn.")
NOWHERE_TO_STAND = Message("signs.nowhere_to_stand", "There is nowhere to stand on {square}.")
ALREADY_THERE = Message("signs.already_there", "You are on {square} already.")
MASTERS_SQUARE = Message("signs.masters_square", "You may pass the Master's square, but not stop on it.")
MUST_GET_AWAY = Message("signs.must_get_away", "You must get away from the Master first.")
DOORS_BOLTED = Message("signs.doors_bolted", "The doors are bolted against you this turn.")
OUT_OF_REACH = Message(
    "signs.out_of_reach",
    "{square} is out of reach: it is {n} square away. The marks on the map show where you can go.",
    "{square} is out of reach: it is {n} squares away. The marks on the map show where you can go.",
)

UNEQUAL_TEAMS = Message(
    "signs.unequal_teams", "Option crew: the teams must be equal, and every seat must play for just one."
)
