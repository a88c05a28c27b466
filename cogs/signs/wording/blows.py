"""News of what was done to somebody: thefts, cards, and all that the Master does."""

from collections.abc import Sequence

from bot.controls import Headline
from cogs.signs.wording import terms
from cogs.signs.wording.tallies import fitted
from games import Event
from games.i18n import tr, trn
from games.signs import events
from games.signs.position import TEAMS, Position


def blow(position: Position, event: Event, following: Sequence[Event]) -> Headline | None:
    """`following` holds the next few events, which say what a card did."""
    match event:
        case events.TheftEvent():
            return _theft(position, event, waiting=not any(map(_is_more_than_a_raise, following)))
        case events.Played(rival=int(rival)):
            if between_computers(position, event.pawn, rival):
                return None
            return Headline(_card(position, event, rival, following), [position.pawns[rival].seat])
        case events.Played(card="truce"):
            return Headline(
                tr(
                    "{pawn} plays **Dead Calm**: no fights for a round.",
                    pawn=terms.player(position, event.pawn),
                )
            )
        case events.Played(card="marbles"):
            return Headline(
                tr(
                    "{pawn} plays **Marbles**: zombies stand still for a round.",
                    pawn=terms.player(position, event.pawn),
                )
            )
        case events.Tithed(pawn=pawn, bullets=bullets):
            team = 1 - position.pawns[pawn].team
            text = trn(
                "**{team}** lose {n} bullet to {pawn}'s Page of Tithes.",
                "**{team}** lose {n} bullets to {pawn}'s Page of Tithes.",
                bullets,
                team=tr(TEAMS[team]),
                pawn=terms.player(position, pawn),
            )
            return Headline(text, position.seats_of(team))
        case events.TookCard(pawn=pawn, rival=rival) if not between_computers(position, pawn, rival):
            text = tr(
                "{victim} loses a card to {pawn}.",
                victim=terms.player(position, rival),
                pawn=terms.player(position, pawn),
            )
            return Headline(text, [position.pawns[rival].seat])
    return _master(position, event)


def between_computers(position: Position, *pawns: int) -> bool:
    return all(position.by_computer(position.pawns[pawn]) for pawn in pawns)


def _is_more_than_a_raise(event: Event) -> bool:
    return not isinstance(event, events.Raised)


def _theft(position: Position, theft: events.TheftEvent, *, waiting: bool) -> Headline | None:
    thief, victim = terms.player(position, theft.pawn), terms.player(position, theft.rival)
    item, seat = terms.kinds([theft.card]), position.pawns[theft.rival].seat
    match theft:
        case events.Stole():
            text = tr("{victim} is robbed of {item} by {thief}.", victim=victim, item=item, thief=thief)
        case _ if between_computers(position, theft.pawn, theft.rival):
            return None
        case events.Repelled():
            text = tr("{victim} beats off {thief} and keeps {item}.", victim=victim, thief=thief, item=item)
        case events.Tied():
            text = tr("{victim} ties with {thief} and keeps {item}.", victim=victim, thief=thief, item=item)
        case _ if waiting and position.go.theft:
            text = tr("{victim} is attacked by {thief} for {item}.", victim=victim, thief=thief, item=item)
        case _:
            return None
    return Headline(text, [seat])


def _card(position: Position, played: events.Played, rival: int, following: Sequence[Event]) -> str:
    """The victim comes first, with what it means for them. Who did it, and with what, follow if they fit."""
    told = {
        "victim": terms.player(position, rival),
        "suffers": _suffers(played, next(iter(following), None)),
        "pawn": terms.player(position, played.pawn),
        "card": terms.card_name(played.card),
    }
    return fitted(
        # Translators: as in "Ann is sent back to the start: Cultist 2's Wrong Turn."
        tr("{victim} {suffers}: {pawn}'s {card}.", **told),
        tr("{victim} {suffers} ({card}).", **told),
        tr("{victim} {suffers}.", **told),
    )


def _suffers(played: events.Played, result: Event | None) -> str:
    if played.card in terms.SUFFERED:
        return terms.SUFFERED[played.card]
    if played.card == "key":
        return tr("must show their cards")
    match result:
        case events.Moved() if played.card == "home":
            return tr("is sent back to the start")
        case events.Moved(square=square):
            return tr("is moved to {square}", square=square)
        case events.Lost(things=lost):
            return tr("loses {things}", things=terms.things(lost))
        case events.Roused(zombies=zombies) | events.Sent(zombies=zombies) if zombies:
            return tr("has {zombies} set on them", zombies=terms.things(zombies))
    return tr("is unharmed")


def _master(position: Position, event: Event) -> Headline | None:
    match event:
        case events.MasterRose(tile=tile, square=square):
            named = tr(
                "👑 **The Zombie Master rises** on {square} in {place}!",
                square=square,
                place=terms.place(tile),
            )
            return Headline(named, {pawn.seat for pawn in position.pawns})
        case events.FollowersRose(count=count) if count:
            return Headline(
                trn("👑 The Master raises {n} zombie.", "👑 The Master raises {n} zombies.", count),
                minor=True,
            )
        case events.Prevailed(pawn=pawn):
            return Headline(tr("👑 {pawn} faces the Master and **wins**!", pawn=terms.player(position, pawn)))
        case events.Failed(pawn=pawn, offered=()):
            return Headline(tr("👑 {pawn} faces the Master and fails.", pawn=terms.player(position, pawn)))
        case events.Failed(pawn=pawn, offered=offered):
            texts = (
                tr(
                    "👑 {pawn} fails against the Master, and spends {items}.",
                    pawn=terms.player(position, pawn),
                    items=items,
                )
                for items in (terms.kinds(offered), trn("{n} item", "{n} items", len(offered)))
            )
            return Headline(fitted(*texts), position.seats_of(position.pawns[pawn].team))
    return None
