"""Cards, zones, defenders and formats, in words. A card's own name is never translated."""

from bot.text import fill, plain, who
from games.horde.board import FIRST_WALKER, ZONE_NAMES, Board, Zone
from games.horde.cards import CARDS, Keyword, Tally, total
from games.horde.moves.zones import Goal, LibraryEnd
from games.i18n import TranslatedDict, mark, tr, trc, trn
from rendering.boards.horde.words import named

MOST_NAMED = 8
NAME_LETTERS = 13  # with its badge

_KEYWORDS = TranslatedDict(
    {
        Keyword.DEATHTOUCH: mark("Deathtouch."),
        Keyword.FEAR: mark("Fear."),
        Keyword.FLASHBACK: mark("Flashback."),
        Keyword.UNEARTH: mark("Unearth."),
        Keyword.REGENERATE: mark("Regenerates while the Horde has mana."),
    }
)


def as_seen(text: str) -> str:
    """Without its markup, and with an ordinary name for each player, for judging its length."""
    return fill(text, lambda _seat: "N" * NAME_LETTERS).replace("**", "").removeprefix("-# ")


def card_text(key: str) -> str:
    card = CARDS[key]
    keywords = [_KEYWORDS[keyword] for keyword in _KEYWORDS if keyword in card.keywords]
    return " ".join([*keywords, tr(card.text)]).strip()


def few(cards: Tally, most: int = MOST_NAMED) -> str:
    """The first few by name, and a count of the rest."""
    if not most:
        return trn("{n} card", "{n} cards", total(cards))
    first = named(cards[:most])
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
