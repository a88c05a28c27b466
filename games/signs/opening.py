"""Setting up: the teams, the first four tiles, the reserve and the deal."""

from dataclasses import replace

from games.dice import Dice
from games.game import IllegalSetup
from games.grid import DIAGONAL, STRAIGHT
from games.signs import growth, refusals
from games.signs.cards import CARDS, MASTER, in_slot
from games.signs.hands import refill
from games.signs.options import SignsOptions
from games.signs.position import CULT, SWAT, Go, Pawn, Position, first_bullets
from games.signs.tiles import HOMES, TILES, Cell, Laid
from games.signs.working_copy import WorkingCopy, without
from games.turn import Turn

CROSSROADS = "town-cross"
RESERVED_PAGES = 3
MOST_DEALT = 0.5  # of a team's set


def set_up(options: SignsOptions, turn: Turn) -> WorkingCopy:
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
    work = WorkingCopy(
        Position(rules, pawns, tiles, dice.shuffled(without(stack, *street[1:3])), deck, reserve), turn
    )
    for laid in tiles[1:3]:
        growth.populate(work, laid)
    dealt = _deal(work.now, turn)
    while turn.rules_version > 1 and _head_start(dealt.now):  # version 1 keeps any deal
        dealt = _deal(replace(work.now, deck=dice.shuffled(deck)), turn)
    work.now, work.told = dealt.now, dealt.told
    for event in dealt.turn.events:
        turn.tell(event)
    return work


def _deal(position: Position, turn: Turn) -> WorkingCopy:
    """In a turn of its own, so that nobody is told of a deal that is thrown in."""
    work = WorkingCopy(position, Turn(turn.dice, turn.seats, turn.rules_version))
    for pawn in position.pawns:
        work.set(go=Go(pawn.number))
        refill(work)
    work.set(go=Go(0), deck=turn.dice.shuffled((*work.now.deck, MASTER)))
    return work


def _head_start(dealt: Position) -> bool:
    """The first pawn fills its hand again before anybody has a choice, so that draw counts as dealt too."""
    ahead = WorkingCopy(dealt, Turn(Dice(""), len(dealt.pawns)))
    refill(ahead)
    return max(ahead.now.progress(team) for team in (SWAT, CULT)) > MOST_DEALT


def _crew(options: SignsOptions, seats: int) -> tuple[int, ...]:
    """Each pawn's seat. Unless the lobby has said, even seats share SWAT and odd seats the Cultists."""
    if crew := options.crew:
        if len(crew) % 2 or sorted([*set(crew[SWAT::2]), *set(crew[CULT::2])]) != list(range(seats)):
            raise IllegalSetup(refusals.UNEQUAL_TEAMS())
        return crew
    teams = range(SWAT, seats, 2), range(CULT, seats, 2)
    pawns = max(options.rules.pawns, len(teams[SWAT]))
    return tuple(team[place % len(team)] for place in range(pawns) for team in teams)
