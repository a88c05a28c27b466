"""Slash-command options that every start command words the same way."""

# untranslated: descriptions are read from the command tree

from typing import Literal

Pace = Literal["normal", "relaxed"]

PACE = "normal: 10 minutes for a turn. relaxed: 3 days"
LEVEL = "How well the computer plays (normal)"
