"""Headlines for what the players did."""

from collections.abc import Iterator, Sequence

from bot.controls import Headline
from bot.text import who
from cogs.hougan.wording import news, terms
from games import Event
from games.hougan import events
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr, trn
from games.records import Left

Shot = events.Fired | events.Struck
CardPlay = events.Played | events.PlayedOnSquad
Order = (
    Shot
    | CardPlay
    | events.Recruited
    | events.Discarded
    | events.Ranked
    | events.Marched
    | events.Flew
    | events.Captured
    | events.Cleared
    | Left
)

MOST_ORDERS = 5  # more than one press can give, which are summed up as a whole turn is
MOST_LETTERS = 44  # of a turn's deeds, after the player's name


def of_orders(orders: Sequence[Event], position: Position) -> list[Headline]:
    """Those of the turn in progress, one by one."""
    if len(orders) > MOST_ORDERS:
        return of_turn(position.seat, orders, position)
    return [Headline(line) for order in orders for line in _lines(order, position)]


def of_turn(seat: int | None, orders: Sequence[Event], position: Position) -> list[Headline]:
    """One line with as many of its deeds as fit, the weightiest first, and one for each lair cleared."""
    if not orders:
        return [] if seat is None else [Headline(tr("{player} passed.", player=who(seat)), minor=True)]
    if len(orders) == 1:
        return of_orders(orders, position)
    told: list[str] = []
    for deed in _deeds(orders):
        if not told or len(", ".join([*told, deed])) <= MOST_LETTERS:
            told.append(deed)
    if not told:
        return of_orders(orders[-1:], position)
    # Translators: a list of what the player did, such as "killed 2 zombies, moved to B2".
    line = tr("{player}: {deeds}.", player=who(_doer(orders, position)), deeds=", ".join(told))
    return [
        Headline(line),
        *(Headline(_cleared(e, position)) for e in orders if isinstance(e, events.Cleared)),
    ]


def _doer(orders: Sequence[Event], position: Position) -> int:
    first = orders[0]
    return first.squad.seat if isinstance(first, events.Marched) else getattr(first, "seat", position.seat)


def _deeds(orders: Sequence[Event]) -> Iterator[str]:
    shots = [order for order in orders if isinstance(order, Shot)]
    guards = sum(shot.killed.size for shot in shots if _at_guards(shot))
    zombies = sum(shot.killed.size for shot in shots) - guards
    if guards:
        yield trn("killed {n} guard", "killed {n} guards", guards)
    if zombies:
        yield trn("killed {n} zombie", "killed {n} zombies", zombies)
    if flags := sum(isinstance(order, events.Captured) for order in orders):
        yield trn("took {n} flag", "took {n} flags", flags)
    if marches := [order for order in orders if isinstance(order, events.Marched)]:
        yield tr("moved to {zone}", zone=label(marches[-1].end))
    if shots and not guards and not zombies:
        yield tr("missed")
    if recruits := sum(len(order.units) for order in orders if isinstance(order, events.Recruited)):
        yield trn("recruited {n}", "recruited {n}", recruits)
    if played := [order.card for order in orders if isinstance(order, CardPlay)]:
        yield tr("played {cards}", cards=terms.cards(played))


def _lines(order: Event, position: Position) -> list[str]:
    match order:
        case events.Fired() | events.Struck():
            return _shot(order)
        case events.Marched(squad, end):
            values = {"player": who(squad.seat), "start": label(squad.zone), "end": label(end)}
            return [tr("{player} moved {start} → {end}.", **values)]
        case events.Captured(seat):
            return [tr("🚩 {player} took a flag: an extra card each turn.", player=who(seat))]
        case events.Cleared():
            return [_cleared(order, position)]
        case events.Ranked(seat, casualties):
            return [
                tr("{player} will lose {unit} first.", player=who(seat), unit=terms.class_name(casualties[0]))
            ]
        case Left(seat, timed_out=True):
            return [tr("{player} ran out of time.", player=who(seat))]
        case Left(seat):
            return [tr("{player} resigned.", player=who(seat))]
    return [news.word(order)]


def _at_guards(shot: Shot) -> bool:
    return isinstance(shot, events.Fired) and shot.guards


def _shot(shot: Shot) -> list[str]:
    count, values = shot.killed.size, {"player": who(shot.seat), "zone": label(shot.killed.zone)}
    if not count:
        return [tr("💨 {player} fired at {zone}, but killed none.", **values)]
    if not _at_guards(shot):
        return [
            trn(
                "💥 {player} killed {n} zombie at {zone}.",
                "💥 {player} killed {n} zombies at {zone}.",
                count,
                **values,
            )
        ]
    lines = [
        trn(
            "💥 {player} killed {n} guard at {zone}.",
            "💥 {player} killed {n} guards at {zone}.",
            count,
            **values,
        )
    ]
    if isinstance(shot, events.Fired) and not shot.survivors.size:
        lines.append(tr("**The guards are down: move in!**"))
    return lines


def _cleared(cleared: events.Cleared, position: Position) -> str:
    zone = label(position.town.named(cleared.name))
    if not cleared.remaining:
        return tr("🚪 **The lair at {zone} is cleared,** and there he is!", zone=zone)
    return trn(
        "🚪 **The lair at {zone} is cleared.** {n} to go.",
        "🚪 **The lair at {zone} is cleared.** {n} to go.",
        cleared.remaining,
        zone=zone,
    )
