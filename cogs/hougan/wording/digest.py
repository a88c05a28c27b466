"""The board's news: a line for each order of this turn, for each turn before it, and for the zombies."""

from collections.abc import Sequence

from bot.controls import Headline
from bot.text import who
from cogs.hougan.wording import deeds, endings, news, onslaught, terms
from games import Event, View
from games.hougan import events
from games.hougan.position import Position
from games.hougan.town import label
from games.hougan.zombies import GUARDS
from games.i18n import all_of, tr, trn

MOST_CARDS_NAMED = 3


def headlines(view: View[Position], happened: Sequence[Event]) -> list[Headline]:
    position, lines = view.position, []
    *finished, (_seat, current) = _turns(happened)
    if happened and isinstance(happened[0], events.Briefed):
        lines += _briefing(happened[0], whole=not finished and not current)
    for seat, orders in finished:
        lines += deeds.of_turn(seat, orders, position)
    lines += onslaught.headlines(position, happened)
    if current:
        lines += deeds.of_orders(current, position)
    elif happened and isinstance(drew := happened[-1], events.Drew):
        lines.append(Headline(_drawn(drew), minor=True))
    if happened and isinstance(happened[-1], events.Proposed | events.Declined | events.Withdrew):
        lines.append(Headline(news.word(happened[-1])))
    return lines + endings.spoils(view.outcome) if view.outcome else lines


def _turns(happened: Sequence[Event]) -> list[tuple[int | None, list[Event]]]:
    """The players' orders, turn by turn, with whose turn it was if the events include its beginning."""
    turns: list[tuple[int | None, list[Event]]] = [(None, [])]
    for event in happened:
        if isinstance(event, events.Drew):
            turns[-1] = event.seat, turns[-1][1]
        elif isinstance(event, events.Stirred):
            turns.append((None, []))
        elif isinstance(event, deeds.Order):
            turns[-1][1].append(event)
    return turns


def _briefing(briefed: events.Briefed, *, whole: bool) -> list[Headline]:
    """Those who go later have their partners' turns to read too, and get only the goal."""
    goal = trn(
        "🎯 **To win,** clear his lair at {zones}.",
        "🎯 **To win,** clear every lair: {zones}.",
        len(briefed.lairs),
        zones=all_of(map(label, briefed.lairs)),
    )
    if not whole:
        return [Headline(goal)]
    return [
        Headline(tr("📻 The Hougan, a rogue chemist, is raising the dead.")),
        Headline(goal),
        Headline(tr("To clear a lair, kill its {guards} guards, then move a squad in.", guards=GUARDS)),
    ]


def _drawn(drew: events.Drew) -> str:
    player = who(drew.seat)
    if not drew.cards:
        return tr("{player} has a full hand, and drew nothing.", player=player)
    if len(drew.cards) == 1:
        return tr("🃏 {player} drew a card: {card}.", player=player, card=terms.card_name(drew.cards[0]))
    if len(drew.cards) > MOST_CARDS_NAMED:
        return trn(
            "🃏 {player} drew {n} card.", "🃏 {player} drew {n} cards.", len(drew.cards), player=player
        )
    return tr("🃏 {player} drew cards: {cards}.", player=player, cards=terms.cards(drew.cards))
