"""Names for the game's things, as they stand in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from bot.text import who
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.signs.cards import CARDS, Slot
from games.signs.position import HEART, Pawn, Position
from games.signs.tiles import TILES
from rendering.boards.signs.labels import pawn_title
from rendering.boards.signs.plan import SIDES

# What a card does to its victim, whose name comes before the clause.
SUFFERED = TranslatedDict(
    {
        "palsy": mark("fights at −1 for a turn"),
        "freeze": mark("cannot move for a turn"),
        "limp": mark("moves half as far for a turn"),
        "dread": mark("cannot enter buildings for a turn"),
    }
)


def pawn(number: int) -> str:
    return f"{SIDES[number % 2].emoji} **{pawn_title(number)}**"


def player(position: Position, number: int) -> str:
    """A person's only pawn goes by their name."""
    seat = position.pawns[number].seat
    alone = sum(each.seat == seat for each in position.pawns) == 1
    return who(seat) if alone and not position.by_computer(position.pawns[number]) else pawn(number)


def holdings(held: Iterable[tuple[Pawn, str]]) -> str:
    """Items with who has them, as in "2 Pages (Cultist 2) and the Amulet (Cultist 3)"."""
    by_holder: dict[int, list[str]] = {}
    for holder, card in held:
        by_holder.setdefault(holder.number, []).append(card)
    return all_of(f"{kinds(cards)} ({pawn_title(number)})" for number, cards in by_holder.items())


def kinds(cards: Iterable[str]) -> str:
    """Things in short, where it does not matter which Page or weapon each is."""
    slots: Counter[Slot] = Counter()
    others = []
    for card in cards:
        slot = CARDS[card].slot if card in CARDS else None
        if slot in ("page", "weapon"):
            slots[slot] += 1
        else:
            others.append(card)
    phrases = [_want(slot, count) for slot, count in slots.items()]
    return all_of([*phrases, *(_thing(card, count) for card, count in Counter(others).items())])


def percent(chance: float) -> str:
    """What can happen is never 0%."""
    return f"{max(chance, 0.01):.0%}" if chance else "0%"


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
    """Parts of a team's set. The one with an "or" in it comes last, where it cannot be misread."""
    return all_of(_want(slot, slots[slot]) for slot in sorted(slots, key=lambda slot: slot == "magic"))


def find(card: str) -> str:
    """A card as a search names it."""
    return _want("page", 1) if CARDS[card].slot == "page" else things([card])


def _want(slot: Slot, count: int) -> str:
    if slot == "page":
        return trn("a Page", "{n} Pages", count)
    return tr("the Magic Key or Amulet") if slot == "magic" else trn("a weapon", "{n} weapons", count)


def _thing(name: str, count: int) -> str:
    match name:
        case "bullet":
            return trn("a bullet", "{n} bullets", count)
        case "heart":
            return trn("a heart", "{n} hearts", count)
        case "half":
            return trn("a half heart", "{n} half hearts", count)
        case "counter":
            return trn("a hidden heart or bullet", "{n} hidden hearts or bullets", count)
        case "zombie":
            return trn("a zombie", "{n} zombies", count)
        case "enhanced":
            return trn("an enhanced zombie", "{n} enhanced zombies", count)
        case "dog":
            return trn("a dog", "{n} dogs", count)
    # Translators: for a card that has no entry of its own with an article.
    card = tr(CARDS[name].definite) or tr("the {card}", card=card_name(name))
    return f"{card} ×{count}" if count > 1 else card
