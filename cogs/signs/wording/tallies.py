"""One pawn's turn in a line of news: where it went, what it fought, and what that cost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cogs.signs.wording import terms
from cogs.signs.wording.clauses import ORDERS_GIVEN
from games import Event
from games.i18n import tr, trn
from games.signs import events
from games.signs.cards import CARDS
from games.signs.events import PawnEvent
from games.signs.position import SEARCH_PRICE, Position

E = TypeVar("E", bound=Event)

LONGEST = 72  # letters in a line of news
_A_NAME = "?" * 14  # room for a player's badge and name
_OUT_OF_TURN = (events.Tabled, events.Raised, events.Moved, events.Lost)  # may befall any pawn
_CHORES = (events.LaidTile, events.FoundNoMaster, events.Rolled)


@dataclass(slots=True, eq=False)
class Tally:
    pawn: int
    place: int = 0  # of its first deed, among all the events
    deeds: list[PawnEvent] = field(default_factory=list)
    caught: bool = False  # it had to fight before it could roll to move

    def each(self, kind: type[E]) -> list[E]:
        return [deed for deed in self.deeds if isinstance(deed, kind)]


def fits(text: str) -> bool:
    return len(re.sub(r"<seat:\d+>", _A_NAME, text).replace("**", "")) <= LONGEST


def fitted(*texts: str) -> str:
    """The first that fits a line of news, or else the last."""
    return next(filter(fits, texts), texts[-1])


def turns_in(happened: Sequence[Event]) -> list[Tally]:
    turns: list[Tally] = []
    for place, event in enumerate(happened):
        if not isinstance(event, PawnEvent) or isinstance(event, _OUT_OF_TURN):
            continue
        if not turns or turns[-1].pawn != event.pawn:
            turns.append(Tally(event.pawn))
        if isinstance(event, events.Rolled) and turns[-1].each(events.Slew):
            turns[-1].caught = True
        if not isinstance(event, _CHORES):
            if not turns[-1].deeds:
                turns[-1].place = place
            turns[-1].deeds.append(event)
    return turns


def lines(position: Position, turn: Tally, *, in_hand: bool) -> list[str]:
    """The turn in hand takes as many lines as it needs. Any other gets one, with what matters most."""
    name = terms.player(position, turn.pawn)
    walking = in_hand and bool(position.go.path)
    clauses = [*_cards(turn), *_movement(turn, walking=walking), *_fights(turn), *_wounds(turn)]
    if in_hand and turn.caught and not turn.each(events.Went):
        clauses.insert(0, tr("is set upon"))
    if in_hand or not clauses:
        clauses += _details(turn)

    def sentence(some: Sequence[str]) -> str:
        return tr("{pawn} {actions}.", pawn=name, actions=", ".join(some))

    packed: list[list[str]] = []
    for clause in clauses:
        if packed and fits(sentence([*packed[-1], clause])):
            packed[-1].append(clause)
        else:
            packed.append([clause])
    return [sentence(some) for some in (packed if in_hand else packed[:1])]


def _cards(turn: Tally) -> Iterator[str]:
    for played in turn.each(events.Played):
        if played.rival is None and played.card not in ("truce", "marbles", "tithe"):  # those are blows
            yield tr("plays **{card}**", card=terms.card_name(played.card))
        if played.square and played.card == "amulet":
            yield tr("jumps to {square}", square=played.square)
        elif played.square and (
            risen := [breed for each in turn.each(events.Roused) for breed in each.zombies]
        ):
            yield tr("raises {zombies} at {square}", zombies=terms.things(risen), square=played.square)
    for blast in turn.each(events.Blasted):
        yield trn("blows up {n} zombie", "blows up {n} zombies", blast.zombies)
    if turn.each(events.Backfired):
        yield tr("is caught in the blast")
    if turn.each(events.Summoned):
        yield tr("draws the Master's card")


def _movement(turn: Tally, *, walking: bool) -> Iterator[str]:
    moves = [deed for deed in turn.deeds if isinstance(deed, events.Went | events.Crawled)]
    if moves and not turn.each(events.Died):
        last = moves[-1]
        if walking:
            yield tr("heads for {square}", square=last.square)
        elif last.building:
            yield tr("goes to {square} in {place}", square=last.square, place=terms.place(last.building))
        else:
            yield tr("goes to {square}", square=last.square)


def _fights(turn: Tally) -> Iterator[str]:
    if slain := turn.each(events.Slew):
        yield tr("kills {zombies}", zombies=terms.things(each.breed for each in slain))
    if passed := turn.each(events.Beguiled):
        yield tr("slips past {zombies}", zombies=terms.things(each.breed for each in passed))


def _wounds(turn: Tally) -> Iterator[str]:
    if lost := sum(wound.life for wound in turn.each(events.Hurt)):
        yield tr("loses {hearts}", hearts=terms.hearts(lost))
    if turn.each(events.Bandaged):
        yield tr("is saved by the Bandages")
    for healed in turn.each(events.Healed):
        yield tr("regains {hearts}", hearts=terms.hearts(healed.life))


def _details(turn: Tally) -> Iterator[str]:
    if turn.each(events.Found):
        yield trn("pays {n} bullet to search", "pays {n} bullets to search", SEARCH_PRICE)
    if turn.each(events.SearchedInVain):
        yield tr("searches in vain")
    if spent := sum(kill.bullets for kill in turn.each(events.Slew)):
        yield trn("spends {n} bullet", "spends {n} bullets", spent)
    picked = [each.thing for each in turn.each(events.PickedUp)]
    if supplies := [thing for thing in picked if thing not in CARDS or not CARDS[thing].slot]:
        yield tr("picks up {things}", things=terms.things(supplies))
    if turn.each(events.StartedJeep):
        yield tr("starts a jeep")
    for discarded in turn.each(events.Discarded):
        yield tr("discards {card}", card=terms.card_name(discarded.card))
    for order in turn.each(events.OrderedBullets)[-1:]:
        yield ORDERS_GIVEN[order.order]
    for tiles in turn.each(events.OrderedTiles)[-1:]:
        yield tr("will lay tiles by hand") if tiles.by_hand else tr("will let the bot lay tiles")
