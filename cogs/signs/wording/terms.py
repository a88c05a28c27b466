"""Names for the game's things, as they stand in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from games.i18n import all_of, tr, trn
from games.signs.cards import CARDS, Slot
from games.signs.position import HEART, pawn_name
from games.signs.tiles import TILES
from rendering.boards.signs.plan import SIDES


def pawn(number: int) -> str:
    return f"{SIDES[number % 2].emoji} **{pawn_name(number)}**"


def card_name(card: str) -> str:
    return tr(CARDS[card].name)


def card_text(card: str) -> str:
    return tr(CARDS[card].text)


def place(kind: str) -> str:
    """A tile with its article."""
    return tr(TILES[kind].title)


def hearts(life: int) -> str:
    whole, halves = divmod(life, HEART)
    if not halves:
        return trn("{n} heart", "{n} hearts", whole)
    # Translators: {whole}.5 is a number such as 1.5, written with your decimal mark.
    return tr("{whole}.5 hearts", whole=whole) if whole else tr("half a heart")


def things(names: Iterable[str]) -> str:
    """Cards, counters and zombies, counted.

    >>> things(["key", "bullet", "bullet"])
    'the Magic Key and 2 bullets'
    """
    return all_of(_thing(name, count) for name, count in Counter(names).items())


def copies(cards: Iterable[str], mentioned: Collection[str]) -> str:
    """Cards that come into play. There are several of each, so none is "the" one."""
    phrases = []
    for card, count in Counter(cards).items():
        if count > 1:
            phrases.append(f"{card_name(card)} ×{count}")
        else:
            phrases.append(tr(CARDS[card].another if card in mentioned else CARDS[card].indefinite))
    return all_of(phrases)


def wants(slots: Mapping[Slot, int]) -> str:
    """Parts of a team's set."""
    return all_of(_want(slot, count) for slot, count in slots.items())


def find(card: str) -> str:
    """A card as a search names it."""
    return _want("page", 1) if CARDS[card].slot == "page" else things([card])


def _want(slot: Slot, count: int) -> str:
    if slot == "page":
        return trn("a Page", "{n} Pages", count)
    return tr("the Magic Key or Amulet") if slot == "magic" else tr("a weapon")


def _thing(name: str, count: int) -> str:
    match name:
        case "bullet":
            return trn("a bullet", "{n} bullets", count)
        case "heart":
            return trn("a heart", "{n} hearts", count)
        case "half":
            return trn("a half heart", "{n} half hearts", count)
        case "counter":
            # Translators: a game piece that lies face down, and may be a heart or a bullet.
            return trn("a counter", "{n} counters", count)
        case "zombie":
            return trn("a zombie", "{n} zombies", count)
        case "enhanced":
            return trn("an enhanced zombie", "{n} enhanced zombies", count)
        case "dog":
            return trn("a dog", "{n} dogs", count)
    # Translators: for a card that has no entry of its own with an article.
    card = tr(CARDS[name].definite) or tr("the {card}", card=card_name(name))
    return f"{card} ×{count}" if count > 1 else card
