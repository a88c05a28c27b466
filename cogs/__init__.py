"""Slash commands, controls and wording. The bot loads each module or package here as an extension."""

import graveyard_old_names  # noqa: F401
