"""Coming by items: picking up, searching, sharing and theft."""

from dataclasses import replace

from games.signs import events
from games.signs.cards import CARDS
from games.signs.position import HEART, MOST_LIFE, SEARCH_PRICE, Pawn, Position, Theft
from games.signs.working_copy import WorkingCopy, without

FACE_DOWN = ("bullet",) * 6 + ("heart",) * 3 + ("half",)
SEARCH_ROLL = 4
SEARCH_CHANCE = (7 - SEARCH_ROLL) / 6  # where searches are rolled for


def pick_up(work: WorkingCopy) -> None:
    """Take what lies on the pawn's square. A heart that it has no use for stays."""
    for loot in [loot for loot in work.now.loot if loot.square == work.pawn.square]:
        pawn = work.pawn
        if loot.thing == "heart" and pawn.life == MOST_LIFE:
            continue
        thing = work.dice.pick(FACE_DOWN) if loot.thing == "counter" else loot.thing
        work.set(loot=without(work.now.loot, loot))
        work.tell(events.PickedUp(pawn.number, thing))
        if thing == "bullet":
            work.add_bullets(pawn, 1)
        elif thing not in CARDS:
            work.heal(HEART if thing == "heart" else 1)
        elif CARDS[thing].gear and thing not in pawn.table:
            work.set_pawn(pawn, table=(*pawn.table, thing))
        else:
            work.receive(pawn, thing)


def searchable(position: Position) -> list[str]:
    pawn, streets = position.pawn, position.streets
    able = (
        pawn.square in streets.indoors and pawn.bullets >= SEARCH_PRICE and "search" not in position.go.done
    )
    return (
        position.stock(streets.tile_at[pawn.square]) if able and not position.zombies_on(pawn.square) else []
    )


def search(work: WorkingCopy, card: str) -> None:
    work.did("search")
    die = work.dice.roll() if work.now.rules.item_rolls else None
    if die is not None and die < SEARCH_ROLL:
        work.tell(events.SearchedInVain(work.go.pawn, die))
        return
    work.tell(events.Found(work.go.pawn, card, die))
    work.set(reserve=without(work.now.reserve, card))
    work.add_bullets(work.pawn, -SEARCH_PRICE)
    work.receive(work.pawn, card)


def gifts(position: Position) -> list[tuple[Pawn, str]]:
    pawn = position.pawn
    things = [*dict.fromkeys(pawn.table), *(["bullet"] if pawn.bullets else [])]
    return [
        (mate, thing)
        for mate in position.mates
        if position.streets.touch(pawn.square, mate.square)
        for thing in things
        if not (thing in mate.table and CARDS[thing].gear)
    ]


def give(work: WorkingCopy, mate: Pawn, thing: str) -> None:
    work.tell(events.Gave(work.go.pawn, mate.number, thing))
    if thing == "bullet":
        work.add_bullets(work.pawn, -1)
        work.add_bullets(mate, 1)
    elif CARDS[thing].gear:
        work.set_pawn(work.pawn, table=without(work.pawn.table, thing))
        work.set_pawn(mate, table=(*mate.table, thing))
    else:
        work.release(work.pawn, thing)
        work.receive(mate, thing)


def coveted(position: Position, rival: Pawn) -> list[str]:
    """What the pawn in play may fight this rival for, once it is beside it."""
    pawn = position.pawn
    lacking = () if rival.number in pawn.robbed_by else position.lacks(pawn.team)
    return [card for card in dict.fromkeys(rival.table) if CARDS[card].slot in lacking]


def thefts(position: Position) -> list[tuple[Pawn, str]]:
    here, done = position.pawn.square, "steal" in position.go.done
    near = [rival for rival in position.rivals if not done and position.streets.touch(here, rival.square)]
    return [(rival, card) for rival in near for card in coveted(position, rival)]


def steal(work: WorkingCopy, rival: Pawn, card: str) -> None:
    dice = work.dice.pair()
    work.did("steal")
    work.tell(events.Attacked(work.go.pawn, rival.number, card, *dice))
    _ask(work, Theft(rival.number, card, *dice))


def raises(position: Position, theft: Theft) -> list[int]:
    """The numbers of bullets that could change the result for whoever is to add them, and none."""
    if theft.answering:
        behind = theft.attack - theft.defence
        useful, bullets = range(behind, behind + 2), position.pawns[theft.victim].bullets
    else:
        behind = theft.defence - theft.attack
        useful, bullets = (
            range(behind, behind + position.pawns[theft.victim].bullets + 2),
            position.pawn.bullets,
        )
    return [0, *(count for count in useful if 0 < count <= bullets)]


def raise_by(work: WorkingCopy, theft: Theft, bullets: int) -> None:
    if bullets:
        work.tell(events.Raised(work.now.decider.number, bullets))
        work.add_bullets(work.now.decider, -bullets)
    if not theft.answering:
        _ask(work, replace(theft, attack=theft.attack + bullets, answering=True))
        return
    work.set_go(theft=None)
    thief, victim, lead = work.pawn, work.now.pawns[theft.victim], theft.attack - theft.defence - bullets
    if lead > 0:
        work.tell(events.Stole(thief.number, victim.number, theft.card))
        work.release(victim, theft.card)
        work.receive(thief, theft.card)
        work.set_pawn(victim, robbed_by=(*victim.robbed_by, thief.number))
    elif lead < 0:
        work.tell(events.Repelled(thief.number, victim.number, theft.card))
        work.wound(HEART)
    else:
        work.tell(events.Tied(thief.number, victim.number, theft.card))


def _ask(work: WorkingCopy, theft: Theft) -> None:
    work.set_go(theft=theft)
    if raises(work.now, theft) == [0]:
        raise_by(work, theft, 0)
