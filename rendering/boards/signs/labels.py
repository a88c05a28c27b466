"""Short words for the picture."""

from games.i18n import tr, trc
from games.signs.position import SWAT
from games.signs.tiles import TILES


def pawn_title(number: int) -> str:
    """In full, where the map has room only for S1 or C1."""
    place, team = divmod(number, 2)
    return tr("SWAT {number}", number=place + 1) if team == SWAT else tr("Cultist {number}", number=place + 1)


def facing_name(turns: int) -> str:
    """Where a tile's bottom side points after so many quarter turns."""
    names = trc("facing", "South"), trc("facing", "West"), trc("facing", "North"), trc("facing", "East")
    return names[turns]


def short_name(kind: str) -> str:
    """For a place whose whole name would not fit over its roof."""
    names = {
        "surplus": trc("short for Army Surplus", "Army"),
        "drugs": trc("short for Drug Store", "Drug"),
        "gas": trc("short for Gas Station", "Gas"),
        "skates": trc("short for Skate Shop", "Skate"),
        "hardware": trc("short for Hardware Store", "Hardware"),
        "toys": trc("short for Toy Store", "Toy"),
        "fire": trc("short for Fire Station", "Fire"),
        "police": trc("short for Police Station", "Police"),
        "sports": trc("short for Sporting Goods", "Sporting"),
        "garden": trc("short for Lawn & Garden", "Lawn"),
        "gate": trc("short for Front Gate", "Front"),
        "door": trc("short for Front Door", "Front"),
        "mess": trc("short for Mess Hall", "Mess"),
        "lab": trc("short for Top Secret Lab", "Top"),
        "motors": trc("short for Motor Pool", "Motor"),
        "pets": trc("short for Pet Store", "Pet"),
        "music": trc("short for Music Store", "Music"),
        "games": trc("short for Game Store", "Game"),
        "costumes": trc("short for Costume Shop", "Costume"),
        "food": trc("short for Food Court", "Food"),
        "department": trc("short for Department Store", "Department"),
        "burnt": trc("short for Burnt Cabin", "Burnt"),
        "ranger": trc("short for Ranger Post", "Ranger"),
        "cemetery": trc("short for Pet Cemetery", "Pet"),
        "cars": trc("short for Abandoned Cars", "Abandoned"),
    }
    return names.get(kind) or tr(TILES[kind].name)
