"""The boards that open from the main one: an exact square, facing the Master, and all the rest."""

from bot import controls
from bot.controls import Action, Button, Choice, Menu, Row, Screen
from cogs.signs import wording
from cogs.signs.screens import spot
from cogs.signs.screens.buttons import back, my_cards, play
from cogs.signs.screens.walks import danger, length
from cogs.signs.wording.tips import tips
from games.i18n import TranslatedDict, mark, tr, trn
from games.signs import master
from games.signs.moves import Face, Give, OrderBullets, OrderTiles, Walk
from games.signs.position import Position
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
_AFTER_A_MISS = TranslatedDict(
    {
        "careful": mark("If you miss a zombie, I spend your bullets, but ask if you need them to search."),
        "spend": mark("If you miss a zombie, I spend your bullets."),
        "hoard": mark("If you miss a zombie, I spend your bullets only to keep you alive."),
        "ask": mark("If you miss a zombie, I ask what to do."),
    }
)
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
    return Screen(
        tr("pick a square."), [Menu(tr("Go to…"), choices), [back(), my_cards()]], tips=tips("square")
    )


def facing(position: Position) -> Screen:
    if not (offers := Face.offered(position)):
        return Screen(tr("you cannot face the Master now."), [[back()]])
    nothing, *between, most = offers
    if position.pawn.life <= master.FAILURE_COST and "bandages" not in position.pawn.table:
        cost = tr("Failing kills you.")
    else:
        cost = tr("Failing costs {hearts}.", hearts=wording.hearts(master.FAILURE_COST))
    choices = [
        Choice(_giving_up(move), _facing(move), wording.holdings(master.offered_by(position, move.offering)))
        for move in reversed(between)
    ]
    rows: list[Row] = [
        [Button(_giving_up(most), _facing(most))],
        [Button(_giving_up(nothing), _facing(nothing))],
        Menu(tr("Give up other items…"), choices),
        [back(), my_cards()],
    ]
    return Screen(
        "\n-# ".join([tr("roll a 6 to win."), cost, tr("Each item given up adds 1, and is gone.")]),
        rows,
        tips=tips("face"),
    )


def more(position: Position) -> Screen:
    gifts = [
        Choice(
            tr("Give {mate} {thing}", mate=wording.pawn_title(move.mate), thing=wording.things([move.thing])),
            play(move),
        )
        for move in Give.offered(position)
    ]
    deeds = [
        Choice(each.label, each.action, emoji=each.emoji) for each in spot.buttons(position) if each.action
    ]
    orders = [
        *(Choice(_BULLET_LABELS[move.order], play(move)) for move in OrderBullets.offered(position)),
        *(Choice(_TILE_LABELS[move.by_hand], play(move)) for move in OrderTiles.offered(position)),
    ]
    lines = [
        tr("what else?"),
        _AFTER_A_MISS[position.pawn.order],
        tr("You lay your own map tiles.")
        if position.pawn.lays_tiles
        else tr("I lay your map tiles for you."),
    ]
    if position.mates and not gifts:
        lines.append(tr("To share, stand beside a team-mate."))
    menus = [
        Menu(tr("Give…"), gifts),
        Menu(tr("Do here…"), deeds[1:]),  # the first is always on the main board
        Menu(tr("Bullets and tiles…"), orders),
    ]
    return Screen("\n-# ".join(lines), [*menus, [back(), my_cards()]], tips=tips("orders"))


def _gains(position: Position, route: Route) -> str:
    way = {"length": length(route), "danger": danger(position, route)}
    if loot := [loot.thing for loot in position.loot if loot.square in route.path]:
        # Translators: as in "5 squares; safe; picks up a bullet".
        return tr("{length}; {danger}; picks up {things}", things=wording.things(loot), **way)
    return tr("{length}; {danger}", **way)


def _facing(move: Face) -> Action:
    return controls.confirm(str(move)) if move.offering else play(move)


def _giving_up(move: Face) -> str:
    chance = wording.percent(master.winning_chance(move.offering))
    if not move.offering:
        return tr("Give up nothing: {chance} to win", chance=chance)
    return trn(
        "Give up {n} item: {chance} to win",
        "Give up {n} items: {chance} to win",
        len(move.offering),
        chance=chance,
    )
