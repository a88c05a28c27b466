"""The minigames' presenters, by name."""

from typing import Any

from cogs.madness.brains import BrainsPresenter
from cogs.madness.deathrows import DeathrowsPresenter
from cogs.madness.duel import Duel

_PRESENTERS: tuple[Duel[Any], ...] = (DeathrowsPresenter(), BrainsPresenter())
MINIGAMES = {presenter.name: presenter for presenter in _PRESENTERS}
