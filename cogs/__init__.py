"""Slash commands, controls and wording. The bot loads each module or package here as an extension."""
