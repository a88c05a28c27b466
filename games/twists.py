"""The daily mission's twists. Each is only a set of its game's options."""

from collections.abc import Mapping
from typing import NamedTuple

from games.hougan.house import HOUSE
from games.i18n import mark


class Twist(NamedTuple):
    code: str  # it is stored
    game: str
    name: str  # show it with `tr`, and `about` too
    about: str
    options: Mapping[str, object]


def _hougan(code: str, name: str, about: str, level: str = "normal", **changes: object) -> Twist:
    """`changes` are to the house's numbers, except for `relentless`."""
    options = {"difficulty": level, "relentless": changes.pop("relentless", False)}
    return Twist(code, "hougan", name, about, {**options, "house": HOUSE.model_dump(mode="json") | changes})


def _survival(code: str, name: str, about: str, **options: object) -> Twist:
    return Twist(code, "survival", name, about, options)


def _deck(**cards: int) -> dict[str, int]:
    """The usual deck, with other numbers of some cards."""
    return {card: count for card, count in ({**HOUSE.deck} | cards).items() if count}


def _hurried(cards: int, lairs: int = 0) -> dict[str, object]:
    """Difficulties at which a lone player draws that many cards, and a Dash and a Volley, every turn."""
    tier = {"lairs": lairs, "cards": [cards] * 4, "hurried": [1]}
    return dict.fromkeys(HOUSE.difficulties, tier)


_HOUGAN = (
    _hougan("tanks", mark("Tank Rush"), mark("Nearly half of your cards are Tanks."), deck=_deck(tank=12)),
    _hougan(
        "alone",
        mark("No Way Back"),
        mark("You have no reserves to call up, but you draw an extra card a turn."),
        "easy",
        reserve="",
    ),
    _hougan(
        "lairs",
        mark("Double Trouble"),
        mark("There are two lairs to clear, and you get an extra move and an extra shot each turn."),
        difficulties=_hurried(3, lairs=1),
    ),
    _hougan(
        "snipers",
        mark("Marksmen"),
        mark("Your squads are mostly Recon, who shoot from two zones away."),
        squads=["aerrrr", "esrrrr"],
    ),
    _hougan(
        "relentless",
        mark("They Keep Coming"),
        mark("The lair's guards come back, unless all four fall in one turn."),
        "easy",
        relentless=True,
    ),
    _hougan(
        "air", mark("Air Cavalry"), mark("Nearly half of your cards call air support."), deck=_deck(air=12)
    ),
    _hougan(
        "march",
        mark("Forced March"),
        mark("Your squads are small, but get an extra move and an extra shot each turn."),
        squads=["aesr", "aesr"],
        difficulties=_hurried(1),
    ),
    _hougan(
        "dug_in",
        mark("Dug In"),
        mark("Twice as many zombies hold the control points."),
        garrison={"regulars": 2 * HOUSE.garrison.regulars, "ubers": 0},
    ),
    _hougan(
        "infantry",
        mark("Boots Only"),
        mark("There are no tanks or aircraft, but you draw an extra card a turn."),
        "easy",
        deck=_deck(tank=0, air=0),
    ),
    _hougan(
        "assault",
        mark("Shock Troops"),
        mark("Your squads are mostly Assault, who fight up close."),
        squads=["aaaaes", "aaaaes"],
    ),
)
_SURVIVAL = (
    _survival("fog", mark("Pea Soup"), mark("Fog shortens every shot."), subplot="fog"),
    _survival(
        "moon", mark("Full Moon"), mark("Werewolves lead the enemy. You can heal."), deck="moon", healing=True
    ),
    _survival(
        "escape", mark("The Way Out"), mark("Kill half of the enemies, and then get out."), escape=True
    ),
    _survival(
        "minions",
        mark("Rising Dead"),
        mark("Victims that the enemy slays may rise to fight you."),
        subplot="minions",
    ),
    _survival(
        "boss",
        mark("The Boss"),
        mark("A boss lends its power to every enemy. You can heal."),
        unique=True,
        healing=True,
        deck="shamble",
    ),
    _survival("scatter", mark("Surrounded"), mark("Enemies start anywhere on the map."), scatter=True),
    _survival("midnight", mark("Witching Hour"), mark("The enemy speeds up from turn 7."), clock="midnight"),
    _survival(
        "hiding",
        mark("Trust Nobody"),
        mark("Eight of the twelve victims are monsters in hiding."),
        transformation=True,
        deck="shamble",
    ),
    _survival(
        "dawn",
        mark("Hold Until Dawn"),
        mark("Six enemies are out at once, but they slow from turn 10."),
        crowd=6,
        clock="dawn",
    ),
    _survival(
        "covens",
        mark("Witch War"),
        mark("Your coven fights a deck of witches."),
        team="coven",
        deck="sabbath",
    ),
)
_ROTA = [twist for pair in zip(_HOUGAN, _SURVIVAL, strict=True) for twist in pair]
TWISTS = {twist.code: twist for twist in _ROTA}


def twist_of(day: int) -> Twist:
    """By the day's number. The two games take turns, and a twist comes round every 20 days."""
    return _ROTA[day % len(_ROTA)]
