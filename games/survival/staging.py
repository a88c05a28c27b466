"""Setting the scene: the Monster Deck, the map with its doors and terrain, victims, figures and the Crypt."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from games.dials import Rank
from games.dice import Dice
from games.survival import effects, events, turns
from games.survival.bestiary import COMMON, FOR_DECKS, KINDS, MONSTERS, TWISTS, cost, ranked
from games.survival.ground import MAPS, each, plan_of
from games.survival.options import USUAL_CROWD, Rules
from games.survival.position import Night, Phase, Scene, Token
from games.turn import Turn
from games.victims import CAST

DOORS = 2
CRYPT = 6
REAL_VICTIMS = 4  # under Minion Transformation; the other tokens are decoys
HEAD_START = 5  # steps from the team's area within which no enemy is scattered
_JOIN = "- - - -         - - - -"  # two maps meet in a wall, open at the starting areas


class Picker(Protocol):
    """The dice, or what stands in for them."""

    def pick(self, choices: Sequence[str]) -> str: ...


def bare(name: str) -> Scene:
    return Scene((name,), MAPS[name].picture)


def full_deck(
    deck: tuple[str, ...], rules: Rules, dice: Picker, *, barred: Collection[str] = ()
) -> tuple[str, ...]:
    """The twelve chosen, as the options make them tougher and more. No unique among `barred` joins."""
    for _ in range(rules.tougher):
        deck = toughened(deck, dice, uniques=False)[0]
    alike = [key for key in deck if key in COMMON]
    deck += tuple(dice.pick(alike) for _ in range(rules.crowd - USUAL_CROWD))
    deck += tuple(dice.pick(COMMON) for _ in range(rules.extra))
    if rules.two_maps:
        deck += tuple(key if key in COMMON else dice.pick(COMMON) for key in deck)
    if rules.unique and (unused := _free_uniques(deck, barred)):
        deck += (dice.pick(unused),)
    return deck


def toughened(
    deck: tuple[str, ...], dice: Picker, *, uniques: bool, barred: Collection[str] = ()
) -> tuple[tuple[str, ...], str, str]:
    """The deck with its cheapest of the lowest rank swapped for something worse; and those two."""
    old = min(deck, key=lambda key: (effects.RANKS.index(MONSTERS[key].rank), MONSTERS[key].points))
    higher = effects.RANKS[effects.RANKS.index(MONSTERS[old].rank) + 1 :]
    allowed = [*COMMON, *_free_uniques(deck, barred)] if uniques else COMMON
    worse = [key for key in ranked(FOR_DECKS, *higher) if key in allowed and cost([key]) > cost([old])]
    new, place = dice.pick(worse or [old]), deck.index(old)
    return (*deck[:place], new, *deck[place + 1 :]), old, new


def _free_uniques(deck: Collection[str], barred: Collection[str]) -> list[str]:
    return [key for key in ranked(FOR_DECKS, Rank.UNIQUE) if key not in deck and key not in barred]


def stage(night: Night, turn: Turn) -> Night:
    """Begin a level on the scene's first map, keeping only what a campaign carries."""
    rules, dice = night.rules, turn.dice
    scene = _scene(night.scene.maps[0], rules, dice)
    maps = range(len(scene.maps))
    deck, tokens = dice.shuffled(night.deck), [t for home in maps for t in _tokens(scene, home, rules, dice)]
    # Each occultist on the team grants a Plot Twist; a subplot or a clock takes the place of one.
    twists = CRYPT * len(maps) + sum(KINDS[key].family == "occultist" for key in night.team)
    twists -= (rules.subplot != "none") + (rules.clock != "none")
    night = Night(
        *(rules, night.seats, Phase.HUNTING, night.team, tuple(sorted(deck)), scene),
        tokens=tuple(tokens),
        piles=tuple(deck[home :: len(maps)] for home in maps),
        crypt=dice.shuffled([*TWISTS] * len(maps))[:twists],
        cast=sum(token.victim is not None for token in tokens),
        ratings=night.ratings,
        trophies=night.trophies,
        past_rounds=night.past_rounds + night.round,
        past_score=night.past_score,
        rules_version=night.rules_version,
    )
    start = scene.plan.marked["T"] & scene.area(0)
    for key in night.team:
        front = start & ~scene.plan.rows(0, 1) & ~night.occupied
        night = effects.enter(night, key, front or start, enemy=False)[0]
    for home in maps:
        for _ in range(rules.crowd):
            where = scene.plan.marked["E"] & scene.area(home)
            if rules.scatter:
                far = sum(night.ground.rings(start)[HEAD_START + 1 :]) & scene.area(home)
                where = 1 << dice.pick(list(each(far & ~night.occupied & ~night.token_squares)))
            night = effects.draw(night, home, where)[0]
    level = len(night.ratings) + 1 if rules.campaign else 0
    overweight = cost(deck) > 2 * cost(night.team) * len(maps)
    turn.tell(events.Staged(level, scene.maps, len(deck), rules.escapes, overweight))
    effects.tell_lending(night, night.figures, turn)
    return turns.preview(night, turn)


def _scene(first: str, rules: Rules, dice: Dice) -> Scene:
    scene = bare(first)
    if rules.two_maps:
        second = dice.pick([name for name, other in MAPS.items() if other.indoors != MAPS[first].indoors])
        scene = Scene((first, second), f"{MAPS[second].picture}{_JOIN}\n{scene.picture}")
    plan = plan_of(scene.picture)
    for area in map(scene.area, range(len(scene.maps))):
        doors = dice.shuffled(door for door in plan.doorways if area >> door[0] & 1)[:DOORS]
        clear = [
            square for square in each(plan.marked["."] & area) if not any(square in d for d in plan.doorways)
        ]
        debris = dice.pick(clear[: len(clear) // 2]), dice.pick(clear[len(clear) // 2 :])  # one in each half
        scene = replace(scene, doors=scene.doors + tuple(sorted(doors)), debris=scene.debris + debris)
    return scene


def _tokens(scene: Scene, home: int, rules: Rules, dice: Dice) -> list[Token]:
    cast = dice.shuffled(CAST)[: REAL_VICTIMS if rules.transformation else None]
    faces = dice.shuffled([*cast, *[None] * (len(CAST) - len(cast))])
    return list(map(Token, each(scene.plan.marked["*"] & scene.area(home)), faces))
