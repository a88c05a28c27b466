"""The map in words."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from games import View
from games.grid import Square
from games.hougan.house import ASSAULT, CARD_NAMES, ENGINEER, SUPPORT
from games.hougan.position import Horde, Position, Squad
from games.hougan.town import Ground, Town, label
from games.i18n import tr, trc, trn


def standing(view: View[Position]) -> str:
    """It heads the picture too."""
    position = view.position
    if view.outcome:
        return tr("The Hougan is taken") if view.outcome.winners else tr("Mission failed")
    if len(position.players) > 1:
        return tr("Turn {turn}, player {number}", turn=position.round, number=position.seat + 1)
    return tr("Turn {turn}", turn=position.round)


def hand(position: Position) -> str:
    """That of the player to move. It stands under the map too."""
    held = Counter(tr(CARD_NAMES[card]) for card in position.player.hand)
    names = [f"{name} ×{count}" if count > 1 else name for name, count in held.items()]
    return tr("Cards: {cards}", cards=_or_none(", ".join(names)))


def initials(units: str) -> str:
    return "".join(map(_initial, units))


def _initial(unit: str) -> str:
    if unit == ASSAULT:
        return trc("initial of Assault", "A")
    if unit == ENGINEER:
        return trc("initial of Engineer", "E")
    return trc("initial of Support", "S") if unit == SUPPORT else trc("initial of Recon", "R")


def alt_text(view: View[Position]) -> str:
    """The figures are in shorthand, so that a crowded map still fits Discord's limit."""
    position, town = view.position, view.position.town
    corner = Square(town.grid.columns - 1, town.grid.rows - 1)
    sentences = [
        tr("{standing}. Map A1 to {zone}.", standing=standing(view), zone=label(corner)),
        *(_forces(position, seat) for seat in range(len(position.players))),
        *([] if view.outcome else [f"{hand(position)}."]),
        tr("To clear: {zones}.", zones=_zones(position.objectives)),
        tr("Zombies (plain+tough): {hordes}.", hordes=_or_none(", ".join(map(_horde, position.hordes)))),
        tr("Water: {zones}.", zones=_or_none(_lying(town, Ground.WATER))),
        tr("Cover: {zones}.", zones=_or_none(_lying(town, Ground.COVER))),
        tr("Flags: {zones}.", zones=_or_none(_lying(town, Ground.POINT))),
        tr("Landing: {zones}.", zones=_zones(town.landings)),
    ]
    return " ".join(sentences)


def _forces(position: Position, seat: int) -> str:
    player = position.players[seat]
    items = [_squad(squad) for squad in position.squads if squad.seat == seat]
    if player.aircraft:
        items.append(tr("aircraft {zone}", zone=label(player.aircraft)))
    if player.points:
        # Translators: the flags that a player holds.
        items.append(tr("holds {zones}", zones=_zones(player.points)))
    forces = _or_none(", ".join(items))
    if len(position.players) > 1:
        return tr("Player {number}: {forces}.", number=seat + 1, forces=forces)
    return tr("Squads: {forces}.", forces=forces)


def _squad(squad: Squad) -> str:
    items = [label(squad.zone), initials(squad.units)]
    if squad.tanks:
        items.append(trn("{n} tank", "{n} tanks", squad.tanks))
    if squad.braces:
        # Translators: Brace cards that are armed on a squad.
        items.append(trn("{n} brace", "{n} braces", squad.braces))
    return " ".join(items)


def _horde(horde: Horde) -> str:
    return f"{label(horde.zone)} {horde.regulars}+{horde.ubers}"


def _zones(zones: Iterable[Square]) -> str:
    return _or_none(" ".join(map(label, zones)))


@lru_cache(maxsize=192)
def _lying(town: Town, ground: Ground) -> str:
    return " ".join(map(label, town.zones(ground)))


def _or_none(items: str) -> str:
    return items or trc("an empty list", "none")
