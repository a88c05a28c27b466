"""The map in words."""

from collections.abc import Iterable

from games.grid import Square
from games.hougan.mission import Horde, Mission, Squad
from games.hougan.town import Ground, label


def alt_text(mission: Mission, standing: str) -> str:
    """The figures are in shorthand, so that a crowded map still fits Discord's limit."""
    town, several = mission.town, len(mission.players) > 1
    lines = [f"{standing}. Map A1 to {label(town.grid.squares()[-1])}"]
    for seat, player in enumerate(mission.players):
        squads = [_squad(squad) for squad in mission.squads if squad.seat == seat]
        squads += [f"aircraft {label(player.aircraft)}"] if player.aircraft else []
        squads += [f"holds {_zones(player.points)}"] if player.points else []
        lines.append(f"{f'Player {seat + 1}' if several else 'Squads'}: {', '.join(squads) or 'none'}")
    lines += [
        f"To clear: {_zones(mission.objectives)}",
        f"Zombies (Regulars+Ubers): {', '.join(map(_horde, mission.hordes)) or 'none'}",
    ]
    for name, ground in (("Water", Ground.WATER), ("Cover", Ground.COVER), ("Control points", Ground.POINT)):
        lines.append(f"{name}: {_zones(town.zones(ground))}")
    return ". ".join([*lines, f"Landing: {_zones(town.landings)}."])


def _zones(zones: Iterable[Square]) -> str:
    return " ".join(map(label, zones)) or "none"


def _squad(squad: Squad) -> str:
    gear = [f"{count} {name}" for count, name in ((squad.tanks, "tank"), (squad.braces, "brace")) if count]
    return " ".join([label(squad.zone), squad.units.upper(), *gear])


def _horde(horde: Horde) -> str:
    return f"{label(horde.zone)} {horde.regulars}+{horde.ubers}"
