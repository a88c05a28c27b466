"""Setting a level up: the Monster Deck, the map with its doors and terrain, victims, figures, the Crypt."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from games.dials import Rank
from games.dice import Dice
from games.survival import effects, events
from games.survival.bestiary import COMMON, FOR_DECKS, KINDS, MONSTERS, TWISTS, cost, overweight, ranked
from games.survival.ground import MAPS, among, each, plan_of
from games.survival.options import USUAL_CROWD, SurvivalOptions
from games.survival.position import Layout, Phase, Position, Token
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


def bare(name: str) -> Layout:
    return Layout((name,), MAPS[name].picture)


def full_deck(
    deck: tuple[str, ...], rules: SurvivalOptions, dice: Picker, *, barred: Collection[str] = ()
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


def deck_size(rules: SurvivalOptions) -> int:
    """Where no builder is used. Chance picks which monsters join the deck, but not how many."""
    return len(full_deck(rules.first_deck, rules, Dice(""), barred=rules.first_team))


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


def set_out(position: Position, turn: Turn) -> Position:
    """Set a level out on the layout's first map, keeping only what a campaign carries."""
    rules, dice = position.rules, turn.dice
    layout = _layout(position.layout.maps[0], rules, dice)
    maps = range(len(layout.maps))
    deck, tokens = (
        dice.shuffled(position.deck),
        [t for home in maps for t in _tokens(layout, home, rules, dice)],
    )
    # Each occultist on the team grants a Plot Twist; a subplot or a clock takes the place of one.
    twists = CRYPT * len(maps) + sum(KINDS[key].family == "occultist" for key in position.team)
    twists -= len([card for card in (rules.subplot, rules.clock) if card != "none"])
    position = Position(
        rules=rules,
        seats=position.seats,
        phase=Phase.HUNTING,
        team=position.team,
        deck=tuple(sorted(deck)),
        scene=layout,
        tokens=tuple(tokens),
        piles=tuple(deck[home :: len(maps)] for home in maps),
        crypt=dice.shuffled([*TWISTS] * len(maps))[:twists],
        cast=sum(token.victim is not None for token in tokens),
        ratings=position.ratings,
        trophies=position.trophies,
        past_rounds=position.past_rounds + position.round,
        past_score=position.past_score,
        rules_version=position.rules_version,
    )
    start = layout.plan.marked["T"] & layout.area(0)
    for key in position.team:
        front = start & ~layout.plan.rows(0, 1) & ~position.occupied
        position = effects.enter(position, key, front or start, enemy=False)[0]
    for home in maps:
        for _ in range(rules.crowd):
            where = layout.plan.marked["E"] & layout.area(home)
            if rules.scatter:
                far = sum(position.ground.rings(start)[HEAD_START + 1 :]) & layout.area(home)
                where = 1 << dice.pick(list(each(far & ~position.occupied & ~position.token_squares)))
            position = effects.draw(position, home, where)[0]
    level = position.level if rules.campaign else 0
    heavy = overweight(deck, position.team, len(maps))
    turn.tell(events.Staged(level, layout.maps, len(deck), rules.escapes, heavy))
    effects.tell_lending(position, position.figures, turn)
    return position


def _layout(first: str, rules: SurvivalOptions, dice: Dice) -> Layout:
    layout = bare(first)
    if rules.two_maps:
        second = dice.pick([name for name, other in MAPS.items() if other.indoors != MAPS[first].indoors])
        layout = Layout((first, second), f"{MAPS[second].picture}{_JOIN}\n{layout.picture}")
    plan = plan_of(layout.picture)
    for area in map(layout.area, range(len(layout.maps))):
        doors = dice.shuffled(door for door in plan.doorways if among(door[0], area))[:DOORS]
        clear = [
            square for square in each(plan.marked["."] & area) if not any(square in d for d in plan.doorways)
        ]
        debris = dice.pick(clear[: len(clear) // 2]), dice.pick(clear[len(clear) // 2 :])  # one in each half
        layout = replace(layout, doors=layout.doors + tuple(sorted(doors)), debris=layout.debris + debris)
    return layout


def _tokens(layout: Layout, home: int, rules: SurvivalOptions, dice: Dice) -> list[Token]:
    cast = dice.shuffled(CAST)[: REAL_VICTIMS if rules.transformation else None]
    faces = dice.shuffled([*cast, *[None] * (len(CAST) - len(cast))])
    return list(map(Token, each(layout.plan.marked["*"] & layout.area(home)), faces))
