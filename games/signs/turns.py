"""The order of a turn, all of it that needs no choice, and telling its story."""

from dataclasses import replace
from itertools import groupby

from games.events import Event
from games.grid import Square
from games.signs import events, fights, growth, master, quest
from games.signs.hands import refill
from games.signs.opening import set_up
from games.signs.options import SignsOptions
from games.signs.position import CULT, STEP, SWAT, Go, Pawn, Phase, Position
from games.signs.routes import stride
from games.signs.working_copy import WorkingCopy
from games.turn import Turn


def begin(options: SignsOptions, turn: Turn) -> Position:
    work = set_up(options, turn)
    work.set(spares_waste=turn.rules_version >= 3)
    return played_on(work)


def played_on(work: WorkingCopy) -> Position:
    """Play on to the next choice, and tell the story. A computer pawn's waits until its turn is over."""
    waiting = [(work.go.pawn, event) for event in work.now.untold]
    run_on(work)
    now = work.now
    going_on = not work.turn.outcome and now.by_computer(now.pawn) and now.by_computer(now.decider)
    stories = _stories(now, [*waiting, *work.told], work.turn.rules_version)
    untold = stories.pop()[1].events if going_on and stories and stories[-1][0] == now.go.pawn else ()
    for _, story in stories:
        work.turn.tell(story)
    return replace(now, untold=untold)


def _stories(
    position: Position, told: list[tuple[int, Event]], rules_version: int
) -> list[tuple[int, events.Story]]:
    """A story for each turn, with the pawn whose turn it was."""
    summed_up = {pawn.number for pawn in position.pawns if position.by_computer(pawn)}
    if rules_version == 1:  # a summary waits in the position, which must stay as it was
        told = [
            (pawn, event)
            for pawn, event in told
            if pawn not in summed_up or not isinstance(event, events.ADDED_IN_VERSION_2)
        ]
    return [
        (pawn, events.Story(tuple(event for _, event in group), summary=pawn in summed_up))
        for pawn, group in groupby(told, lambda each: each[0])
    ]


def run_on(work: WorkingCopy) -> None:
    """Play until somebody has a choice to make."""
    while not work.turn.outcome:
        go = work.go
        if go.miss or go.theft or go.peek is not None or go.phase in (Phase.STACK, Phase.LAY):
            return
        if go.phase is Phase.START:
            growth.choose_stack(work)
        elif go.phase is Phase.END:
            _end(work)
        elif zombie := fights.foe(work.now):
            fights.meet(work, zombie)
        else:
            quest.pick_up(work)
            if go.phase is Phase.WAKE:
                _wake(work)
            elif go.path:
                _advance(work)
            else:
                return


def walk(work: WorkingCopy, path: tuple[Square, ...]) -> None:
    streets, end = work.now.streets, path[-1]
    work.did("move")
    work.tell(events.Went(work.go.pawn, end, streets.tile_at[end].kind if end in streets.indoors else None))
    work.set_pawn(work.pawn, shaken=False, trail=work.pawn.trail or (work.pawn.square,))
    work.set_go(path=path)


def crawl(work: WorkingCopy, duct: Square) -> None:
    work.did("move")
    work.tell(events.Crawled(work.go.pawn, duct, work.now.streets.tile_at[duct].kind))
    work.put(work.pawn, duct)
    work.set_go(strides=0, allowance=0)


def finish(work: WorkingCopy, discard: str | None = None) -> None:
    if discard:
        work.tell(events.Discarded(work.go.pawn, discard))
        hand = list(work.pawn.hand)
        hand.remove(discard)
        work.set_pawn(work.pawn, hand=tuple(hand))
        work.set(discards=(*work.now.discards, discard))
    work.set_go(phase=Phase.END)


def _wake(work: WorkingCopy) -> None:
    work.set_pawn(work.pawn, trail=())
    if refill(work):
        master.summon(work)
    if work.go.phase is Phase.END:
        return
    die = work.dice.roll()
    steps = _steps(work.pawn, die)
    work.tell(events.Rolled(work.go.pawn, die, steps))
    work.set_go(phase=Phase.ACT, die=die, allowance=steps * STEP, strides=steps * STEP)


def _steps(pawn: Pawn, die: int) -> int:
    if "freeze" in pawn.curses:
        return 0
    steps = die + 2 if "skateboard" in pawn.table else die
    return (steps + 1) // 2 if "limp" in pawn.curses else steps


def _advance(work: WorkingCopy) -> None:
    pawn, go = work.pawn, work.go
    cost, jeep = stride(work.now.streets, pawn.square, go.path[0], pawn.jeep)
    if jeep and not pawn.jeep:
        work.tell(events.StartedJeep(pawn.number))
    work.set_pawn(pawn, square=go.path[0], jeep=jeep, trail=(*pawn.trail, go.path[0]))
    work.set_go(path=go.path[1:], strides=go.strides - cost)


def _end(work: WorkingCopy) -> None:
    work.set(shambles=())
    if not work.now.stillness:
        _shamble(work)
    work.set_pawn(work.pawn, curses=(), robbed_by=())
    now, following = work.now, (work.go.pawn + 1) % len(work.now.pawns)
    if following == 0 and now.round == now.rules.last_round:
        _time_up(work)
        return
    work.set(go=Go(following), truce=max(0, now.truce - 1), stillness=max(0, now.stillness - 1))
    if following == 0:
        master.raise_followers(work)
        work.set(round=now.round + 1)
        work.tell(events.RoundBegan(now.round + 1))


def _shamble(work: WorkingCopy) -> None:
    """A d6 of zombies, the nearest that can, close on the mover's rivals. Beguiled ones stay."""
    die, streets = work.dice.roll(), work.now.streets
    steps = streets.steps_from(rival.square for rival in work.now.rivals)
    moves: list[tuple[Square, Square]] = []
    for start in sorted(work.now.zombies, key=lambda zombie: steps[zombie.square]):
        zombie = start
        for _ in range(0 if start.square in work.go.beguiled else start.speed):
            nearer = (to for to in streets.ways[zombie.square] if steps[to] < steps[zombie.square])
            zombie = zombie._replace(square=work.shove(zombie, nearer) or zombie.square)
        if zombie != start:
            moves.append((start.square, zombie.square))
        if len(moves) == die:
            break
    work.set(shambles=tuple(moves))
    if moves:
        work.tell(events.Shambled(die, len(moves)))


def _time_up(work: WorkingCopy) -> None:
    lead = work.now.progress(SWAT) - work.now.progress(CULT)
    if lead:
        work.turn.win(work.now.seats_of(SWAT if lead > 0 else CULT), events.TIME_UP())
    else:
        work.turn.finish((), events.LEVEL(), drawn=True)
