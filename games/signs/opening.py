"""Setting up: the teams, the first four tiles, the reserve and the deal."""

from dataclasses import replace

from games.game import IllegalSetup
from games.grid import DIAGONAL, STRAIGHT
from games.signs import growth, turns
from games.signs.cards import CARDS, MASTER, in_slot
from games.signs.options import SignsOptions
from games.signs.position import CULT, SWAT, Go, Pawn, Position, first_bullets
from games.signs.scene import Scene, without
from games.signs.tiles import HOMES, TILES, Cell, Laid
from games.turn import Turn

CROSSROADS = "town-cross"
RESERVED_PAGES = 3


def set_up(options: SignsOptions, turn: Turn) -> Scene:
    crew, dice = _crew(options, turn.seats), turn.dice
    rules = replace(options.rules, pawns=len(crew) // 2)
    left, row = rules.board.columns // 2 - 2, rules.board.rows // 2
    street = (HOMES[SWAT], CROSSROADS, CROSSROADS, HOMES[CULT])
    tiles = tuple(Laid(kind, Cell(left + place, row)) for place, kind in enumerate(street))
    stack = [kind for kind, tile in TILES.items() if tile.zone in rules.zones for _ in range(tile.count)]
    cards = [
        key
        for key, card in CARDS.items()
        if key != MASTER
        for _ in range(card.count * (1 if card.slot or card.rare else rules.packs))
    ]
    reserve = (
        *(key for key, card in CARDS.items() if card.slot in ("weapon", "magic")),
        *dice.shuffled(in_slot(cards, "page"))[:RESERVED_PAGES],
    )
    ring = [tiles[0].centre.shifted(*step) for step in STRAIGHT + DIAGONAL]
    pawns = tuple(
        Pawn(
            number,
            seat,
            tiles[-1].centre if number % 2 == CULT else ring[number // 2],
            bullets=first_bullets(rules, number % 2),
        )
        for number, seat in enumerate(crew)
    )
    deck = dice.shuffled(without(cards, *reserve))
    scene = Scene(
        Position(rules, pawns, tiles, dice.shuffled(without(stack, *street[1:3])), deck, reserve), turn
    )
    for laid in tiles[1:3]:
        growth.populate(scene, laid)
    for pawn in pawns:
        scene.set(go=Go(pawn.number))
        turns.refill(scene)
    scene.set(go=Go(0), deck=dice.shuffled((*scene.now.deck, MASTER)))
    return scene


def _crew(options: SignsOptions, seats: int) -> tuple[int, ...]:
    """Each pawn's seat. Unless the lobby has said, even seats share SWAT and odd seats the Cultists."""
    if crew := options.crew:
        if len(crew) % 2 or sorted([*set(crew[SWAT::2]), *set(crew[CULT::2])]) != list(range(seats)):
            raise IllegalSetup("Option crew: the teams must be equal, and every seat must play for just one.")
        return crew
    teams = range(SWAT, seats, 2), range(CULT, seats, 2)
    pawns = max(options.rules.pawns, len(teams[SWAT]))
    return tuple(team[place % len(team)] for place in range(pawns) for team in teams)
