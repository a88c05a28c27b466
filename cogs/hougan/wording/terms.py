"""The words for units, zombies, cards, places, dice and odds."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.grid import Square
from games.hougan.combat import Fight, Pool, Roll
from games.hougan.house import ASSAULT, CARD_NAMES, CLASSES, ENGINEER, RECON, SUPPORT, Card
from games.hougan.position import Horde
from games.hougan.town import label
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from rendering.standings import numeral

SLIMMEST = 0.01  # a smaller chance of killing a whole horde is not mentioned


class Face(NamedTuple):
    emoji: str
    effect: str  # show it with `card_effect`


CARDS = {
    Card.RECRUIT: Face("🪖", mark("2 soldiers join at your landing zone or flag")),
    Card.AIM: Face("🎯", mark("Your next shot is likelier to kill")),
    Card.BRACE: Face("🛡️", mark("Saves a squad from its next 2 bites")),
    Card.VOLLEY: Face("🔁", mark("Fire again")),
    Card.DASH: Face("🏃", mark("Move again")),
    Card.TANK: Face("🚙", mark("The squad fights better, and is spared 1 bite")),
    Card.AIR: Face("🚁", mark("An aircraft strikes once, up to 2 zones away")),
}
SKILLS = TranslatedDict(
    {
        ASSAULT: mark("Makes shots deadlier"),
        ENGINEER: mark("Can crew a tank"),
        SUPPORT: mark("Two or more help against tough zombies"),
        RECON: mark("Lets the squad fire 2 zones"),
    }
)


def card_name(card: Card) -> str:
    return tr(CARD_NAMES[card])


def card_effect(card: Card) -> str:
    return tr(CARDS[card].effect)


def card_in_full(card: Card) -> str:
    return tr(
        "{emoji} **{card}**: {effect}.",
        emoji=CARDS[card].emoji,
        card=card_name(card),
        effect=card_effect(card),
    )


def cards(hand: Iterable[Card]) -> str:
    """As a list, with the copies of a card counted."""
    return ", ".join(_times(card_name(card), count) for card, count in Counter(hand).items())


def class_name(unit: str) -> str:
    return tr(CLASSES[unit])


def units(group: str) -> str:
    """As a list, with the units of a class counted."""
    return all_of(_times(class_name(unit), group.count(unit)) for unit in CLASSES if unit in group)


def ranking(casualties: str) -> str:
    return ", ".join(map(class_name, casualties))


def soldiers(count: int) -> str:
    return trn("{n} soldier", "{n} soldiers", count)


def guards(count: int) -> str:
    return trn("{n} guard", "{n} guards", count)


def zombies(horde: Horde) -> str:
    """Players are not told the rules' names for them: an Uber is a tough zombie."""
    if not horde.ubers:
        return trn("{n} zombie", "{n} zombies", horde.size)
    if not horde.regulars:
        return trn("{n} tough zombie", "{n} tough zombies", horde.size)
    return trn("{n} zombie ({tough} tough)", "{n} zombies ({tough} tough)", horde.size, tough=horde.ubers)


def place(zone: Square, name: str) -> str:
    """A zone, with its building if it has one: B2 Motel."""
    return f"{label(zone)} {tr(name)}".strip()


def rolled(roll: Roll) -> str:
    hits = trn("{n} hit from {dice}", "{n} hits from {dice}", sum(roll.hits), dice=_pool(roll.fight.attack))
    blocks = trn(
        "{n} blocked by {dice}", "{n} blocked by {dice}", sum(roll.blocks), dice=_pool(roll.fight.defense)
    )
    return f"🎲 {hits}, {blocks}"


def chance_to_kill(fight: Fight, horde: Horde) -> str:
    # Translators: the chance, as a percentage, of killing at least one zombie.
    return tr("{kill} to kill", kill=f"{fight.odds(horde).kill:.0%}")


def odds(fight: Fight, horde: Horde) -> str:
    shot = fight.odds(horde)
    values = {
        "kill": f"{shot.kill:.0%}",
        "kill_all": f"{shot.kill_all:.0%}",
        "average": numeral(round(shot.average, 1), "0.0"),
    }
    if horde.size <= 1:
        return chance_to_kill(fight, horde)
    if shot.kill_all < SLIMMEST:
        return tr("{kill} to kill at least one. Kills {average} on average", **values)
    return tr("{kill} to kill at least one, {kill_all} to kill all. Kills {average} on average", **values)


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _pool(dice: Pool) -> str:
    if any(dice):
        return trn("{n} die ({strong} strong)", "{n} dice ({strong} strong)", len(dice), strong=sum(dice))
    return trn("{n} die", "{n} dice", len(dice))
