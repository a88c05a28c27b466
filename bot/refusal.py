"""The exception that becomes a private answer."""

from games import IllegalMove, IllegalSetup


class Refusal(Exception):
    """Raise it anywhere under a command or a press. The person gets the message, and nothing changes."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The game has moved on since that was shown, so nothing changed.")


REFUSALS = (Refusal, IllegalMove, IllegalSetup)
