"""The computer: it weighs the same goals that people are offered, and does what they call for.

`easy` dawdles and plays cards only in fights. `normal` shares, and plays the cards that help itself.
`hard` also plays cards against its rivals, and splits errands with its team-mates.
"""

from collections.abc import Collection, Iterable, Iterator
from random import Random

from games.game import Level
from games.signs import fights, growth, master, moves, quest
from games.signs.cards import CARDS, LIMITS, Slot, in_slot
from games.signs.goals import Goal, goals
from games.signs.moves import (
    Add,
    Attack,
    Bleed,
    Crawl,
    Discard,
    End,
    Face,
    Give,
    Lay,
    Play,
    Search,
    Shoot,
    SignsMove,
    Steal,
    Take,
    Walk,
)
from games.signs.position import HEART, SEARCH_PRICE, SETS, Pawn, Phase, Position, Theft
from games.signs.routes import ducts, reach

DAWDLING = 0.35  # how often `easy` walks off at random
NEVER = 1000.0
LONG_WAY = 10  # steps
# Cards from the most worth keeping to the least. The rest are worth less still.
KEEP = (
    "home",
    "freeze",
    "truce",
    "dash",
    "sprint",
    "rest",
    "lure",
    "rage",
    "streak",
    "limp",
    "swarm",
    "shift",
)
HINDRANCES = (
    "home",
    "freeze",
    "lure",
    "swarm",
    "limp",
    "shift",
    "fumble",
    "dread",
    "hounds",
    "exile",
    "palsy",
    "key",
)


def choose(visible: Position, listed: list[str], level: Level, rng: Random) -> SignsMove:
    legal = set(listed)
    wish = next((move for move in _wishes(visible, level, rng) if str(move) in legal), None)
    return wish or moves.read(listed[0], visible)


def _wishes(position: Position, level: Level, rng: Random) -> Iterator[SignsMove]:
    """Moves that it would like to make, best first. Not all are legal."""
    go = position.go
    if go.phase is Phase.LAY and (laid := growth.best_place(position)):
        yield Lay(laid)
    elif go.theft:
        yield Add(stake(position, go.theft))
    elif go.peek is not None:
        yield Take(go.peek, max(position.pawns[go.peek].hand, key=lambda card: _worth(position, card)))
    elif go.miss:
        yield from _after_a_miss(position)
    elif go.phase is Phase.ACT:
        yield from _on_the_spot(position, level, rng)
        near = reach(position)
        if level == "easy" and near and rng.random() < DAWDLING:
            yield Walk(rng.choice(list(near)))
        goal = favourite(position, goals(position, near), level) if near else None
        yield from _on_the_way(position, goal, level)
        yield from _at_the_end(position, level)


def _wanted(position: Position) -> Collection[Slot]:
    """What the team lacks, not counting what its other pawns carry a long way from the Master."""
    if position.master is None:
        return position.lacks(position.pawn.team)
    steps, pawn = position.streets.steps_from([position.master]), position.pawn
    near = [mate for mate in position.mates if steps[mate.square] <= steps[pawn.square] + LONG_WAY]
    held = [card for each in (pawn, *near) for card in each.table]
    return [slot for slot, count in SETS[pawn.team].items() if len(in_slot(held, slot)) < count]


def stake(position: Position, theft: Theft) -> int:
    """The defender pays the least that keeps the item. The attacker outbids it, or saves itself a heart."""
    counts = quest.raises(position, theft)
    if theft.answering:
        return 0 if theft.attack == theft.defence else counts[:2][-1]
    behind = theft.defence - theft.attack
    sure = behind + position.pawns[theft.victim].bullets + 1
    return sure if sure in counts else max(count for count in counts if count <= max(0, behind + 1))


def _after_a_miss(position: Position) -> Iterator[SignsMove]:
    yield from (Play(card) for card in fights.fight_cards(position) if _spare(position, card))
    at_a_site = position.stock(position.streets.tile_at[position.pawn.square])
    if not (at_a_site and fights.spoils_a_search(position)) or position.pawn.life <= HEART:
        yield Shoot()
    if fights.fatal(position):
        yield from (Play(card) for card in fights.fight_cards(position))
    yield Bleed()


def _on_the_spot(position: Position, level: Level, rng: Random) -> Iterator[SignsMove]:
    pawn = position.pawn
    lacking = _wanted(position)
    if offerings := _offerings(position):
        yield Face(rng.choice(offerings) if level == "easy" else max(offerings, key=len))
    stock = position.stock(position.streets.tile_at[pawn.square])
    if wanted := [card for card in stock if CARDS[card].slot in lacking]:
        yield Search(wanted[0])
        if pawn.square in position.streets.indoors and pawn.bullets >= SEARCH_PRICE:
            yield Attack()
    for rival, card in quest.thefts(position):
        if pawn.life > HEART or not pawn.items:
            yield Steal(rival.number, card)
    if level != "easy":
        yield from (
            Give(mate.number, thing)
            for mate, thing in quest.gifts(position)
            if _better_with(position, mate, thing)
        )


def _offerings(position: Position) -> list[tuple[Slot, ...]]:
    """It never spends what another player holds. If they hold a part, it leaves them the whole set to try."""
    pawn, offerings = position.pawn, master.offerings(position)
    ours = [
        offering
        for offering in offerings
        if all(
            holder.seat == pawn.seat or position.by_computer(holder)
            for holder, _ in master.offered_by(position, offering)
        )
    ]
    would_drop_them = pawn.life <= master.FAILURE_COST
    if would_drop_them or any(len(offering) == master.MOST_OFFERED for offering in ours):
        return ours
    return [offering for offering in ours if not offering]


def _better_with(position: Position, mate: Pawn, thing: str) -> bool:
    """Bullets go to a mate who is short, and the set gathers with whoever is best placed to deliver it."""
    pawn = position.pawn
    if thing == "bullet":
        return mate.bullets < SEARCH_PRICE < pawn.bullets
    slot = CARDS[thing].slot
    if slot is None or len(in_slot(mate.table, slot)) >= min(LIMITS[slot], SETS[pawn.team].get(slot, 0)):
        return False
    # Once this pawn has moved, its mate is the next to get any nearer.
    return (
        position.master is not None
        and position.go.strides < 2
        and not position.with_master(pawn)
        and mate.life >= pawn.life
    )


def favourite(position: Position, options: Iterable[Goal], level: Level = "normal") -> Goal | None:
    """Where it would go, or stay."""
    return next((goal for _, goal in ranked(position, options, level)), None)


def ranked(position: Position, options: Iterable[Goal], level: Level = "normal") -> list[tuple[float, Goal]]:
    """Each goal with its price, best first."""
    wanted = _wanted(position)
    options = (goal for goal in options if goal.route.path or goal.aim in ("master", "site", "rival"))
    priced = ((_price(position, goal, wanted, level), goal) for goal in options)
    return sorted(priced, key=lambda each: each[0])


def _on_the_way(position: Position, goal: Goal | None, level: Level) -> Iterator[SignsMove]:
    if level != "easy":
        yield from _own_cards(position, goal, level)
    if goal is None:
        return
    if goal.route.path and (exits := ducts(position)):
        steps = position.streets.steps_from([goal.end])
        if steps[best := min(exits, key=steps.__getitem__)] < steps[goal.stop or position.pawn.square]:
            yield Crawl(best)
    if goal.stop:
        yield Walk(goal.stop)


def _price(position: Position, goal: Goal, wanted: Collection[Slot], level: Level) -> float:
    """The lower, the more it wants to go: roughly the steps there, and more for what matters less."""
    pawn, cost = position.pawn, float(goal.route.cost)
    if goal.needed and goal.aim == "master":
        missing = position.lacks(pawn.team, at_master=True)
        awaited = any(CARDS[card].slot in SETS[pawn.team] for card in pawn.table)
        if not missing:
            return -NEVER
        return 9 if awaited and not wanted else 22
    affordable = goal.aim != "site" or pawn.bullets >= SEARCH_PRICE
    if affordable and any(CARDS[card].slot in wanted for card in goal.cards):
        nearer = (
            sum(_apart(mate, goal) < _apart(pawn, goal) for mate in position.mates) if level == "hard" else 0
        )
        risk = 0.0
        if isinstance(goal.subject, Pawn):
            risk = 6 + 2 * (goal.subject.bullets - pawn.bullets) + (20 if pawn.life <= HEART else 0)
        return 4 + cost + risk + min(8, 4 * nearer)
    match goal.aim:
        case "heart":
            return 2 * cost + 3 * pawn.life - 3
        case "bullet" | "counter":
            return 2 * cost + 6 * pawn.bullets + 6
        case "master":
            return 40
        case "edge":
            return 45 + cost
    return NEVER + cost


def _apart(pawn: Pawn, goal: Goal) -> int:
    return abs(pawn.square.column - goal.end.column) + abs(pawn.square.row - goal.end.row)


def _own_cards(position: Position, goal: Goal | None, level: Level) -> Iterator[SignsMove]:
    pawn = position.pawn
    if level == "hard" and not position.lacks(1 - pawn.team):
        yield from _hindrances(position, HINDRANCES[:3])
    yield from (Play(card) for card in pawn.hand if card in CARDS and CARDS[card].places)
    if pawn.life <= 2 * HEART:
        yield Play("rest")
    if goal is None:
        return
    if goal.route.zombies >= 2 and goal.stop:
        yield Play("truce")
        yield from (Play(card) for card in ("streak", "chainsaw") if _spare(position, card))
    if goal.stop != goal.end and goal.route.path:
        yield from (Play("dash"), Play("sprint"))


def _hindrances(position: Position, cards: tuple[str, ...]) -> Iterator[SignsMove]:
    """Against the rival whose loss would set its team back most."""
    wanted = SETS[1 - position.pawn.team]

    def weight(rival: Pawn) -> tuple[int, int]:
        carried = sum(
            3 if slot == "magic" else 1 for card in rival.table if (slot := CARDS[card].slot) in wanted
        )
        return carried, rival.square.reach(position.home(rival.team))

    target = max(position.rivals, key=weight)
    far_from_home = target.square.reach(position.home(target.team)) > 3
    return (
        Play(card, target.number)
        for card in cards
        if _spare(position, card) and (card != "home" or far_from_home)
    )


def _at_the_end(position: Position, level: Level) -> Iterator[SignsMove]:
    pawn = position.pawn
    if level == "hard":
        yield from _hindrances(position, HINDRANCES)
    if pawn.hand:
        worst = min(pawn.hand, key=lambda card: _worth(position, card))
        digging = position.lacks(pawn.team) and not CARDS[worst].slot
        if digging or _worth(position, worst) <= 0:
            yield Discard(worst)
    yield End()


def _spare(position: Position, card: str) -> bool:
    """Whether the team's set can do without this card, and a spare for a failed try too."""
    slot: Slot | None = CARDS[card].slot
    if slot is None:
        return True
    team = position.pawn.team
    held = sum(len(in_slot(pawn.table, slot)) for pawn in position.team(team))
    return slot not in SETS[team] or held > 2 * SETS[team][slot]


def _worth(position: Position, card: str) -> int:
    if slot := CARDS[card].slot:
        if slot in position.lacks(position.pawn.team):
            return 100
        return 20 if slot in SETS[position.pawn.team] else 0
    return len(KEEP) - KEEP.index(card) if card in KEEP else 0
