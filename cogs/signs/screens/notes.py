"""The small print under a turn's prompt: why something is not on offer, and what the team needs next."""

from collections.abc import Iterator
from math import ceil

from cogs.signs import wording
from games.i18n import mark, tr, trn
from games.signs import advice, quest
from games.signs.cards import CARDS
from games.signs.moves import Attack, Face, Steal
from games.signs.position import SEARCH_PRICE, Pawn, Position

LINE = 42  # letters of small print on a phone

_CURSES = {
    "palsy": mark("{card}: you fight at −1 this turn."),
    "freeze": mark("{card}: you cannot move this turn."),
    "limp": mark("{card}: your move is halved."),
    "dread": mark("{card}: you cannot enter a building this turn."),
}


def notes(position: Position, on_the_walk: str, room: int) -> list[str]:
    """Reasons and dangers are always given, and what the picture also shows if there is `room`, in lines."""
    pawn = position.pawn
    reasons = [_why_not_face(position) or _why_not_search(position), _about_stealing(position)]
    reasons += (tr(_CURSES[card], card=wording.card_name(card)) for card in pawn.curses)
    kept = [note for note in (*reasons, on_the_walk) if note]
    place = len(kept) - 1 if on_the_walk else len(kept)  # the walk's note stays next to its button
    for note in _standing(position):
        if note not in on_the_walk and sum(ceil(len(each) / LINE) for each in (*kept, note)) <= room:
            kept.insert(place, note)
            place += 1
    return kept


def to_steal(rival: Pawn, card: str) -> str:
    return tr(
        "{rival} has {item} to steal.", rival=wording.pawn_title(rival.number), item=wording.kinds([card])
    )


def _standing(position: Position) -> Iterator[str]:
    pawn = position.pawn
    if position.truce:
        yield tr("{card}: nobody fights zombies.", card=wording.card_name("truce"))
    if Attack.offered(position):
        yield tr("You slipped past, and need not attack.")
    if lacking := position.lacks(pawn.team):
        if not _is_turned_away(position):
            yield tr("Your team needs {items}.", items=wording.wants(lacking))
        theirs = [
            (rival, card) for rival in position.rivals for card in rival.items if CARDS[card].slot in lacking
        ]
        if theirs and not (Steal.offered(position) or _about_stealing(position)):
            yield to_steal(*min(theirs, key=lambda held: held[0].square.reach(pawn.square)))
    elif not position.master:
        yield tr("Your team has all its items. The Master has yet to appear.")
    elif position.beside_master(pawn.square):
        return
    elif position.lacks(pawn.team, at_master=True):
        yield _awaited(position)
    else:
        yield tr("Your items are all there: go and stand beside the Master.")


def _awaited(position: Position) -> str:
    away = [held for held in position.holders(position.pawn.team) if not position.with_master(held[0])]
    holders = dict.fromkeys(holder.number for holder, _ in away)
    if list(holders) == [position.go.pawn]:
        return tr("Bring {items} to the Master.", items=wording.kinds(card for _, card in away))
    awaited = ", ".join(map(wording.pawn_title, holders)) if len(holders) > 2 else wording.holdings(away)
    if position.beside_master(position.pawn.square):
        return tr("To face the Master, wait for {awaited}.", awaited=awaited)
    return tr("Yet to reach the Master: {awaited}.", awaited=awaited)


def _is_turned_away(position: Position) -> bool:
    """Whether the pawn is beside the Master, with a try in hand if only its team had the set."""
    pawn = position.pawn
    return position.beside_master(pawn.square) and not pawn.shaken and "face" not in position.go.done


def _why_not_face(position: Position) -> str:
    pawn = position.pawn
    if pawn.shaken:
        return tr("The Master rose beside you: you must step away first.")
    if not position.beside_master(pawn.square) or Face.offered(position):
        return ""
    if lacking := position.lacks(pawn.team):
        if "face" in position.go.done:
            return tr("To face the Master again, your team must replace the items that it gave up.")
        return tr("To face the Master, your team needs {items}.", items=wording.wants(lacking))
    if position.lacks(pawn.team, at_master=True):
        return _awaited(position)
    return tr("One try a turn: face the Master again on your next.")


def _why_not_search(position: Position) -> str:
    pawn, streets = position.pawn, position.streets
    laid = streets.tile_at[pawn.square]
    if pawn.square not in streets.indoors or not laid.tile.finds or quest.searchable(position):
        return ""
    if not position.stock(laid):
        return "" if "search" in position.go.done else tr("Nothing is left to find here.")
    if "search" in position.go.done:
        return tr("One search a turn: try again on your next.")
    if pawn.bullets < SEARCH_PRICE:
        return trn("A search here takes {n} bullet.", "A search here takes {n} bullets.", SEARCH_PRICE)
    if position.truce:
        return tr("No search on a zombie's square, and Dead Calm stops you fighting it.")
    return tr("No search until this zombie is killed.")


def _about_stealing(position: Position) -> str:
    pawn = position.pawn
    if thefts := Steal.offered(position):
        if any(advice.worth_robbing(position, position.pawns[theft.rival]) for theft in thefts):
            return ""
        if advice.is_frail(pawn):
            return tr("Losing a theft would kill you.")
        return tr("A theft is risky: they have more bullets.")
    lacking = position.lacks(pawn.team)
    for rival in position.rivals:
        if position.streets.touch(pawn.square, rival.square) and any(
            CARDS[card].slot in lacking for card in rival.items
        ):
            if rival.number in pawn.robbed_by:
                return tr(
                    "You cannot steal back from {rival} until next turn.",
                    rival=wording.pawn_title(rival.number),
                )
            return tr("One theft a turn: try again on your next.")
    return ""
