"""The board's first button. It goes by rules of thumb and looks no move ahead, as Hint does."""

from typing import NamedTuple

from bot.controls import Button
from cogs.hougan import shortcuts
from cogs.hougan.screens import cards, marching, shooting
from cogs.hougan.screens.offers import Offers
from cogs.hougan.screens.shooting import Shot
from games.hougan.house import Card
from games.hougan.moves import Recruit, Tank
from games.hougan.position import Squad


class Lead(NamedTuple):
    button: Button
    card: Card | None = None  # that it plays


def likeliest(offers: Offers, squads: list[Squad], shots: list[Shot]) -> Lead | None:
    """The first that applies: storm, advance, equip, fire, dash, brace. With none, the turn is done."""
    position, dash = offers.position, Card.DASH if offers.dashing else None
    if storm := marching.storm_button(offers, squads):
        return Lead(storm, dash)
    advance = marching.advance_button(offers, squads)
    if advance and not dash:
        return Lead(advance)
    if tanks := offers.of(Tank):
        tank = min(tanks, key=lambda tank: marching.rank(position, position.squad_at[tank.zone]))
        return Lead(cards.tank_button(offers, tank), Card.TANK)
    if recruits := offers.of(Recruit):
        recruit = min(recruits, key=lambda recruit: (-len(recruit.units), position.to_go(recruit.zone)))
        return Lead(cards.recruit_button(offers, recruit), Card.RECRUIT)
    if shots:
        shot = max(shots, key=_worth)
        return Lead(shooting.shot_button(shot), shot.cards[-1] if shot.cards else None)
    if advance:
        return Lead(advance, dash)
    if brace := shortcuts.brace(position):
        return Lead(cards.brace_button(brace), Card.BRACE)
    return None


def _worth(shot: Shot) -> tuple[bool, float]:
    return shot.at_guards, shot.fight.odds(shot.horde).average
