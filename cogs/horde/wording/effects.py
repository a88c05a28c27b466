"""What the Horde's cards did, in words."""

from cogs.horde.wording.terms import card_name, few
from games import Event
from games.horde import events
from games.horde.abilities import Keyword
from games.horde.cards import total
from games.horde.custom import card_of
from games.i18n import tr, trn


def effect(event: Event, most: int) -> str:
    """With at most so many kinds of card named."""
    return (
        _battlefield(event, most)
        or _hand_and_library(event, most)
        or _graveyard(event, most)
        or _rising(event, most)
    )


def _battlefield(event: Event, most: int) -> str:
    match event:
        case events.TokensMade(card, count, source):
            return tr(
                "{source} adds {count}× {card}.", source=card_name(source), count=count, card=card_name(card)
            )
        case events.Crowded(limit):
            return tr("No more fit: effects stop making tokens at {most} creatures.", most=limit)
        case events.Drained(life, source):
            return trn(
                "🩸 {source} costs you **{n}** life.",
                "🩸 {source} costs you **{n}** life.",
                life,
                source=card_name(source),
            )
        case events.Sacrificed(cards):
            return tr("🪦 The Horde sacrifices {cards}.", cards=few(cards, most))
        case events.Supplanted(cards) if Keyword.WORLD in card_of(cards[0][0]).keywords:
            return tr("🪦 World rule: it keeps one, and loses {cards}.", cards=few(cards, most))
        case events.Supplanted(cards):
            return tr("🪦 Legend rule: it keeps one, and loses {cards}.", cards=few(cards, most))
        case events.Regenerated(cards):
            return trn("{cards} regenerated.", "{cards} regenerated.", total(cards), cards=few(cards, most))
        case events.Withstood(cards):
            return trn(
                "{cards} is indestructible.",
                "{cards} are indestructible.",
                total(cards),
                cards=few(cards, most),
            )
        case events.Pumped(cards, power, source):
            places = {"source": card_name(source), "cards": few(cards, most), "power": power}
            return tr("{source} gives {cards} +{power}/+0 this turn.", **places)
        case events.Shrank(cards, amount):
            return tr("The spells give {cards} −{n}/−{n} this turn.", cards=few(cards, most), n=amount)
    return ""


def _hand_and_library(event: Event, most: int) -> str:
    match event:
        case events.Drew(cards):
            return tr("The Horde draws {cards}.", cards=few(cards, most))
        case events.MadnessPaid(cards):
            return tr("By madness, the Horde keeps {cards} to cast.", cards=few(cards, most))
        case events.GainForbidden(source):
            return tr("{source} stops the Horde gaining life.", source=card_name(source))
        case events.Recurs(card, turns):
            return trn(
                "⏳ {card} comes back in {n} Horde turn.",
                "⏳ {card} comes back in {n} Horde turns.",
                turns,
                card=card_name(card),
            )
        case events.Milled(cards):
            return tr("-# Milled: {cards}.", cards=few(cards, most))
        case events.Discarded(cards):
            return tr("The Horde discards {cards}.", cards=few(cards, most))
    return ""


def _graveyard(event: Event, most: int) -> str:
    """What leaves it."""
    match event:
        case events.FlashbackPaid(cards):
            return tr("⏳ Flashback in two Horde turns: {cards}.", cards=few(cards, most))
        case events.Healed(0):
            return tr("The Horde gains nothing, as its graveyard is empty.")
        case events.Healed(count):
            return trn(
                "Life gain: the Horde shuffles {n} graveyard card into its library.",
                "Life gain: the Horde shuffles {n} graveyard cards into its library.",
                count,
            )
        case events.ReturnedToHand(card, source):
            return tr(
                "{source} returns {card} to the Horde’s hand.", source=card_name(source), card=card_name(card)
            )
        case events.ReturnedToLibrary(card, source):
            return tr(
                "{source} puts {card} on top of the library.", source=card_name(source), card=card_name(card)
            )
        case events.Stitched(cards, source):
            return tr(
                "{source} is made of {cards}, now exiled.", source=card_name(source), cards=few(cards, most)
            )
    return ""


def _rising(event: Event, most: int) -> str:
    """From the graveyard to the battlefield."""
    match event:
        case events.Revived(cards, source):
            return tr("{source} raises {cards}.", source=card_name(source), cards=few(cards, most))
        case events.RoseAgain(cards):
            return trn(
                "{cards} returns, with a +1/+1 counter.",
                "{cards} return, each with a +1/+1 counter.",
                total(cards),
                cards=few(cards, most),
            )
        case events.Raised(cards, source):
            return tr("{source} raises {cards}, tapped.", source=card_name(source), cards=few(cards, most))
        case events.Unearthed(cards):
            return trn(
                "{cards} is unearthed.", "{cards} are unearthed.", total(cards), cards=few(cards, most)
            )
        case events.Crumbled(cards):
            return trn(
                "The unearthed {cards} is exiled.",
                "The unearthed {cards} are exiled.",
                total(cards),
                cards=few(cards, most),
            )
        case events.Reaped(card, source):
            return tr(
                "{source} taps, and exiles {card} from the graveyard.",
                source=card_name(source),
                card=card_name(card),
            )
    return ""
