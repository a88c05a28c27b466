"""Functions of an earlier release that have no successor of the same signature. Nothing of ours uses them."""

from bot.discord.post import Post
from bot.tables.presenters import Presenters
from cogs.madness.minigames import MINIGAMES
from cogs.tournaments import notices
from cogs.tournaments.wording import Prizes
from storage.tournaments import Tournament


def notice(tournament: Tournament, prizes: Prizes) -> Post:
    """With no bot to ask for its title, a plug-in's minigame goes by its name."""
    return notices.notice(tournament, prizes, Presenters(MINIGAMES))
