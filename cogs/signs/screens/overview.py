"""The private panel with the whole map, and who has what."""

from bot.controls import Screen
from bot.text import who
from cogs.signs import wording
from games.i18n import all_of, tr
from games.signs.position import TEAMS, Pawn, Position
from rendering.boards.signs.paint import WHOLE_MAP


def overview(position: Position) -> Screen:
    lines = []
    for team, name in enumerate(TEAMS):
        if lacking := position.lacks(team):
            lines.append(tr("**{team}** need {items}.", team=tr(name), items=wording.wants(lacking)))
        else:
            lines.append(tr("**{team}** have all their items.", team=tr(name)))
        lines += [*map(_whereabouts, position.team(team)), ""]
    sites = {wording.find(card) for laid in position.tiles for card in position.stock(laid)}
    if sites:
        lines.append(
            "-# " + tr("Searching the marked buildings can get you {items}.", items=all_of(sorted(sites)))
        )
    else:
        lines.append("-# " + tr("No building on the map has an item to search for just now."))
    return Screen("\n".join(lines), focus=WHOLE_MAP)


def _whereabouts(pawn: Pawn) -> str:
    told = {"pawn": wording.pawn_title(pawn.number), "player": who(pawn.seat), "square": pawn.square}
    if pawn.table:
        return "- " + tr(
            "{pawn} ({player}) on {square} carries {items}", items=wording.things(pawn.table), **told
        )
    return "- " + tr("{pawn} ({player}) on {square}", **told)
