"""The boards that open from the main one: an exact square, facing the Master, and all the rest."""

from collections import Counter

from bot.controls import Choice, Menu, Screen
from cogs.signs import wording
from cogs.signs.screens.buttons import back, play
from games.i18n import TranslatedDict, mark, tr, trn
from games.signs import master
from games.signs.moves import Face, Give, OrderBullets, OrderTiles, Steal, Walk
from games.signs.position import Position, pawn_name
from games.signs.routes import Route, reach

_BULLET_LABELS = TranslatedDict(
    {
        "careful": mark("Spend bullets, but ask if a search needs them"),
        "spend": mark("Always spend bullets on a miss"),
        "hoard": mark("Spend bullets only to stay alive"),
        "ask": mark("Ask after every miss"),
    }
)
_TILE_LABELS = TranslatedDict({False: mark("Let the bot lay tiles"), True: mark("Lay tiles by hand")})
# The same orders, as they stand inside a sentence.
BULLET_ORDERS = TranslatedDict(
    {
        "careful": mark("spend bullets, but ask if a search needs them"),
        "spend": mark("always spend bullets on a miss"),
        "hoard": mark("spend bullets only to stay alive"),
        "ask": mark("ask after every miss"),
    }
)
TILE_ORDERS = TranslatedDict({False: mark("let the bot lay tiles"), True: mark("lay tiles by hand")})


def squares(position: Position) -> Screen:
    streets, choices = position.streets, []
    for square, route in sorted(reach(position).items()):
        label = str(square)
        if square in streets.indoors:
            label = tr(
                "{square}, in {place}", square=square, place=wording.place(streets.tile_at[square].kind)
            )
        choices.append(Choice(label, play(Walk(square)), _gains(position, route)))
    text = tr("Pick a square. Green boxes are safe to reach, and orange rings mean zombies on the way.")
    return Screen(text, [Menu(tr("Go to…"), choices), [back()]])


def facing(position: Position) -> Screen:
    choices = [_offering(move) for move in reversed(Face.offered(position))]
    text = tr(
        "Roll a 6 to win the game. Each item that you discard adds 1. "
        "Failing costs {hearts}, and the items stay spent.",
        hearts=wording.hearts(master.FAILURE_COST),
    )
    return Screen(text, [Menu(tr("Face him…"), choices), [back()]])


def more(position: Position) -> Screen:
    gifts = [
        Choice(
            tr("Give {mate} {thing}", mate=pawn_name(move.mate), thing=wording.things([move.thing])),
            play(move),
        )
        for move in Give.offered(position)
    ]
    thefts = [Choice(theft_label(move), play(move)) for move in Steal.offered(position)]
    orders = [
        *(Choice(_BULLET_LABELS[move.order], play(move)) for move in OrderBullets.offered(position)),
        *(Choice(_TILE_LABELS[move.by_hand], play(move)) for move in OrderTiles.offered(position)),
    ]
    lines = [
        tr("Team-mates side by side may share items and bullets."),
        tr(
            "Your standing orders: {for_bullets}; {for_tiles}.",
            for_bullets=BULLET_ORDERS[position.pawn.order],
            for_tiles=TILE_ORDERS[position.pawn.lays_tiles],
        ),
    ]
    menus = [Menu(tr("Give…"), gifts), Menu(tr("Steal…"), thefts), Menu(tr("Change an order…"), orders)]
    return Screen("\n".join(lines), [*menus, [back()]])


def theft_label(move: Steal) -> str:
    return tr("Steal {rival}'s {card}", rival=pawn_name(move.rival), card=wording.card_name(move.card))


def length(route: Route) -> str:
    return trn("{n} square", "{n} squares", len(route.path))


def danger(route: Route) -> str:
    if not route.zombies:
        return tr("no zombies on the way")
    return trn("{n} zombie on the way", "{n} zombies on the way", route.zombies)


def _gains(position: Position, route: Route) -> str:
    if loot := [loot.thing for loot in position.loot if loot.square in route.path]:
        # Translators: as in "5 squares, no zombies on the way; picks up a bullet".
        return tr(
            "{length}, {danger}; picks up {things}",
            length=length(route),
            danger=danger(route),
            things=wording.things(loot),
        )
    return f"{length(route)}, {danger(route)}"


def _offering(move: Face) -> Choice:
    chance, roll = f"{master.winning_chance(move.offering):.0%}", master.winning_roll(move.offering)
    if not move.offering:
        return Choice(
            tr("Discard nothing"), play(move), tr("{chance}: win on {roll}", chance=chance, roll=roll)
        )
    label = tr("Discard {items}", items=wording.wants(Counter(move.offering)))
    return Choice(label, play(move), tr("{chance}: win on {roll}+", chance=chance, roll=roll))
