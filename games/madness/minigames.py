"""The minigames by name: ours in the order of the author's rules, then the plug-ins'.

Plug-ins import this package, so whatever runs at import must ask only for `MINIGAMES.ours`.
"""

from typing import Any

from games.madness.brains import Brains
from games.madness.dawn import Dawn
from games.madness.deathrows import Deathrows
from games.madness.fourrow import FourRow
from games.madness.getaway import GetAway
from games.madness.limbs import Limbs
from games.madness.minigame import Minigame
from games.madness.onemore import OneMore
from games.madness.teeth import Teeth
from games.madness.walking import Walking
from games.madness.zombiemania import Zombiemania
from games.registry import GamesOfType

_OURS: tuple[Minigame[Any, Any], ...] = (
    *(Deathrows(), Teeth(), Brains(), Zombiemania(), OneMore()),
    *(Limbs(), FourRow(), GetAway(), Dawn(), Walking()),
)
MINIGAMES: GamesOfType[Minigame[Any, Any]] = GamesOfType(Minigame, _OURS)  # type: ignore[type-abstract]
