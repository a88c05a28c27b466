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
            lines.append(tr("**{team}** have their set.", team=tr(name)))
        lines += [*map(_whereabouts, position.team(team)), ""]
    if left := all_of(dict.fromkeys(map(wording.find, position.reserve))):
        lines.append("-# " + tr("Still to be found by searching: {items}.", items=left))
    else:
        lines.append("-# " + tr("Still to be found by searching: nothing."))
    return Screen("\n".join(lines), focus=WHOLE_MAP)


def _whereabouts(pawn: Pawn) -> str:
    line = "- " + tr(
        "{pawn} ({player}) on {square}", pawn=pawn.name, player=who(pawn.seat), square=pawn.square
    )
    return f"{line}: {', '.join(map(wording.card_name, pawn.table))}" if pawn.table else line
