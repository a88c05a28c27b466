"""Cutting text to a length."""


def clipped(text: str, length: int) -> str:
    """At most that many characters, the last of which is an ellipsis if any were cut.

    >>> clipped("Graveyard", 6)
    'Grave…'
    """
    return text if len(text) <= length else text[: length - 1] + "…"
