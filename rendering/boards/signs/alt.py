"""The board in words."""

from games.signs.cards import CARDS
from games.signs.position import HEART, TEAMS, Position
from games.signs.routes import reach


def alt_text(position: Position, standing: str) -> str:
    """What matters most comes first, as a crowded board is cut short."""
    here, streets = position.pawn.square, position.streets
    parts = [f"{standing}.", f"The Master is on {position.master}." if position.master else "No Master yet."]
    for team, name in enumerate(TEAMS):
        lacks = ", ".join(f"{count} {slot}" for slot, count in position.lacks(team).items())
        parts.append(f"{name} lack {lacks or 'nothing'}.")
    parts.append("Pawns, hearts/bullets:")
    parts += [f"{pawn.name} {pawn.square} {pawn.life / HEART:g}/{pawn.bullets}," for pawn in position.pawns]
    near = streets.steps_from([here], 6)
    zombies = sorted(
        (each for each in position.zombies if each.square in near), key=lambda each: near[each.square]
    )
    parts.append(
        f"zombies near {position.pawn.name}: {' '.join(str(each.square) for each in zombies) or 'none'}."
    )
    if squares := reach(position):
        parts.append(f"In reach: {' '.join(map(str, list(squares)[:30]))}.")
    parts += [
        f"{CARDS[loot.thing].name} lies on {loot.square}." for loot in position.loot if loot.thing in CARDS
    ]
    for laid in sorted(position.tiles, key=lambda laid: laid.centre.reach(here)):
        if stock := position.stock(laid):
            parts.append(f"{laid.tile.name} {laid.centre}: {', '.join(CARDS[card].name for card in stock)}.")
    return " ".join(parts)
