"""Positions written as text.

A picture is a map (see `maps.toml`) with the team's letters, the enemy's digits, `v` for a face-up victim,
`?` for one face down and `!` for a decoy. Every doorway has a closed door.
"""

import re
from dataclasses import replace
from textwrap import dedent

import pytest

from bot.testing.playouts import LoadedDice, apply
from games import GAMES, IllegalMove, Turn
from games.survival import enemy
from games.survival.figures import Figure
from games.survival.ground import each, plan_of
from games.survival.options import SurvivalOptions
from games.survival.position import Layout, Phase, Position, Token
from games.victims import CAST

GAME = GAMES["survival"]
GRANNY = CAST[0]  # moves 3
HIT, MISS = (5, 6), (1, 2)


def scene(picture, *monsters, pile=(), crypt=(), phase=Phase.HUNTING, **options):
    """`monsters` are keys, for the letters and then the digits in order. The rest are rookie Brides."""
    picture = dedent(picture).strip("\n")
    marks = "".join(line[::2] for line in reversed(picture.splitlines()) if set(line) - set("-= "))
    bare = re.sub(r"[a-z0-9?!]", ".", picture)
    tags = sorted(re.findall(r"[a-f0-9]", marks), key=lambda tag: (tag.isdigit(), tag))
    keys = [*monsters, *["bride-r"] * len(tags)]
    figures = [Figure(tag, key, marks.index(tag)) for tag, key in zip(tags, keys, strict=False)]
    tokens = [Token(n, None if m == "!" else GRANNY, m == "v") for n, m in enumerate(marks) if m in "v?!"]
    return Position(
        SurvivalOptions(**options),
        (0,),
        phase,
        tuple(figure.key for figure in figures if not figure.enemy),
        (*(figure.key for figure in figures if figure.enemy), *pile),
        Layout(("manor",), bare, plan_of(bare).doorways),
        tuple(figures),
        tuple(tokens),
        (tuple(pile),),
        tuple(crypt),
        round=1,
        rules_version=GAME.rules_version,
        cast=sum(token.victim is not None for token in tokens),
    )


def altered(position, tag, **changes):
    return position.with_figure(replace(position.find(tag), **changes))


def order(position, move, *dice):
    return apply(GAME, position, 0, move, dice, seats=1)


def alone(position, move, *dice):
    """An order with an idle team-mate's action still to come, so that the turn does not end."""
    idler = Figure("z", "crawler-r", 10_000)
    position, turn = order(replace(position, figures=(*position.figures, idler)), move, *dice)
    return position.without(idler), turn


def refused(position, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        order(position, move)


def enemy_acts(position, *dice):
    """One enemy action."""
    turn, position = Turn(LoadedDice(dice), 1), replace(position, phase=Phase.ENEMY)
    position = enemy.act(position, enemy.decide(position), turn)
    assert not turn.dice.faces, f"these dice were not rolled: {turn.dice.faces}"
    return position, turn


def told(turn, kind):
    return [event for event in turn.events if isinstance(event, kind)]


def where(position, tag):
    return position.plan.names[position.find(tag).square]


def names(position, squares):
    return {position.plan.names[square] for square in each(squares)}
