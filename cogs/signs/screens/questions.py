"""The boards that hold up a turn for an answer."""

from bot import controls
from bot.controls import Button, Choice, Menu, Row, Screen, rows_of, step
from cogs.signs import wording
from cogs.signs.screens.buttons import back, my_cards, play
from cogs.signs.wording.tips import tips
from games.i18n import tr, trc, trn
from games.signs import computer, fights, growth
from games.signs.moves import Add, Bleed, Draw, Lay, Shoot
from games.signs.position import SEARCH_PRICE, Phase, Position, Theft, Zombie
from rendering.boards.signs.labels import facing_name


def stacks(position: Position) -> Screen:
    names = {
        "town": trc("stack of tiles", "Town"),
        "base": trc("stack of tiles", "Base"),
        "mall": trc("stack of tiles", "Mall"),
        "woods": trc("stack of tiles", "Woods"),
    }
    buttons = [Button(names[move.zone], play(move), "primary") for move in Draw.offered(position)]
    return Screen(tr("which area gets a new tile?"), [buttons], tips=tips("stack"))


def laying(position: Position, picked: str) -> Screen:
    """First the place, and then, if the tile fits it in several ways, the facing."""
    spots: dict[str, list[Lay]] = {}
    for move in Lay.offered(position):
        spots.setdefault(str(move.laid.centre), []).append(move)
    if picked in spots:
        facings = [Button(facing_name(move.laid.turns), play(move), "primary") for move in spots[picked]]
        text = tr("which way does it face on {square}?", square=picked)
        return Screen(text, [facings, [back(), my_cards()]], picked)
    away = {spot: position.pawn.square.reach(moves[0].laid.centre) for spot, moves in spots.items()}
    choices = [
        Choice(
            spot,
            step(spot) if len(spots[spot]) > 1 else play(spots[spot][0]),
            trn("{n} square from you", "{n} squares from you", away[spot]),
        )
        for spot in sorted(spots, key=away.__getitem__)
    ]
    best = growth.best_place(position)
    auto = Button(tr("Lay it for me"), play(Lay(best)) if best else None, "primary")
    text = tr("where does **{place}** go?", place=wording.place(position.go.drawn))
    return Screen(text, [[auto], Menu(tr("Lay it on…"), choices)], tips=tips("lay"))


def stakes(position: Position, theft: Theft) -> Screen:
    if theft.answering:
        mine, theirs, rival = theft.defence, theft.attack, position.pawn
        at_stake = tr("Each bullet adds 1. A tie keeps it, and beating them costs them a heart.")
    else:
        mine, theirs, rival = theft.attack, theft.defence, position.pawns[theft.victim]
        at_stake = trn(
            "Each bullet adds 1. They may answer with {n} bullet, and losing costs you a heart.",
            "Each bullet adds 1. They may answer with {n} bullets, and losing costs you a heart.",
            rival.bullets,
        )
    score = tr(
        "you have **{mine}** against {rival}'s **{theirs}**, for {item}. Add bullets?",
        mine=mine,
        rival=wording.pawn_title(rival.number),
        theirs=theirs,
        item=wording.things([theft.card]),
    )
    advised = computer.stake(position, theft)
    buttons = [
        Button(
            _stake_label(move.bullets, mine),
            play(move),
            "primary" if move.bullets == advised else "secondary",
        )
        for move in sorted(Add.offered(position), key=lambda move: move.bullets != advised)
    ]
    rows = rows_of(buttons, 2)
    if len(rows) > 2:
        others = [Choice(each.label, each.action) for each in buttons[1:] if each.action]
        rows = [buttons[:1], Menu(tr("Add…"), others)]
    return Screen(f"{score}\n-# {at_stake}", rows, tips=tips("theft"))


def peek(rival: int) -> Screen:
    text = tr("take one of {rival}'s cards.", rival=wording.pawn_title(rival))
    return Screen(text, [[Button(tr("Take a card"), controls.look("hand"), "primary")]], tips=tips("peek"))


def miss(position: Position) -> Screen:
    zombie, price = position.zombies_on(position.pawn.square)[0], fights.shortfall(position)
    can_pay = bool(Shoot.offered(position))
    sentences = [
        tr(
            "your roll of {die} is **{points} short** of killing {zombie}.",
            die=position.go.miss,
            points=price,
            zombie=wording.things([zombie.breed]),
        )
    ]
    if position.go.phase is Phase.WAKE:
        sentences.append(tr("It was on your square as your turn began."))
    if fights.fatal(position):
        sentences.append(tr("Its bite would kill you."))
    if not can_pay:
        sentences.append(tr("You have too few bullets, but one of **My cards** could kill it."))
    elif fights.spoils_a_search(position):
        sentences.append(
            trn(
                "Shooting leaves you short of the {n} bullet that it costs to search a building.",
                "Shooting leaves you short of the {n} bullets that it costs to search a building.",
                SEARCH_PRICE,
            )
        )
    shoot = Button(trn("Spend {n} bullet", "Spend {n} bullets", price), play(Shoot()), "primary")
    bleeding = controls.confirm(str(Bleed())) if fights.fatal(position) else play(Bleed())
    rows: list[Row] = [[shoot if can_pay else my_cards()], [Button(_bite_label(position, zombie), bleeding)]]
    return Screen("\n-# ".join(sentences), rows, tips=tips("miss"))


def _stake_label(bullets: int, score: int) -> str:
    if not bullets:
        return tr("Add none")
    return tr("Add {bullets}: make it {total}", bullets=bullets, total=score + bullets)


def _bite_label(position: Position, zombie: Zombie) -> str:
    if fights.fatal(position):
        return trc("accept death", "Die")
    if "bandages" in position.pawn.table:
        return tr("Use the Bandages, roll again")
    return tr("Lose {hearts}, roll again", hearts=wording.hearts(zombie.bite))
