"""The words for units, zombies, cards, dice and orders."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.text import counted, listed
from games.grid import Square
from games.hougan.combat import Fight, Pool, Roll
from games.hougan.house import CLASSES, Card
from games.hougan.moves.cards import Discard, Play, PlayOnSquad, Recruit
from games.hougan.moves.marching import Casualties, Detach, End, Fire, Fly, Move, Order, Strike
from games.hougan.position import Horde, Mission
from games.hougan.town import label


class Face(NamedTuple):
    emoji: str
    effect: str


CARDS = {
    Card.RECRUIT: Face("🪖", "2 units join at your landing zone or a point you hold"),
    Card.AIM: Face("🎯", "Upgrades all the dice of your next shot"),
    Card.BRACE: Face("🛡️", "The squad blocks 2 hits when it next needs to"),
    Card.VOLLEY: Face("🔁", "Fire again"),
    Card.DASH: Face("🏃", "Move again"),
    Card.TANK: Face("🚙", "Upgrades a die of each kind, and takes one hit"),
    Card.AIR: Face("🚁", "Flies 2 zones a turn, and strikes once with 3★"),
}
SKILLS = {
    "a": "Each upgrades an attack die",
    "e": "Each can crew a tank",
    "s": "Each beyond the first cancels an Uber's ★",
    "r": "Lets the squad fire 2 zones",
}


def cards(hand: Iterable[Card]) -> str:
    return ", ".join(card.title() + f" ×{count}" * (count > 1) for card, count in Counter(hand).items())


def units(group: str) -> str:
    return listed(
        name + f" ×{group.count(unit)}" * (group.count(unit) > 1)
        for unit, name in CLASSES.items()
        if unit in group
    )


def ranking(casualties: str) -> str:
    return ", ".join(CLASSES[unit] for unit in casualties)


def zombies(horde: Horde) -> str:
    kinds = (horde.regulars, "Regular"), (horde.ubers, "Uber")
    return listed(counted(count, kind) for count, kind in kinds if count)


def place(zone: Square, name: str) -> str:
    return f"{label(zone)} {name}".strip()


def rolled(roll: Roll) -> str:
    def faces(pool: Pool, shown: tuple[int, ...]) -> str:
        return " ".join(f"`{face}{'★' * upgraded}`" for upgraded, face in zip(pool, shown, strict=True))

    return f"🎲 {faces(roll.fight.attack, roll.hits)} vs {faces(roll.fight.defense, roll.blocks)}"


def odds(fight: Fight, horde: Horde) -> str:
    def pool(dice: Pool) -> str:
        return f"{len(dice)} ({sum(dice)}★)" if any(dice) else str(len(dice))

    parts = [f"Dice {pool(fight.attack)} vs {pool(fight.defense)}: {fight.chance(1):.0%} to kill"]
    if horde.size > 1:
        parts += [f"{rout:.0%} to kill all"] if (rout := fight.chance(horde.size)) >= 0.01 else []
        parts.append(f"{fight.expected(horde.size):.1f} on average")
    return ", ".join(parts)


def describe(mission: Mission, order: Order) -> str:
    match order:
        case Move(start, end):
            return f"Move from {label(start)} to {place(end, mission.town.name(end))}."
        case Fire(target=target) | Strike(target):
            horde = mission.horde_at[target]
            shooter = f"Fire from {label(order.start)}" if isinstance(order, Fire) else "Call the air strike"
            return f"{shooter} at {label(target)} ({zombies(horde)}).\n{odds(order.fight(mission), horde)}."
        case Recruit(zone, group):
            return f"Recruit {units(group)} at {label(zone)}."
        case Play():
            where = f" at {label(order.zone)}" if isinstance(order, PlayOnSquad) else ""
            return f"Play {order.card().title()}{where}. {CARDS[order.card()].effect}."
        case Discard(card):
            return f"Discard {card.title()}, to make room for your next draw."
        case Fly(end):
            return f"Fly your aircraft to {label(end)}."
        case Detach(zone, group):
            return f"Split {units(group)} from the squad at {label(zone)}."
        case Casualties(group):
            return f"Put {ranking(group)} first in your order of casualties."
    return "End your turn." if isinstance(order, End) else "Keep the squad together."
