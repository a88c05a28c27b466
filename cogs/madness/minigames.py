"""The presenters of our ten minigames, by name. A plug-in's is among the bot's."""

from typing import Any

from cogs.madness.brains import BrainsPresenter
from cogs.madness.dawn import DawnPresenter
from cogs.madness.deathrows import DeathrowsPresenter
from cogs.madness.duel import Duel
from cogs.madness.getaway import GetAwayPresenter
from cogs.madness.limbs import LimbsPresenter
from cogs.madness.onemore import OneMorePresenter
from cogs.madness.placings import FourRowPresenter, TeethPresenter
from cogs.madness.walking import WalkingPresenter
from cogs.madness.zombiemania import ZombiemaniaPresenter

_ALL: tuple[Duel[Any], ...] = (
    *(DeathrowsPresenter(), TeethPresenter(), BrainsPresenter(), ZombiemaniaPresenter(), OneMorePresenter()),
    *(LimbsPresenter(), FourRowPresenter(), GetAwayPresenter(), DawnPresenter(), WalkingPresenter()),
)
MINIGAMES = {presenter.name: presenter for presenter in _ALL}
