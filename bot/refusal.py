"""The exception that becomes a private answer."""


class Refusal(Exception):
    """Raise it anywhere under a command or a press. The person gets the message, and nothing changes."""
