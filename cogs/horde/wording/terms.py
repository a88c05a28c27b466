"""Cards, zones, defenders and formats, in words. A card's own name is never translated.

A custom card's name and note are users' text. Whatever here is for a message has been through `plain`.
"""

import re

from bot.text import fill, plain, who
from games.horde.abilities import Keyword
from games.horde.board import FIRST_WALKER, ZONE_NAMES, Board, Zone
from games.horde.cards import COLOURS, ZOMBIE, Card, Kind, Lord, Tally, total
from games.horde.custom import CustomCard, card_of, is_custom
from games.horde.description import TYPES
from games.horde.moves.zones import Goal, LibraryEnd
from games.i18n import TranslatedDict, all_of, mark, tr, trc, trn
from rendering.boards.horde.words import KEYWORDS, kind_name, named

MOST_NAMED = 8
NAME_LETTERS = 13  # with its badge

_OTHER_KEYWORDS = TranslatedDict(
    {
        Keyword.DEATHTOUCH: mark("deathtouch"),
        Keyword.ENTERS_TAPPED: mark("enters tapped"),
        Keyword.FLASHBACK: mark("flashback"),
        Keyword.MADNESS: mark("madness"),
        Keyword.UNEARTH: mark("unearth"),
        Keyword.LEGENDARY: mark("legendary"),
        Keyword.WORLD: mark("world enchantment"),
    }
)
_COLOURS = TranslatedDict(
    {
        "white": mark("white"),
        "blue": mark("blue"),
        "black": mark("black"),
        "red": mark("red"),
        "green": mark("green"),
    }
)


def as_seen(text: str) -> str:
    """Without its markup, and with an ordinary name for each player, for judging its length."""
    text = re.sub(r"\]\(https:[^)]*\)|\\(?=\W)", "", fill(text, lambda _seat: "N" * NAME_LETTERS))
    return text.replace("**", "").removeprefix("-# ")


def card_name(key: str) -> str:
    return plain(card_of(key).name)


def has_another_theme(board: Board) -> bool:
    """Than zombies."""
    deck = board.deck()
    return ZOMBIE not in deck and any(map(is_custom, deck))


def card_text(key: str, *, marked: bool = False) -> str:
    """What it does. It is as typed, so it needs `plain` in a message.

    Where it is `marked`, as a creature in play is, the keywords among those marks are left out.
    """
    card = card_of(key)
    named = _OTHER_KEYWORDS.keys() - {Keyword.DEATHTOUCH} if marked else {*KEYWORDS, *_OTHER_KEYWORDS}
    keywords = ", ".join(_keyword(each) for each in card.keywords if each in named)
    sentences = [f"{keywords[0].upper()}{keywords[1:]}." if keywords else "", tr(card.text)]
    if isinstance(card, CustomCard):
        sentences = [_type_line(card), *sentences, *_abilities(card)]
    return " ".join(filter(None, sentences))


def _keyword(keyword: Keyword) -> str:
    return KEYWORDS.get(keyword) or _OTHER_KEYWORDS[keyword]


def _type_line(card: Card) -> str:
    """Creature types keep their English names, as cards do."""
    if card.unanswered:
        return tr("I have yet to be told what this is.")
    if card.size is None:
        return tr("A spell.") if card.kind is Kind.SORCERY else f"{kind_name(card).capitalize()}."
    colours = all_of(_COLOURS[COLOURS[letter]] for letter in card.colours) or tr("colourless")
    places = {"size": "{}/{}".format(*card.size), "traits": " ".join([colours, *card.types])}
    if card.kind is Kind.TOKEN:
        return tr("Token: {size} {traits}.", **places)
    return tr("Creature: {size} {traits}.", **places)


def _abilities(card: CustomCard) -> list[str]:
    found = [tr("Annihilator {number}.", number=card.annihilator)] if card.annihilator else []
    if card.lord:
        found.append(_bonus(card.lord))
    if card.note:
        found.append(tr("Left for you to do by hand: {note}", note=card.note))
    elif card.task and not card.unanswered:
        found.append(tr("You resolve it by hand."))
    return found


def _bonus(lord: Lord) -> str:
    gifts = [f"{lord.power:+}/{lord.toughness:+}".replace("-", "−")] if lord.power or lord.toughness else []
    gift = all_of([*gifts, *map(_keyword, lord.keywords)])
    if lord.among == "creatures":
        if lord.spares_itself:
            return tr("Its other creatures get {gift}.", gift=gift)
        return tr("Its creatures get {gift}.", gift=gift)
    if lord.among in _COLOURS:
        colour = _of_creatures(lord.among)
        if lord.spares_itself:
            return tr("Its other {colour} creatures get {gift}.", colour=colour, gift=gift)
        return tr("Its {colour} creatures get {gift}.", colour=colour, gift=gift)
    group = TYPES[lord.among]
    if lord.spares_itself:
        return tr("Its other {group} creatures get {gift}.", group=group, gift=gift)
    return tr("Its {group} creatures get {gift}.", group=group, gift=gift)


def _of_creatures(colour: str) -> str:
    return {
        "white": trc("before creatures", "white"),
        "blue": trc("before creatures", "blue"),
        "black": trc("before creatures", "black"),
        "red": trc("before creatures", "red"),
        "green": trc("before creatures", "green"),
    }[colour]


def few(cards: Tally, most: int = MOST_NAMED) -> str:
    """The first few by name, and a count of the rest."""
    if not most:
        return trn("{n} card", "{n} cards", total(cards))
    first = plain(named(cards[:most]))
    if rest := total(cards[most:]):
        return trn("{cards} and {n} other", "{cards} and {n} others", rest, cards=first)
    return first


def defender(board: Board, number: int) -> str:
    return who(number) if number < FIRST_WALKER else plain(board.walker(number))


def place_name(place: Goal) -> str:
    """As it stands inside a sentence."""
    if isinstance(place, Zone):
        return tr(ZONE_NAMES[place])
    return trc("of the library", "top") if place is LibraryEnd.TOP else trc("of the library", "bottom")


def zone_label(zone: Zone) -> str:
    return {
        Zone.LIBRARY: trc("Magic zone", "Library"),
        Zone.HAND: trc("Magic zone", "Hand"),
        Zone.STACK: trc("Magic zone", "Stack"),
        Zone.BATTLEFIELD: trc("Magic zone", "Battlefield"),
        Zone.GRAVEYARD: trc("Magic zone", "Graveyard"),
        Zone.SUSPENDED: trc("Magic zone", "Suspended"),
        Zone.EXILE: trc("Magic zone", "Exile"),
    }[zone]


def format_names() -> dict[str, str]:
    """By the value that is saved."""
    return {
        "Casual": trc("Magic format", "Casual"),
        "Commander": trc("Magic format", "Commander"),
        "Standard": trc("Magic format", "Standard"),
        "Pioneer": trc("Magic format", "Pioneer"),
        "Modern": trc("Magic format", "Modern"),
        "Legacy": trc("Magic format", "Legacy"),
        "Vintage": trc("Magic format", "Vintage"),
        "Pauper": trc("Magic format", "Pauper"),
        "Limited": trc("Magic format", "Limited"),
        "Other": trc("Magic format", "Other"),
    }
