"""A turn's tile: drawing it, laying it, and putting its figures and counters on it."""

from games.signs import events, master
from games.signs.laying import Frontier
from games.signs.position import Loot, Phase, Position
from games.signs.tiles import TILES, Cell, Laid, Zone, cell_of
from games.signs.working_copy import WorkingCopy, without


def places(position: Position) -> list[Laid]:
    """Where the drawn tile may go."""
    return _frontier(position).places(position.go.drawn)


def best_place(position: Position) -> Laid | None:
    """Near the pawn in play, but a lair near the middle, where neither team has the shorter way."""
    board, kind = position.rules.board, position.go.drawn
    near = Cell(board.columns // 2, board.rows // 2) if TILES[kind].lair else cell_of(position.pawn.square)
    return _frontier(position).best(kind, near)


def choose_stack(work: WorkingCopy) -> None:
    """Draw from an open stack, if there is one, unless the pawn is to be asked which."""
    stacks = work.now.open_stacks
    if not stacks:
        work.set_go(phase=Phase.WAKE)
    elif work.pawn.lays_tiles and stacks[1:]:
        work.set_go(phase=Phase.STACK)
    else:
        here = work.now.streets.tile_at[work.pawn.square].tile.zone
        draw(work, here if here in stacks else work.dice.pick(stacks))


def draw(work: WorkingCopy, zone: Zone) -> None:
    """The first tile that fits; those above it go to the bottom. If none does, a spare road may make room."""
    kinds = [kind for kind in work.now.stack if TILES[kind].stack == zone]
    spares = [kind for kind, tile in TILES.items() if tile.stack == zone and not tile.holds]
    for cramped in (False, True):
        for kind in kinds:
            work.set(stack=without(work.now.stack, kind))
            if _take(work, kind, cramped):
                return
            work.set(stack=(*work.now.stack, kind))
        if any(TILES[kind].needed for kind in kinds) and any(_take(work, kind, cramped) for kind in spares):
            return
    closed = {zone, *(TILES[kind].zone for kind in kinds)}
    kept = tuple(kind for kind in work.now.stack if TILES[kind].stack not in closed)
    work.tell(events.TilesLost(zone, len(work.now.stack) - len(kept)))
    work.set(stack=kept)
    work.set_go(phase=Phase.START, drawn="")
    master.look_for(work, None)


def lay(work: WorkingCopy, laid: Laid) -> None:
    work.set(tiles=(*work.now.tiles, laid))
    work.set_go(phase=Phase.WAKE, drawn="")
    work.tell(events.LaidTile(work.go.pawn, laid.kind, laid.centre))
    populate(work, laid)
    master.look_for(work, laid)


def populate(work: WorkingCopy, laid: Laid) -> None:
    tile, streets = laid.tile, work.now.streets
    squares = streets.rooms(laid) or streets.squares(laid)
    if tile.holds:
        zombies, hearts, bullets = tile.holds
        things = (
            ["counter"] * (hearts + bullets)
            if work.now.rules.face_down
            else ["heart"] * hearts + ["bullet"] * bullets
        )
        work.set(loot=(*work.now.loot, *map(Loot, work.dice.shuffled(squares), things)))
    elif tile.zone == "woods":
        zombies = work.dice.roll()
    else:
        squares = list(streets.ways[laid.centre])
        zombies = len(squares)
    work.spawn((work.dice.shuffled(squares) * 2)[:zombies], "enhanced" if tile.enhanced else None)


def _frontier(position: Position) -> Frontier:
    return Frontier(position.tiles, position.stack, position.rules.board, cramped=position.go.cramped)


def _take(work: WorkingCopy, kind: str, cramped: bool) -> bool:
    work.set_go(drawn=kind, cramped=cramped)
    laid = best_place(work.now)
    if laid and work.pawn.lays_tiles:
        work.set_go(phase=Phase.LAY)
        work.turn.tell(events.TileDrawn(kind))
    elif laid:
        lay(work, laid)
    return laid is not None
