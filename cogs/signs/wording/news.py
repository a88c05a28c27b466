"""The board's news: what many turns came to, in a few short lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.controls import Headline
from cogs.signs.wording import tallies, terms
from cogs.signs.wording.blows import between_computers, blow
from cogs.signs.wording.tallies import fitted
from games import Event, View
from games.i18n import all_of, tr, trn
from games.signs import events
from games.signs.cards import CARDS
from games.signs.events import PawnEvent, Story
from games.signs.position import SETS, TEAMS, Position
from games.signs.tiles import TILES

MOST_APART = 3  # people's turns that each get a line of their own

_Dated = tuple[int, Headline]  # with its place among the events


def headlines(view: View[Position], told: Sequence[Event]) -> list[Headline]:
    position = view.position
    happened = [event for story in told if isinstance(story, Story) for event in story.events]
    dated = [
        *_turns(position, happened),
        *_blows(position, happened),
        *_gifts(position, happened),
        *_gains(position, happened),
        *_deaths(position, happened),
        *_town(happened),
    ]
    lines = [line for _, line in sorted(dated, key=lambda each: each[0])]
    if position.round == 1 and any(isinstance(each, events.Rolled) and not each.pawn for each in happened):
        briefing = tr("🎯 To win: collect your team's items, then face the Zombie Master.")
        return [Headline(briefing, {pawn.seat for pawn in position.pawns}), *lines]
    if happened and not lines:
        return [Headline(tr("{pawn} starts a turn.", pawn=terms.player(position, position.go.pawn)))]
    return lines


def _turns(position: Position, happened: Sequence[Event]) -> Iterator[_Dated]:
    """The turn in hand is told in full, other people's in a line each, and all the rest in one."""
    turns = [turn for turn in tallies.turns_in(happened) if turn.deeds]
    people = [turn for turn in turns if not position.by_computer(position.pawns[turn.pawn])]
    apart = people[-MOST_APART:]
    for turn in apart:
        in_hand = turn is turns[-1] and turn.pawn == position.go.pawn
        for text in tallies.lines(position, turn, in_hand=in_hand):
            yield turn.place, Headline(text, minor=not in_hand)
    rest = [turn for turn in turns if turn not in apart]
    if len(rest) == 1:
        for text in tallies.lines(position, rest[0], in_hand=False):
            yield rest[0].place, Headline(text, minor=True)
    elif rest:
        text = trn(
            "{n} other pawn takes a turn.",
            "{n} other pawns take their turns.",
            len({turn.pawn for turn in rest}),
        )
        yield rest[0].place, Headline(text, minor=True)


def _blows(position: Position, happened: Sequence[Event]) -> Iterator[_Dated]:
    for place, event in enumerate(happened):
        if line := blow(position, event, happened[place + 1 : place + 3]):
            yield place, line


def _gifts(position: Position, happened: Sequence[Event]) -> Iterator[_Dated]:
    given: dict[int, list[tuple[int, events.Gave]]] = defaultdict(list)
    for place, event in enumerate(happened):
        if isinstance(event, events.Gave) and not between_computers(position, event.pawn, event.mate):
            given[event.mate].append((place, event))
    for mate, gifts in given.items():
        name, things = terms.player(position, mate), [gift.thing for _, gift in gifts]
        givers = all_of(dict.fromkeys(terms.player(position, gift.pawn) for _, gift in gifts))
        text = fitted(
            tr("{pawn} gets {items} from {givers}.", pawn=name, items=terms.kinds(things), givers=givers),
            tr("{pawn} is given {items}.", pawn=name, items=terms.kinds(things)),
            trn("{pawn} is given {n} thing.", "{pawn} is given {n} things.", len(things), pawn=name),
        )
        yield gifts[-1][0], Headline(text, [position.pawns[mate].seat])


def _gains(position: Position, happened: Sequence[Event]) -> Iterator[_Dated]:
    """The pawn in play's new items, and then each team's at once, if its set calls for their kind.

    What was since spent or lost is left out, or it would seem to be still there.
    """
    groups: dict[tuple[int, bool], list[tuple[int, int, str]]] = defaultdict(list)
    for place, event in enumerate(happened):
        if isinstance(event, PawnEvent):
            pawn = position.pawns[event.pawn]
            own = pawn is position.pawn and not position.by_computer(pawn)
            for card in _gained(event):
                if own or (CARDS[card].slot in SETS[pawn.team] and card in pawn.table):
                    groups[pawn.team, own].append((place, pawn.number, card))
    for (team, _), gains in groups.items():
        places, pawns, cards = zip(*gains, strict=True)
        names = terms.copies(cards, ()), terms.kinds(cards), trn("{n} item", "{n} items", len(cards))
        if len(set(pawns)) == 1:
            name = terms.player(position, pawns[0])
            texts = [tr("{pawn} gets {items}.", pawn=name, items=items) for items in names]
        else:
            texts = [tr("**{team}** get {items}.", team=tr(TEAMS[team]), items=items) for items in names[1:]]
        yield places[-1], Headline(fitted(*texts))


def _gained(event: PawnEvent) -> Sequence[str]:
    match event:
        case events.Tabled(cards=cards):
            return cards
        case events.Found(card=card):
            return [card]
        case events.PickedUp(thing=thing) if thing in CARDS and CARDS[thing].slot:
            return [thing]
    return ()


def _deaths(position: Position, happened: Sequence[Event]) -> Iterator[_Dated]:
    """A person's death has its own line, and the computer's share one."""
    deaths = [(place, event) for place, event in enumerate(happened) if isinstance(event, events.Died)]
    routine = [each for each in deaths if position.by_computer(position.pawns[each[1].pawn])]
    for place, died in deaths:
        if len(routine) == 1 or (place, died) not in routine:
            name, seat = terms.player(position, died.pawn), position.pawns[died.pawn].seat
            texts = [
                tr(
                    "💀 {pawn} dies on {square}, drops {items} and restarts.",
                    pawn=name,
                    square=died.square,
                    items=items,
                )
                for items in (terms.kinds(died.dropped), trn("{n} item", "{n} items", len(died.dropped)))
                if died.dropped
            ]
            yield (
                place,
                Headline(fitted(*texts, tr("💀 {pawn} dies and goes back to the start.", pawn=name)), [seat]),
            )
    if len(routine) > 1:
        dropped = sum(len(died.dropped) for _, died in routine)
        text = trn("💀 {n} computer pawn dies.", "💀 {n} computer pawns die.", len(routine))
        if dropped:
            text += " " + trn("{n} item is dropped.", "{n} items are dropped.", dropped)
        yield routine[-1][0], Headline(text, minor=not dropped)


def _town(happened: Sequence[Event]) -> Iterator[_Dated]:
    """New places to search, and the zombies' moves."""
    sites = [
        (place, event.tile)
        for place, event in enumerate(happened)
        if isinstance(event, events.LaidTile) and TILES[event.tile].finds
    ]
    if sites:
        named = tr("New to search: {places}.", places=all_of(terms.place(tile) for _, tile in sites))
        counted = trn("{n} new building can be searched.", "{n} new buildings can be searched.", len(sites))
        yield sites[-1][0], Headline(fitted(named, counted), minor=True)
    moved = [place for place, event in enumerate(happened) if isinstance(event, events.Shambled)]
    if moved:
        yield moved[0], Headline(tr("🧟 Zombies close in."), minor=True)
