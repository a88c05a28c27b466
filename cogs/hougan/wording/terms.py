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

SLIMMEST = 0.01  # a smaller chance of killing a whole horde is not mentioned


class Face(NamedTuple):
    emoji: str
    effect: str  # show it with `card_effect`


CARDS = {
    Card.RECRUIT: Face("🪖", mark("2 units join at your landing zone or a point you hold")),
    Card.AIM: Face("🎯", mark("Upgrades all the dice of your next shot")),
    Card.BRACE: Face("🛡️", mark("The squad blocks 2 hits when it next needs to")),
    Card.VOLLEY: Face("🔁", mark("Fire again")),
    Card.DASH: Face("🏃", mark("Move again")),
    Card.TANK: Face("🚙", mark("Upgrades a die of each kind, and takes one hit")),
    Card.AIR: Face("🚁", mark("Flies 2 zones a turn, and strikes once with 3★")),
}
SKILLS = TranslatedDict(
    {
        ASSAULT: mark("Each upgrades an attack die"),
        ENGINEER: mark("Each can crew a tank"),
        SUPPORT: mark("Each beyond the first cancels an Uber's ★"),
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


def zombies(horde: Horde) -> str:
    kinds = []
    if horde.regulars:
        # Translators: an ordinary zombie.
        kinds.append(trn("{n} Regular", "{n} Regulars", horde.regulars))
    if horde.ubers:
        # Translators: a tougher zombie.
        kinds.append(trn("{n} Uber", "{n} Ubers", horde.ubers))
    return all_of(kinds)


def place(zone: Square, name: str) -> str:
    """A zone, with its building if it has one: B2 Motel."""
    return f"{label(zone)} {tr(name)}".strip()


def rolled(roll: Roll) -> str:
    attack, defense = _faces(roll.fight.attack, roll.hits), _faces(roll.fight.defense, roll.blocks)
    # Translators: the dice that each side rolled.
    return tr("🎲 {attack} vs {defense}", attack=attack, defense=defense)


def odds(fight: Fight, horde: Horde) -> str:
    shot = fight.odds(horde)
    values = {
        "attack": _pool(fight.attack),
        "defense": _pool(fight.defense),
        "kill": f"{shot.kill:.0%}",
        "kill_all": f"{shot.kill_all:.0%}",
        "average": f"{shot.average:.1f}",
    }
    if horde.size <= 1:
        # Translators: {attack} and {defense} are numbers of dice, and {kill} is a percentage.
        return tr("Dice {attack} vs {defense}: {kill} to kill", **values)
    if shot.kill_all < SLIMMEST:
        return tr("Dice {attack} vs {defense}: {kill} to kill, {average} on average", **values)
    return tr(
        "Dice {attack} vs {defense}: {kill} to kill, {kill_all} to kill all, {average} on average", **values
    )


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _faces(pool: Pool, faces: tuple[int, ...]) -> str:
    return " ".join(
        f"`{face}★`" if upgraded else f"`{face}`" for upgraded, face in zip(pool, faces, strict=True)
    )


def _pool(dice: Pool) -> str:
    return f"{len(dice)} ({dice.count(True)}★)" if any(dice) else str(len(dice))
