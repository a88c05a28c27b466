"""Drawing cards: at the deal, and at the start of a turn."""

from games.signs import events
from games.signs.cards import MASTER
from games.signs.position import HAND
from games.signs.tiles import HOMES
from games.signs.working_copy import WorkingCopy


def refill(work: WorkingCopy) -> bool:
    """Draw up to a full hand. Returns whether the Master's card came, and counts."""
    drawn, met_master = [], False
    for _ in range(HAND - len(work.pawn.hand)):
        card = _top_card(work)
        if card == MASTER:
            met_master, card = True, _top_card(work)
        if card:
            drawn.append(card)
    if drawn:
        work.turn.tell(events.Saw(work.go.pawn, tuple(drawn), seen_by=(work.pawn.seat,)))
    if tabled := work.receive(work.pawn, *drawn):
        work.tell(events.Tabled(work.go.pawn, tuple(tabled)))
    if not met_master or work.now.master:
        return False
    if work.now.streets.tile_at[work.pawn.square].kind in HOMES:
        work.set(deck=work.dice.shuffled((*work.now.deck, MASTER)))
        return False
    return True


def _top_card(work: WorkingCopy) -> str | None:
    if not work.now.deck:
        work.set(deck=work.dice.shuffled(work.now.discards), discards=())
    deck = work.now.deck
    work.set(deck=deck[1:])
    return deck[0] if deck else None
