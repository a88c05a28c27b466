"""The controls that play the hand's cards."""

from bot.controls import Button, Choice, Menu, Row, play, step
from cogs.hougan import shortcuts
from cogs.hougan.screens.offers import Offers
from cogs.hougan.wording import terms
from games.hougan.house import Card
from games.hougan.moves import Combined, End, Fly, Play, PlayOnSquad, Recruit
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr


def card_menu(offers: Offers) -> Menu:
    """Recruit can be played in so many ways that it comes last. An aircraft is flown from here too."""
    choices = [_card(offers, move) for move in offers.plays if not isinstance(move, Recruit)]
    recruits = [_recruit(offers, move) for move in offers.of(Recruit)]
    if choices:
        placeholder = tr("🃏 Play a card…")
    elif recruits:
        placeholder = tr("🪖 Recruit soldiers…")
    else:
        placeholder = tr("🚁 Fly your aircraft…")
    if offers.of(Fly):
        choices.append(Choice(tr("Fly your aircraft"), step("fly"), tr("Show where it can go"), "🗺️"))
    return Menu(placeholder, choices + recruits)


def recruit_button(offers: Offers) -> Row:
    """The most soldiers that can come, for a player with no squad."""
    if not (recruits := offers.of(Recruit)):
        return []
    first = recruits[0]
    words = tr("Recruit {units} at {place}", units=terms.soldiers(len(first.units)), place=label(first.zone))
    return [Button(words, offers.action(first), "primary", terms.CARDS[Card.RECRUIT].emoji)]


def brace_button(position: Position) -> Row:
    if not (brace := shortcuts.brace(position)):
        return []
    words = tr("Brace {zone} and end turn", zone=label(brace.zone))
    return [Button(words, play(str(Combined((brace,), End()))), emoji=terms.CARDS[Card.BRACE].emoji)]


def _card(offers: Offers, move: Play) -> Choice:
    card = move.card()
    words = terms.card_name(card)
    if isinstance(move, PlayOnSquad):
        words = tr("{card} at {place}", card=words, place=offers.place(move.zone))
    return Choice(words, offers.action(move), terms.card_effect(card), terms.CARDS[card].emoji)


def _recruit(offers: Offers, recruit: Recruit) -> Choice:
    words = tr("Recruit {units} at {place}", units=terms.units(recruit.units), place=label(recruit.zone))
    skills = ". ".join(terms.SKILLS[unit] for unit in dict.fromkeys(recruit.units))
    return Choice(words, offers.action(recruit), skills, terms.CARDS[Card.RECRUIT].emoji)
