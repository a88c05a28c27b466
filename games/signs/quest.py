"""Coming by items: picking up, searching, sharing and theft."""

from dataclasses import replace

from games.signs.cards import CARDS
from games.signs.deeds import Act
from games.signs.position import HEART, MOST_LIFE, SEARCH_PRICE, Pawn, Position, Theft
from games.signs.scene import Scene, without

FACE_DOWN = ("bullet",) * 6 + ("heart",) * 3 + ("half",)
SEARCH_ROLL = 4


def pick_up(scene: Scene) -> None:
    """Take what lies on the pawn's square. A heart that it has no use for stays."""
    for loot in [loot for loot in scene.now.loot if loot.square == scene.pawn.square]:
        pawn = scene.pawn
        if loot.thing == "heart" and pawn.life == MOST_LIFE:
            continue
        thing = scene.dice.pick(FACE_DOWN) if loot.thing == "counter" else loot.thing
        scene.set(loot=without(scene.now.loot, loot))
        scene.tell(Act.TOOK, thing)
        if thing == "bullet":
            scene.add_bullets(pawn, 1)
        elif thing not in CARDS:
            scene.heal(HEART if thing == "heart" else 1)
        elif CARDS[thing].gear and thing not in pawn.table:
            scene.set_pawn(pawn, table=(*pawn.table, thing))
        else:
            scene.receive(pawn, thing)


def searchable(position: Position) -> list[str]:
    pawn, streets = position.pawn, position.streets
    able = (
        pawn.square in streets.indoors and pawn.bullets >= SEARCH_PRICE and "search" not in position.go.done
    )
    return (
        position.stock(streets.tile_at[pawn.square]) if able and not position.zombies_on(pawn.square) else []
    )


def search(scene: Scene, card: str) -> None:
    scene.did("search")
    dice = (scene.dice.roll(),) if scene.now.rules.item_rolls else ()
    if dice and dice[0] < SEARCH_ROLL:
        scene.tell(Act.NOT_FOUND, dice=dice)
        return
    scene.tell(Act.FOUND, card, dice=dice)
    scene.set(reserve=without(scene.now.reserve, card))
    scene.add_bullets(scene.pawn, -SEARCH_PRICE)
    scene.receive(scene.pawn, card)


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


def give(scene: Scene, mate: Pawn, thing: str) -> None:
    scene.tell(Act.GAVE, thing, other=mate.number)
    if thing == "bullet":
        scene.add_bullets(scene.pawn, -1)
        scene.add_bullets(mate, 1)
    elif CARDS[thing].gear:
        scene.set_pawn(scene.pawn, table=without(scene.pawn.table, thing))
        scene.set_pawn(mate, table=(*mate.table, thing))
    else:
        scene.release(scene.pawn, thing)
        scene.receive(mate, thing)


def coveted(position: Position, rival: Pawn) -> list[str]:
    """What the pawn in play may fight this rival for, once it is beside it."""
    pawn = position.pawn
    lacking = () if rival.number in pawn.robbed_by else position.lacks(pawn.team)
    return [card for card in dict.fromkeys(rival.table) if CARDS[card].slot in lacking]


def thefts(position: Position) -> list[tuple[Pawn, str]]:
    here, done = position.pawn.square, "steal" in position.go.done
    near = [rival for rival in position.rivals if not done and position.streets.touch(here, rival.square)]
    return [(rival, card) for rival in near for card in coveted(position, rival)]


def steal(scene: Scene, rival: Pawn, card: str) -> None:
    dice = scene.dice.pair()
    scene.did("steal")
    scene.tell(Act.ATTACKED, card, other=rival.number, dice=dice)
    _ask(scene, Theft(rival.number, card, *dice))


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


def raise_by(scene: Scene, theft: Theft, bullets: int) -> None:
    if bullets:
        scene.tell(Act.RAISED, by=scene.now.decider, count=bullets)
        scene.add_bullets(scene.now.decider, -bullets)
    if not theft.answering:
        _ask(scene, replace(theft, attack=theft.attack + bullets, answering=True))
        return
    scene.set_go(theft=None)
    thief, victim, lead = scene.pawn, scene.now.pawns[theft.victim], theft.attack - theft.defence - bullets
    scene.tell(Act.STOLE if lead > 0 else Act.REPELLED if lead else Act.TIED, theft.card, other=victim.number)
    if lead > 0:
        scene.release(victim, theft.card)
        scene.receive(thief, theft.card)
        scene.set_pawn(victim, robbed_by=(*victim.robbed_by, thief.number))
    elif lead < 0:
        scene.wound(HEART)


def _ask(scene: Scene, theft: Theft) -> None:
    scene.set_go(theft=theft)
    if raises(scene.now, theft) == [0]:
        raise_by(scene, theft, 0)
