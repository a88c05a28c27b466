"""Which module sets the scene for which game. Mob rule has a layout of its own, in `crowd`."""

from games import View
from games.party.brains import Vault
from games.party.getaway import Chase
from games.party.limbs import Sprint
from games.party.onemore import Dig
from games.party.position import Position
from rendering.boards.party import brains, getaway, limbs, onemore
from rendering.boards.party.scene import Scene


def scene_of(view: View[Position]) -> Scene:
    position, ended = view.position, view.outcome is not None
    match position:
        case Chase():
            return getaway.scene(position, ended)
        case Dig():
            return onemore.scene(position, ended)
        case Sprint():
            return limbs.scene(position, ended)
        case Vault():
            return brains.scene(position, ended)
    raise TypeError(type(position))
