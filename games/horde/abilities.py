"""The words in which `cards.toml` says what a card does: keywords, triggers, effects and tasks."""

from enum import StrEnum, auto
from typing import NamedTuple


class Keyword(StrEnum):
    # Magic's own.
    AMPLIFY = auto()
    DEATHTOUCH = auto()
    DEFENDER = auto()
    DOUBLE_STRIKE = auto()
    FEAR = auto()
    FIRST_STRIKE = auto()
    FLANKING = auto()
    FLASHBACK = auto()
    FLYING = auto()
    HEXPROOF = auto()
    INDESTRUCTIBLE = auto()
    INFECT = auto()
    INTIMIDATE = auto()
    LEGENDARY = auto()  # the Horde keeps one of its name
    LIFELINK = auto()
    MADNESS = auto()
    MENACE = auto()
    REGENERATE = auto()
    SHADOW = auto()
    SHROUD = auto()
    TRAMPLE = auto()
    UNBLOCKABLE = auto()
    UNDYING = auto()
    UNEARTH = auto()
    WITHER = auto()
    WORLD = auto()  # as for a legend
    # Ours, for what a card does to itself.
    COUNTS_OWN_DEAD = auto()  # +1/+1 for each creature card in the survivors' graveyards
    COUNTS_ZOMBIES = auto()
    ENTERS_TAPPED = auto()
    HUNTS_PLAYERS = auto()  # it never attacks a planeswalker
    NEEDS_CREATURES = auto()
    REAPS = auto()
    SKULKS = auto()  # it is sacrificed when it is targeted
    STITCHED = auto()  # its size is that of the creature cards that it exiles as it enters
    UNBREATHING = auto()
    # Ours, for what holds while a card is in play.
    ALL_DAMAGE_WITHERS = auto()
    ALL_UNEARTH = auto()
    BETRAYS = auto()  # a creature taken from the survivors gets a +1/+1 counter
    HORDE_GAINS_NO_LIFE = auto()
    NO_PREVENTION = auto()
    SILENCES_GRAVEYARDS = auto()
    SKIPS_UPKEEP = auto()  # while the Horde's hand is empty
    SURVIVORS_GAIN_NO_LIFE = auto()


EVASIONS = (Keyword.FLYING, Keyword.FEAR, Keyword.INTIMIDATE, Keyword.SHADOW)  # only some creatures may block
# A fight with one of these depends on the blocker's toughness.
TOUGHNESS_MATTERS = (Keyword.TRAMPLE, Keyword.FIRST_STRIKE, Keyword.DOUBLE_STRIKE, Keyword.FLANKING)


class Trigger(StrEnum):
    CAST = auto()  # its task lapses once it has left the stack
    ARRIVES = auto()  # a permanent enters, or a sorcery resolves
    ATTACKS = auto()  # its task lapses once it can deal no combat damage
    CONNECTS = auto()  # it deals combat damage to a survivor
    HITS_BLOCKER = auto()
    SLAYS_TOUGHNESS = auto()  # once for each point of toughness of the blockers that it kills
    DAMAGED = auto()
    TARGETED = auto()
    DIES = auto()
    UPKEEP = auto()
    END_STEP = auto()  # the Horde's
    SURVIVORS_UPKEEP = auto()
    SPELL_CAST = auto()  # by the Horde
    HORDE_DAMAGED = auto()
    ZOMBIE_ENTERS = auto()
    NONBLACK_ENTERS = auto()
    ANOTHER_ZOMBIE_DIES = auto()
    CREATURE_DIES = auto()  # one of the Horde's


class EffectKind(StrEnum):
    ANNIHILATE = auto()
    BURY = auto()
    BURY_AND_DRAW = auto()
    CHARGE_ITSELF = auto()
    DESTROY = auto()
    DISCARD = auto()
    DRAIN = auto()
    DRAIN_ONE = auto()
    DRAW = auto()
    EXTRA_TURN = auto()
    FADE_ITSELF = auto()
    FLASH_BACK_ALL = auto()
    HALVE_LIFE = auto()
    HEAL = auto()
    MILL = auto()
    PUMP = auto()
    PUMP_ITSELF = auto()
    RAISE_ALL = auto()
    RAISE_CREATURES = auto()
    RAISE_ONE = auto()
    RAISE_TO_LIBRARY = auto()
    RISE_AGAIN = auto()
    SACRIFICE = auto()
    SACRIFICE_NON_ZOMBIE = auto()
    SHRINK_ITSELF = auto()
    SNARE = auto()
    SYPHON = auto()
    SYPHON_BY_DEVOTION = auto()
    TAPPED_ZOMBIES = auto()
    TASK = auto()
    TASK_FOR_DEFENDER = auto()
    TASK_FOR_ONE = auto()
    WITHER = auto()
    ZOMBIES = auto()
    ZOMBIES_BY_HALF = auto()
    ZOMBIES_BY_SACRIFICE = auto()


SETTING_TASKS = (EffectKind.TASK, EffectKind.TASK_FOR_DEFENDER, EffectKind.TASK_FOR_ONE)
# What these do depends on what every card in the graveyard is.
DIGGING = (
    EffectKind.FLASH_BACK_ALL,
    EffectKind.RAISE_ALL,
    EffectKind.RAISE_CREATURES,
    EffectKind.RAISE_ONE,
    EffectKind.RAISE_TO_LIBRARY,
)
DIGGING_KEYWORDS = (
    Keyword.ALL_UNEARTH,
    Keyword.COUNTS_ZOMBIES,
    Keyword.REAPS,
    Keyword.STITCHED,
    Keyword.UNBREATHING,
)


class Count(StrEnum):
    """What an effect's amount may be multiplied by."""

    CHARGES = auto()  # on the card itself
    HALF_LIBRARY = auto()  # rounded up
    HALF_LIFE = auto()  # rounded down
    ZOMBIES = auto()


class TaskKind(StrEnum):
    """What the survivors do on their own boards, where several cards ask it or it has a number."""

    BY_HAND = auto()
    DESTROY_CREATURES = auto()
    DESTROY_HUMANS = auto()
    DISCARD = auto()
    GROW_BLACK = auto()
    ONE_DISCARDS = auto()
    ONE_SACRIFICES = auto()
    SACRIFICE = auto()
    SACRIFICE_NON_ZOMBIE = auto()
    SHRINK_NON_ZOMBIES = auto()
    # A keyword sets these, so a `Task` names its own kind.
    ANNIHILATED = auto()
    CAN_IT_BLOCK = auto()
    FLANKED = auto()
    WHAT_TOUGHNESS = auto()


class Reply(StrEnum):
    """The report with which the survivors tell what came of a task."""

    COUNTERS = auto()
    DEAD = auto()
    DISARM = auto()
    DRAW = auto()
    LOSE = auto()
    RANSOM = auto()
    TURNED = auto()


class Effect(NamedTuple):
    kind: EffectKind
    amount: int = 1
    per: Count | None = None
    among: str = "creatures"  # as `Card.is_a` takes it


def effect_fields(text: str) -> tuple[str, int, str | None, str]:
    """An effect is written as its kind, then any amount, then either `per` and a count, or whom it touches.

    >>> effect_fields("pump 2 black"), effect_fields("draw per zombies")
    (('pump', 2, None, 'black'), ('draw', 1, 'zombies', 'creatures'))
    """
    kind, *rest = text.split()
    amount = int(rest.pop(0)) if rest and rest[0].isdecimal() else 1
    if rest[:1] == ["per"]:
        return kind, amount, " ".join(rest[1:]), "creatures"
    return kind, amount, None, " ".join(rest) or "creatures"
