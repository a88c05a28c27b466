"""The exception that becomes a private answer."""

from games import IllegalMove, IllegalSetup
from games.i18n import tr


class Refusal(Exception):
    """Raise it anywhere under a command or a press. The person gets the message, and nothing changes."""


class Stale(Refusal):
    """The control was made for a position that has passed."""

    def __init__(self) -> None:
        super().__init__(tr("The game has moved on since that was shown, so nothing changed."))


class Missed(Refusal):
    """A press came too late for its round. The answer soon removes itself, as the next round is on."""


REFUSALS = (Refusal, IllegalMove, IllegalSetup)
