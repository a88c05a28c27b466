"""The order of a turn, and all of it that needs no choice."""

from games.grid import Square
from games.signs import fights, growth, master, quest
from games.signs.cards import MASTER
from games.signs.deeds import Act, Saw
from games.signs.position import CULT, HAND, STEP, SWAT, Go, Phase
from games.signs.routes import stride
from games.signs.scene import Scene
from games.signs.tiles import HOMES

TIME_UP = "time ran out, and their team held more of its set"
LEVEL = "time ran out with the teams level"


def run_on(scene: Scene) -> None:
    """Play until somebody has a choice to make."""
    while not scene.turn.outcome:
        go = scene.go
        if go.miss or go.theft or go.peek is not None or go.phase in (Phase.STACK, Phase.LAY):
            return
        if go.phase is Phase.START:
            growth.begin(scene)
        elif go.phase is Phase.END:
            _end(scene)
        elif zombie := fights.foe(scene.now):
            fights.meet(scene, zombie)
        else:
            quest.pick_up(scene)
            if go.phase is Phase.WAKE:
                _wake(scene)
            elif go.path:
                _step(scene)
            else:
                return


def walk(scene: Scene, path: tuple[Square, ...]) -> None:
    streets, end = scene.now.streets, path[-1]
    scene.did("move")
    scene.tell(Act.WENT, square=end, tile=streets.tile_at[end].kind if end in streets.indoors else "")
    scene.set_pawn(scene.pawn, shaken=False, trail=scene.pawn.trail or (scene.pawn.square,))
    scene.set_go(path=path)


def crawl(scene: Scene, duct: Square) -> None:
    scene.did("move")
    scene.tell(Act.CRAWLED, square=duct, tile=scene.now.streets.tile_at[duct].kind)
    scene.put(scene.pawn, duct)
    scene.set_go(strides=0, allowance=0)


def finish(scene: Scene, discard: str | None = None) -> None:
    if discard:
        scene.tell(Act.DISCARDED, discard)
        hand = list(scene.pawn.hand)
        hand.remove(discard)
        scene.set_pawn(scene.pawn, hand=tuple(hand))
        scene.set(discards=(*scene.now.discards, discard))
    scene.set_go(phase=Phase.END)


def refill(scene: Scene) -> bool:
    """Draw up to a full hand. Returns whether the Master's card came, and counts."""
    drawn, met_master = [], False
    for _ in range(HAND - len(scene.pawn.hand)):
        card = _top_card(scene)
        if card == MASTER:
            met_master, card = True, _top_card(scene)
        if card:
            drawn.append(card)
    if drawn:
        scene.turn.tell(Saw(scene.go.pawn, tuple(drawn), seen_by=(scene.pawn.seat,)))
    if tabled := scene.receive(scene.pawn, *drawn):
        scene.tell(Act.TABLED, *tabled)
    if not met_master or scene.now.master:
        return False
    if scene.now.streets.tile_at[scene.pawn.square].kind in HOMES:
        scene.set(deck=scene.dice.shuffled((*scene.now.deck, MASTER)))
        return False
    return True


def _top_card(scene: Scene) -> str | None:
    if not scene.now.deck:
        scene.set(deck=scene.dice.shuffled(scene.now.discards), discards=())
    deck = scene.now.deck
    scene.set(deck=deck[1:])
    return deck[0] if deck else None


def _wake(scene: Scene) -> None:
    scene.set_pawn(scene.pawn, trail=())
    if refill(scene):
        master.summon(scene)
    if scene.go.phase is Phase.END:
        return
    pawn, die = scene.pawn, scene.dice.roll()
    steps = die + 2 * ("skateboard" in pawn.table)
    steps = 0 if "freeze" in pawn.curses else (steps + 1) // 2 if "limp" in pawn.curses else steps
    scene.tell(Act.ROLLED, dice=(die,), count=steps)
    scene.set_go(phase=Phase.ACT, die=die, allowance=steps * STEP, strides=steps * STEP)


def _step(scene: Scene) -> None:
    pawn, go = scene.pawn, scene.go
    cost, jeep = stride(scene.now.streets, pawn.square, go.path[0], pawn.jeep)
    if jeep and not pawn.jeep:
        scene.tell(Act.JEEP)
    scene.set_pawn(pawn, square=go.path[0], jeep=jeep, trail=(*pawn.trail, go.path[0]))
    scene.set_go(path=go.path[1:], strides=go.strides - cost)


def _end(scene: Scene) -> None:
    scene.set(shambles=())
    if not scene.now.stillness:
        _shamble(scene)
    scene.set_pawn(scene.pawn, curses=(), robbed_by=())
    now, following = scene.now, (scene.go.pawn + 1) % len(scene.now.pawns)
    if following == 0 and now.round == now.rules.last_round:
        _time_up(scene)
        return
    scene.set(go=Go(following), truce=max(0, now.truce - 1), stillness=max(0, now.stillness - 1))
    if following == 0:
        master.raise_followers(scene)
        scene.set(round=now.round + 1)
        scene.tell(Act.ROUND, count=now.round + 1)


def _shamble(scene: Scene) -> None:
    """A d6 of zombies, the nearest that can, close on the mover's rivals. Beguiled ones stay."""
    die, streets = scene.dice.roll(), scene.now.streets
    steps = streets.steps_from(rival.square for rival in scene.now.rivals)
    moves: list[tuple[Square, Square]] = []
    for start in sorted(scene.now.zombies, key=lambda zombie: steps[zombie.square]):
        zombie = start
        for _ in range(0 if start.square in scene.go.beguiled else start.speed):
            nearer = (to for to in streets.ways[zombie.square] if steps[to] < steps[zombie.square])
            zombie = zombie._replace(square=scene.shove(zombie, nearer) or zombie.square)
        if zombie != start:
            moves.append((start.square, zombie.square))
        if len(moves) == die:
            break
    scene.set(shambles=tuple(moves))
    if moves:
        scene.tell(Act.SHAMBLED, dice=(die,), count=len(moves))


def _time_up(scene: Scene) -> None:
    lead = scene.now.progress(SWAT) - scene.now.progress(CULT)
    if lead:
        scene.turn.win(scene.now.seats_of(SWAT if lead > 0 else CULT), TIME_UP)
    else:
        scene.turn.finish((), LEVEL, drawn=True)
