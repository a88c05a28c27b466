"""Meeting zombies: beguiling, Aid, the die, and what a miss costs."""

from games.signs.cards import CARDS, in_slot
from games.signs.deeds import Act
from games.signs.position import CULT, SEARCH_PRICE, SWAT, Position, Zombie
from games.signs.scene import Scene, without
from games.signs.tiles import cell_of

AID_RANGE = 2
BOOSTS = {"rage": 2, "chainsaw": 2, "molotov": 2, "streak": 1}


def foe(position: Position) -> Zombie | None:
    """The zombie that the pawn must deal with before it does anything else."""
    square = position.pawn.square
    there = position.zombies_on(square)
    return there[0] if len(there) > position.go.beguiled.count(square) and not position.truce else None


def aided(position: Position) -> bool:
    pawn = position.pawn
    mates = [mate.square for mate in position.mates if cell_of(mate.square) == cell_of(pawn.square)]
    if pawn.team != SWAT or not mates:
        return False
    near = position.streets.steps_from([pawn.square], AID_RANGE)
    return any(square in near for square in mates)


def bonus(position: Position) -> int:
    pawn, go = position.pawn, position.go
    burning = go.ablaze == cell_of(pawn.square) and pawn.square in position.streets.indoors
    cards = sum(BOOSTS[card] for card in go.boosts) + BOOSTS["molotov"] * burning + bool(pawn.streak)
    return cards + aided(position) + ("axe" in pawn.table) - ("palsy" in pawn.curses)


def shortfall(position: Position) -> int:
    """The bullets that would turn the waiting miss into a kill."""
    zombie = position.zombies_on(position.pawn.square)[0]
    return max(0, zombie.toughness - position.go.miss - bonus(position))


def fatal(position: Position) -> bool:
    pawn = position.pawn
    return position.zombies_on(pawn.square)[0].bite >= pawn.life and "bandages" not in pawn.table


def fight_cards(position: Position) -> list[str]:
    """The cards that would turn the waiting miss into a kill, with the pawn's bullets if need be."""
    pawn = position.pawn
    return [
        card
        for card in dict.fromkeys((*pawn.hand, *pawn.items))
        if card in BOOSTS
        and "card" not in position.go.done
        and BOOSTS[card] + pawn.bullets >= shortfall(position)
        and (card != "molotov" or pawn.square in position.streets.indoors)
        and (card != "streak" or not pawn.streak)
    ]


def spoils_a_search(position: Position) -> bool:
    """Whether paying would leave too few bullets to search for something that the team needs."""
    pawn = position.pawn
    lacking = position.lacks(pawn.team)
    wanted = any(CARDS[card].slot in lacking for card in position.reserve)
    return wanted and pawn.bullets - shortfall(position) < SEARCH_PRICE <= pawn.bullets


def meet(scene: Scene, zombie: Zombie) -> None:
    """One die against the zombie on the pawn's square. A Cultist first tries to beguile it."""
    pawn = scene.pawn
    if pawn.team == CULT and not scene.go.engaged:
        die, page = scene.dice.roll(), bool(in_slot(pawn.table, "page"))
        if die + page >= 6:
            scene.tell(Act.BEGUILED, zombie.breed, dice=(die,), bonus=int(page))
            scene.set_go(beguiled=(*scene.go.beguiled, pawn.square))
            return
    scene.set_go(engaged=True, miss=scene.dice.roll())
    settle(scene)


def settle(scene: Scene) -> None:
    """Follow the pawn's standing order, or leave the die waiting if there is a choice to make."""
    now, pawn = scene.now, scene.pawn
    price = shortfall(now)
    if not price:
        shoot(scene)
        return
    can_pay, deadly, cards = price <= pawn.bullets, fatal(now), fight_cards(now)
    if pawn.order == "ask":
        if not can_pay and not cards:
            bleed(scene)
    elif can_pay and (deadly or pawn.order != "hoard"):
        if deadly or pawn.order == "spend" or not spoils_a_search(now):
            shoot(scene)
    elif not any(deadly or not CARDS[card].slot for card in cards):  # only death is worth a quest item
        bleed(scene)


def shoot(scene: Scene) -> None:
    """Kill the zombie, with as many bullets as that takes."""
    pawn, go, price = scene.pawn, scene.go, shortfall(scene.now)
    zombie = scene.now.zombies_on(pawn.square)[0]
    scene.tell(Act.SLEW, zombie.breed, dice=(go.miss,), bonus=bonus(scene.now), count=price)
    scene.remove([zombie])
    scene.set_pawn(pawn, bullets=pawn.bullets - price, streak=max(0, pawn.streak - 1))
    scene.set_go(engaged=False, miss=0, boosts=tuple(card for card in go.boosts if card != "rage"))


def bleed(scene: Scene) -> None:
    zombie = scene.now.zombies_on(scene.pawn.square)[0]
    scene.tell(Act.MISSED, zombie.breed, dice=(scene.go.miss,), bonus=bonus(scene.now))
    scene.set_go(miss=0)
    scene.wound(zombie.bite)


def provoke(scene: Scene) -> None:
    """Attack a beguiled zombie after all, to clear its square."""
    scene.set_go(beguiled=without(scene.go.beguiled, scene.pawn.square), engaged=True)
