"""The boards that hold up a turn for an answer."""

from bot import controls
from bot.controls import Button, Choice, Menu, Screen, rows_of, step
from bot.text import rolled
from cogs.signs import wording
from cogs.signs.screens.buttons import back, play
from games.i18n import tr, trc, trn
from games.signs import fights, growth
from games.signs.moves import Add, Bleed, Draw, Lay, Shoot
from games.signs.position import SEARCH_PRICE, Position, Theft, Zombie
from rendering.boards.signs.labels import facing_name


def stacks(position: Position) -> Screen:
    names = {
        "town": trc("stack of tiles", "Town"),
        "base": trc("stack of tiles", "Base"),
        "mall": trc("stack of tiles", "Mall"),
        "woods": trc("stack of tiles", "Woods"),
    }
    buttons = [Button(names[move.zone], play(move), "primary") for move in Draw.offered(position)]
    return Screen(tr("Which stack do you draw a tile from?"), [buttons])


def laying(position: Position, picked: str) -> Screen:
    """First the place, and then, if the tile fits it in several ways, the facing."""
    spots: dict[str, list[Lay]] = {}
    for move in Lay.offered(position):
        spots.setdefault(str(move.laid.centre), []).append(move)
    if picked in spots:
        facings = [Button(facing_name(move.laid.turns), play(move), "primary") for move in spots[picked]]
        text = tr("Which way does it face on {square}? The picture shows each.", square=picked)
        return Screen(text, [facings, [back()]], picked)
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
    text = tr("You drew **{place}**. Where does it go?", place=wording.place(position.go.drawn))
    return Screen(text, [Menu(tr("Lay it on…"), choices), [auto]])


def stakes(position: Position, theft: Theft) -> Screen:
    if theft.answering:
        mine, theirs, rival = theft.defence, theft.attack, position.pawn
        at_stake = tr("A tie keeps it, and beating them costs them a heart.")
    else:
        mine, theirs, rival = theft.attack, theft.defence, position.pawns[theft.victim]
        at_stake = trn(
            "They may answer with {n} bullet, and losing costs you a heart.",
            "They may answer with {n} bullets, and losing costs you a heart.",
            rival.bullets,
        )
    score = tr(
        "You have **{mine}** against {rival}'s **{theirs}**, for {item}. Add bullets?",
        mine=mine,
        rival=wording.pawn(rival.number),
        theirs=theirs,
        item=wording.things([theft.card]),
    )
    offers = [(_stake_label(move.bullets, mine), play(move)) for move in Add.offered(position)]
    buttons = rows_of([Button(*each) for each in offers], 2)
    menu = Menu(tr("Add…"), [Choice(*each) for each in offers])
    return Screen(f"{score} {at_stake}", buttons if len(buttons) <= 2 else [menu])


def peek(rival: int) -> Screen:
    text = tr("The Magic Key opens {rival}'s hand to you.", rival=wording.pawn(rival))
    return Screen(text, [[Button(tr("Take a card"), controls.look("hand"), "primary")]])


def miss(position: Position) -> Screen:
    zombie, price = position.zombies_on(position.pawn.square)[0], fights.shortfall(position)
    can_pay = bool(Shoot.offered(position))
    sentences = [
        tr(
            "Your {dice} is **{points} short** of killing {zombie}.",
            dice=rolled([position.go.miss]),
            points=price,
            zombie=wording.things([zombie.breed]),
        )
    ]
    if fights.fatal(position):
        sentences.append(tr("Its bite would kill you."))
    if not can_pay:
        sentences.append(tr("One of **My cards** could turn it."))
    elif fights.spoils_a_search(position):
        sentences.append(
            trn(
                "A search takes {n} bullet, and you would have too few left.",
                "A search takes {n} bullets, and you would have too few left.",
                SEARCH_PRICE,
            )
        )
    shoot = Button(
        trn("Spend {n} bullet", "Spend {n} bullets", price), play(Shoot()) if can_pay else None, "primary"
    )
    bleed = Button(_bite_label(position, zombie), play(Bleed()))
    return Screen(" ".join(sentences), [[shoot], [bleed]])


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
