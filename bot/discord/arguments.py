"""Slash-command options that every start command words the same way."""

# untranslated: descriptions are read from the command tree

from typing import Literal

from discord.app_commands import Range

Pace = Literal["normal", "relaxed"]

PACE = "normal: 10 minutes for a turn. relaxed: 3 days"
LEVEL = "How well the computer plays (normal)"
PRESET = "Options that this server has saved with /preset save. Your other options change them"

Preset = Range[str, 1, 100]
