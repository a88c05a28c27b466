"""Meeting zombies: beguiling, Aid, the die, and what a miss costs."""

from games.signs import events
from games.signs.cards import CARDS, in_slot
from games.signs.position import CULT, SEARCH_PRICE, SWAT, Pawn, Position, Zombie
from games.signs.tiles import cell_of
from games.signs.working_copy import WorkingCopy, without

AID_RANGE = 2
BEGUILING_ROLL = 6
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
    total = sum(BOOSTS[card] for card in go.boosts)
    if go.ablaze == cell_of(pawn.square) and pawn.square in position.streets.indoors:
        total += BOOSTS["molotov"]
    if pawn.streak:
        total += BOOSTS["streak"]
    if aided(position):
        total += 1
    if "axe" in pawn.table:
        total += 1
    if "palsy" in pawn.curses:
        total -= 1
    return total


def charm(pawn: Pawn) -> int:
    """What a Cultist adds to the die that beguiles."""
    return 1 if in_slot(pawn.table, "page") else 0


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


def meet(work: WorkingCopy, zombie: Zombie) -> None:
    """One die against the zombie on the pawn's square. A Cultist first tries to beguile it."""
    pawn = work.pawn
    if pawn.team == CULT and not work.go.engaged:
        die, page = work.dice.roll(), charm(pawn)
        if die + page >= BEGUILING_ROLL:
            work.tell(events.Beguiled(pawn.number, zombie.breed, die, bonus=page))
            work.set_go(beguiled=(*work.go.beguiled, pawn.square))
            return
    work.set_go(engaged=True, miss=work.dice.roll())
    settle(work)


def settle(work: WorkingCopy) -> None:
    """Follow the pawn's standing order, or leave the die waiting if there is a choice to make."""
    now, pawn = work.now, work.pawn
    price = shortfall(now)
    if not price:
        shoot(work)
        return
    can_pay, deadly, cards = price <= pawn.bullets, fatal(now), fight_cards(now)
    if pawn.order == "ask":
        if not can_pay and not cards:
            bleed(work)
    elif can_pay and (deadly or pawn.order != "hoard"):
        if deadly or pawn.order == "spend" or not spoils_a_search(now):
            shoot(work)
    elif not any(deadly or not CARDS[card].slot for card in cards):  # only death is worth a quest item
        bleed(work)


def shoot(work: WorkingCopy) -> None:
    """Kill the zombie, with as many bullets as that takes."""
    pawn, go, price = work.pawn, work.go, shortfall(work.now)
    zombie = work.now.zombies_on(pawn.square)[0]
    work.tell(events.Slew(pawn.number, zombie.breed, go.miss, bonus(work.now), price))
    work.remove([zombie])
    work.set_pawn(pawn, bullets=pawn.bullets - price, streak=max(0, pawn.streak - 1))
    work.set_go(engaged=False, miss=0, boosts=tuple(card for card in go.boosts if card != "rage"))


def bleed(work: WorkingCopy) -> None:
    zombie = work.now.zombies_on(work.pawn.square)[0]
    work.tell(events.Missed(work.go.pawn, zombie.breed, work.go.miss, bonus(work.now)))
    work.set_go(miss=0)
    work.wound(zombie.bite)


def provoke(work: WorkingCopy) -> None:
    """Attack a beguiled zombie after all, to clear its square."""
    work.set_go(beguiled=without(work.go.beguiled, work.pawn.square), engaged=True)
