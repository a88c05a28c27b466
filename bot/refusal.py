"""The exception that becomes a private answer."""

from games import IllegalMove, IllegalSetup
from games.i18n import tr


class Refusal(Exception):
    """Raise it anywhere under a command or a press. The person gets the message, and nothing changes."""


class Stale(Refusal):
    """The control was made for a position that has passed."""

    def __init__(self) -> None:
        super().__init__(tr("The game has moved on since that was shown, so nothing changed."))


class Fleeting(Refusal):
    """A refusal whose answer soon removes itself, so that it buries no board in a timed round."""


REFUSALS = (Refusal, IllegalMove, IllegalSetup)
