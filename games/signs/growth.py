"""A turn's tile: drawing it, laying it, and putting its figures and counters on it."""

from games.signs import master
from games.signs.deeds import Act, TileDrawn
from games.signs.laying import Frontier
from games.signs.position import Loot, Phase, Position
from games.signs.scene import Scene, without
from games.signs.tiles import TILES, Cell, Laid, Zone, cell_of


def places(position: Position) -> list[Laid]:
    """Where the drawn tile may go."""
    return _frontier(position).places(position.go.drawn)


def best_place(position: Position) -> Laid | None:
    """Near the pawn in play, but a lair near the middle, where neither team has the shorter way."""
    board, kind = position.rules.board, position.go.drawn
    near = Cell(board.columns // 2, board.rows // 2) if TILES[kind].lair else cell_of(position.pawn.square)
    return _frontier(position).best(kind, near)


def begin(scene: Scene) -> None:
    stacks = scene.now.open_stacks
    if not stacks:
        scene.set_go(phase=Phase.WAKE)
    elif scene.pawn.lays_tiles and stacks[1:]:
        scene.set_go(phase=Phase.STACK)
    else:
        here = scene.now.streets.tile_at[scene.pawn.square].tile.zone
        draw(scene, here if here in stacks else scene.dice.pick(stacks))


def draw(scene: Scene, zone: Zone) -> None:
    """The first tile that fits; those above it go to the bottom. If none does, a spare road may make room."""
    kinds = [kind for kind in scene.now.stack if TILES[kind].stack == zone]
    spares = [kind for kind, tile in TILES.items() if tile.stack == zone and not tile.holds]
    for cramped in (False, True):
        for kind in kinds:
            scene.set(stack=without(scene.now.stack, kind))
            if _take(scene, kind, cramped):
                return
            scene.set(stack=(*scene.now.stack, kind))
        if any(TILES[kind].needed for kind in kinds) and any(_take(scene, kind, cramped) for kind in spares):
            return
    closed = {zone, *(TILES[kind].zone for kind in kinds)}
    kept = tuple(kind for kind in scene.now.stack if TILES[kind].stack not in closed)
    scene.tell(Act.LOST_TILES, zone, count=len(scene.now.stack) - len(kept))
    scene.set(stack=kept)
    scene.set_go(phase=Phase.START, drawn="")
    master.look_for(scene, None)


def lay(scene: Scene, laid: Laid) -> None:
    scene.set(tiles=(*scene.now.tiles, laid))
    scene.set_go(phase=Phase.WAKE, drawn="")
    scene.tell(Act.LAID, tile=laid.kind, square=laid.centre)
    populate(scene, laid)
    master.look_for(scene, laid)


def populate(scene: Scene, laid: Laid) -> None:
    tile, streets = laid.tile, scene.now.streets
    squares = streets.rooms(laid) or streets.squares(laid)
    if tile.holds:
        zombies, hearts, bullets = tile.holds
        things = (
            ["counter"] * (hearts + bullets)
            if scene.now.rules.face_down
            else ["heart"] * hearts + ["bullet"] * bullets
        )
        scene.set(loot=(*scene.now.loot, *map(Loot, scene.dice.shuffled(squares), things)))
    elif tile.zone == "woods":
        zombies = scene.dice.roll()
    else:
        squares = list(streets.ways[laid.centre])
        zombies = len(squares)
    scene.spawn((scene.dice.shuffled(squares) * 2)[:zombies], "enhanced" if tile.enhanced else None)


def _frontier(position: Position) -> Frontier:
    return Frontier(position.tiles, position.stack, position.rules.board, cramped=position.go.cramped)


def _take(scene: Scene, kind: str, cramped: bool) -> bool:
    scene.set_go(drawn=kind, cramped=cramped)
    laid = best_place(scene.now)
    if laid and scene.pawn.lays_tiles:
        scene.set_go(phase=Phase.LAY)
        scene.turn.tell(TileDrawn(kind))
    elif laid:
        lay(scene, laid)
    return laid is not None
