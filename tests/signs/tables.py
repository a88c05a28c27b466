"""Positions written by hand. The first street runs along row 14: Helipad h14, k14, n14, Town Square q14."""

from dataclasses import replace

from bot.testing.playouts import LoadedDice, apply
from games import GAMES
from games.dice import Dice
from games.grid import Grid
from games.signs import growth
from games.signs.cards import CARDS
from games.signs.position import STEP, Go, Loot, Pawn, Phase, Position, Zombie, pawn_name
from games.signs.tiles import Laid, cell_of
from games.signs.working_copy import WorkingCopy
from games.turn import Turn

GAME = GAMES["signs"]
FILLER = ("rage",) * 3  # a full hand that offers no move
SWAT_SET = ("tithe", "key", "grenade")
CULT_SET = ("tithe", "exile", "palsy", "amulet")
square = Grid(42, 42).parse


def squares(text):
    return [square(name) for name in text.split()]


def tile(kind, centre="k17", turns=0, upstairs=False):
    """On k17 and unturned, a block has its road on k16, its door on k17 and rooms from j17 to l18."""
    return Laid(kind, cell_of(square(centre)), turns, upstairs)


STREET = (tile("helipad", "h14"), tile("town-cross", "k14"), tile("town-cross", "n14"), tile("square", "q14"))


def table(*tiles, turn="S1", steps=6, zombies="", breed="zombie", loot=(), master=None, options=None, **rest):
    """Name a pawn, as in `s1="k14"` or `s1=("k14", {"bullets": 0})`, to move and equip it."""
    pawns = []
    for number in range(4):
        given = rest.pop(pawn_name(number).lower(), ("g13", "r14", "g15", "q15")[number])
        at, details = (given, {}) if isinstance(given, str) else given
        pawns.append(Pawn(number, number % 2, square(at), **{"hand": FILLER, **details}))
    opening = GAME.new(2, "", options).position
    position = Position(
        opening.rules,
        tuple(pawns),
        (*STREET, *tiles),
        stack=(),
        deck=("rage",) * 9,
        reserve=(*opening.reserve[:7], "tithe", "exile", "palsy"),
        go=Go(
            [pawn.name for pawn in pawns].index(turn), Phase.ACT, allowance=steps * STEP, strides=steps * STEP
        ),
        zombies=tuple(Zombie(at, breed) for at in squares(zombies)),
        loot=tuple(Loot(square(at), thing) for at, thing in loot),
        master=master and square(master),
        spares_waste=opening.spares_waste,
    )
    return replace(position, **rest)


def on(at, **details):
    return at, details


def unarmed(at, **details):
    """A pawn that has no choice to make after a miss."""
    return on(at, **{"bullets": 0, "hand": ("lure",) * 3, **details})


def do(position, move, *dice):
    return played(position, move, *dice)[0]


def played(position, move, *dice):
    return apply(GAME, position, position.decider.seat, move, dice)


def moves(position, verb=""):
    return [move for move in GAME.legal(position, position.decider.seat) if move.startswith(verb)]


def working_copy(position, *dice, seed=None):
    return WorkingCopy(position, Turn(Dice(seed) if seed else LoadedDice(dice), 2))


def pawn(position, name):
    return next(each for each in position.pawns if each.name == name)


def horde(position):
    return sorted(str(zombie.square) for zombie in position.zombies)


def laying(kind, *dice, stack=(), options=None):
    work = working_copy(table(stack=stack, options=options), *dice)
    growth.lay(work, tile(kind))
    assert not work.dice.faces
    return work.now


# Choices that a game seldom comes to.
RARE = [
    table(tile("gate"), stack=("police", "armory"), options={"base": True}, go=Go(0, Phase.STACK)),
    table(stack=("police",), go=Go(0, Phase.LAY, drawn="toys")),
    table(tile("door"), tile("appliances", "k20"), tile("food", "n17", 1), s1="j21"),
    table(tile("garden"), master="k14", s1=on("k17", hand=tuple(CARDS)[:-1]), zombies="k18 k16 n14"),
    table(master="k14", s1=on("l14", table=SWAT_SET), s2="l14", zombies="l14", go=Go(0, Phase.ACT)),
    table(s1="k14", c1=on("l14", table=SWAT_SET), c2=on("j14", table=SWAT_SET)),
    do(table(s1=on("k14", bullets=9), c1=on("l14", table=("key",), bullets=9)), "steal c1 key", 3, 3),
    do(table(s1=on("k14", hand=("key",))), "play key c1"),
    do(table(s1=on("k14", order="ask"), zombies="l14"), "go l14", 2),
]
