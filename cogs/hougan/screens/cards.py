"""The hand: the controls that play its cards, and the screen that explains them."""

from bot.controls import Button, Choice, Menu, Row, Screen, play
from cogs.hougan import shortcuts
from cogs.hougan.screens.offers import Offers, back
from cogs.hougan.wording import terms
from games.facts import Fact
from games.hougan.house import HAND, Card
from games.hougan.moves import KINDS, Casualties, Combined, Discard, End, Play, PlayOnSquad, Recruit
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr


def hand_line(offers: Offers) -> str:
    hand = offers.position.player.hand
    playable = {move.card() for move in offers.plays}
    sentences = []
    if ready := [card for card in hand if card in playable]:
        sentences.append(tr("Ready: {cards}.", cards=terms.cards(ready)))
    if waiting := [card for card in hand if card not in playable]:
        sentences.append(tr("For later: {cards}.", cards=terms.cards(waiting)))
    if len(hand) == HAND:
        sentences.append(tr("Your hand is full: discard under More."))
    if not hand:
        sentences.append(tr("No cards."))
    return "-# 🃏 " + " ".join(sentences)


def card_menu(offers: Offers) -> Menu:
    """Recruit can be played in so many ways that it has a menu of its own."""
    choices = [_card(offers, move) for move in offers.plays if not isinstance(move, Recruit)]
    return Menu(tr("🃏 Play a card…"), choices)


def recruit_menu(offers: Offers) -> Menu:
    choices = [
        Choice(
            tr("{units} at {place}", units=terms.units(recruit.units), place=offers.place(recruit.zone)),
            offers.action(recruit),
            ". ".join(terms.SKILLS[unit] for unit in dict.fromkeys(recruit.units)),
        )
        for recruit in offers.of(Recruit)
    ]
    return Menu(tr("🪖 Recruit…"), choices)


def brace_button(position: Position) -> Row:
    if not (brace := shortcuts.brace(position)):
        return []
    words = tr("Brace {zone} and end turn", zone=label(brace.zone))
    return [Button(words, play(str(Combined((brace,), End()))), emoji=terms.CARDS[Card.BRACE].emoji)]


def more_screen(offers: Offers) -> Screen:
    """The cards held, the reserve and the order of casualties."""
    player = offers.position.player
    lines = []
    for card in dict.fromkeys(player.hand):
        lines.append(terms.card_in_full(card))
        if reason := _why_not(offers.position, card):
            lines.append("-# " + tr("Not now: {reason}", reason=reason))
    if player.reserve:
        lines.append(tr("In reserve: {units}.", units=terms.units(player.reserve)))
    else:
        lines.append(tr("In reserve: nobody."))
    lines.append(tr("Units are bitten in this order: {classes}.", classes=terms.ranking(player.casualties)))
    firsts = [
        Choice(
            tr("{unit} falls first", unit=terms.class_name(move.units)),
            offers.action(move),
            terms.SKILLS[move.units],
        )
        for move in offers.of(Casualties)
    ]
    discards = [Choice(terms.card_name(move.card), offers.action(move)) for move in offers.of(Discard)]
    menus = [Menu(tr("Change who falls first…"), firsts), Menu(tr("Discard…"), discards)]
    return Screen("\n".join(lines), [*menus, [back()]])


def _card(offers: Offers, move: Play) -> Choice:
    card = move.card()
    words = terms.card_name(card)
    if isinstance(move, PlayOnSquad):
        words = tr("{card} at {place}", card=words, place=offers.place(move.zone))
    return Choice(words, offers.action(move), terms.card_effect(card), terms.CARDS[card].emoji)


def _why_not(position: Position, card: Card) -> Fact | None:
    """The first objection, if there is one to every way of playing the card."""
    seat = position.seat
    reasons = [move.objection(position, seat) for move in KINDS[card].candidates(position, seat)]
    return reasons[0] if reasons and all(reasons) else None
