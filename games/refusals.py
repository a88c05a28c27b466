"""The refusals that every game shares. Each variant lists its own in a module of this name."""

from games.facts import Message

GAME_OVER = Message("game.over", "This game is over.")
NOT_YOUR_TURN = Message("game.not_your_turn", "It is not your turn.")
MOVE_TOO_LONG = Message("game.move_too_long", "A move can be at most {most} characters long.")
NO_SUCH_SQUARE = Message("game.no_such_square", "Name a square from a1 to {last}.")
CANNOT_STOP_EARLY = Message("game.cannot_stop_early", "This game cannot be stopped early.")

NO_SUCH_RULES = Message("setup.no_such_rules", "This release has no version {version} of these rules.")
WRONG_SEATS = Message("setup.wrong_seats", "This game takes {allowed} players, not {seats}.")
SEATS_OUT_OF_RANGE = Message(
    "setup.seats_out_of_range", "This game takes {fewest} to {most} players, not {seats}."
)
BAD_OPTION = Message("setup.bad_option", "Option {option}: {reason}.")
BAD_OPTIONS = Message("setup.bad_options", "{reason}.")

# Why an option's value is refused, by the type of pydantic's error. The places are that error's context.
BAD_VALUES = {
    "greater_than_equal": Message("option.too_small", "Input should be greater than or equal to {ge}"),
    "less_than_equal": Message("option.too_large", "Input should be less than or equal to {le}"),
    "literal_error": Message("option.not_a_choice", "Input should be {expected}"),
    "extra_forbidden": Message("option.unknown", "Extra inputs are not permitted"),
}
