"""The controls that play the hand's cards."""

from bot.controls import Button, Choice, Menu, play, step
from cogs.hougan import shortcuts
from cogs.hougan.screens.offers import Offers
from cogs.hougan.wording import terms
from games.hougan.house import Card
from games.hougan.moves import Brace, Combined, End, Fire, Fly, Play, PlayOnSquad, Recruit, Tank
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
    if not offers.of(Fire) and (brace := shortcuts.brace(offers.position)):
        choices.append(_brace_and_end(brace))
    if offers.of(Fly):
        choices.append(Choice(tr("Fly your aircraft"), step("fly"), tr("Show where it can go"), "🗺️"))
    return Menu(placeholder, choices + recruits)


def recruit_button(offers: Offers, recruit: Recruit) -> Button:
    soldiers = terms.soldiers(len(recruit.units))
    words = tr("Recruit {units} at {place}", units=soldiers, place=label(recruit.zone))
    return Button(words, offers.action(recruit), "primary", terms.CARDS[Card.RECRUIT].emoji)


def tank_button(offers: Offers, tank: Tank) -> Button:
    words = tr("Add a Tank at {zone}", zone=label(tank.zone))
    return Button(words, offers.action(tank), "primary", terms.CARDS[Card.TANK].emoji)


def brace_button(brace: Brace) -> Button:
    choice = _brace_and_end(brace)
    return Button(choice.label, choice.action, "primary", choice.emoji)


def _brace_and_end(brace: Brace) -> Choice:
    words, action = (
        tr("Brace {zone} and end turn", zone=label(brace.zone)),
        play(str(Combined((brace,), End()))),
    )
    return Choice(words, action, terms.card_effect(Card.BRACE), terms.CARDS[Card.BRACE].emoji)


def _card(offers: Offers, move: Play) -> Choice:
    card = move.card()
    words = terms.card_name(card)
    if isinstance(move, PlayOnSquad):
        words = tr("{card} at {place}", card=words, place=label(move.zone))
    return Choice(words, offers.action(move), terms.card_effect(card), terms.CARDS[card].emoji)


def _recruit(offers: Offers, recruit: Recruit) -> Choice:
    words = tr("Recruit {units} at {place}", units=terms.units(recruit.units), place=label(recruit.zone))
    skills = ". ".join(terms.SKILLS[unit] for unit in dict.fromkeys(recruit.units))
    return Choice(words, offers.action(recruit), skills, terms.CARDS[Card.RECRUIT].emoji)
