"""From the cards that a person types or picks to the picks of a move."""

import re
from collections import Counter
from dataclasses import replace

from bot.refusal import Refusal
from bot.text import plain
from cogs.horde.wording.terms import MOST_NAMED, place_name
from games.horde.banlist import fold
from games.horde.board import Board, Zone
from games.horde.cards import CARDS, Card, tally
from games.horde.custom import card_of
from games.horde.lists.lines import as_token, described
from games.horde.lists.records import Listed
from games.horde.moves.targets import urgency
from games.horde.moves.words import (
    EVERY,
    GROUPS,
    Group,
    Named,
    Pick,
    Picks,
    read_pick,
    read_picks,
    with_count,
)
from games.horde.packs import headcount
from games.i18n import TranslatedDict, any_of, mark, tr
from games.text import clipped
from rendering.boards.horde import words

_LETTERS = re.compile(r"[a-z]{1,2}(?:@[0-9]+)?(?:\*(?:[0-9]+|all))?")
_COUNTED = re.compile(r"(?:([0-9]+|all) ?[x×]? )?(.+?)(?: ?[x×*] ?([0-9]+|all))?")
_SUGGESTED = re.compile(r"([a-z]+): (.+)")
_EVERY: TranslatedDict[str] = TranslatedDict(
    {
        Group.ALL: mark("Every creature"),
        Group.ATTACKERS: mark("Every attacker"),
        Group.TOKENS: mark("Every token"),
    }
)


def picked(board: Board, typed: str, zone: Zone = Zone.BATTLEFIELD, count: int | None = None) -> Picks:
    """`3 zombies, death baron` and `A*3 C` both do. `count` is for those that bring none of their own."""
    found: list[Pick] = []
    typed = _with_whole_names(board, typed.lower(), zone)
    for part in filter(None, (" ".join(each.split()) for each in re.split("[,;+]", typed))):
        if all(map(_LETTERS.fullmatch, part.split())):
            found += read_picks(part.split())
        else:
            found.append(_named(board, part, zone))
    if count:
        found = [replace(p, count=count) if isinstance(p, Named) and p.count is None else p for p in found]
    if board.rules_version == 1 and zone is Zone.BATTLEFIELD and board.attackers:
        found = _unblocked_first(board, found)
    return tuple(found)


def token(board: Board, typed: str) -> str:
    """As `make` takes it: the word of a card that is named, or else a name, a colon and a description."""
    if card := next((card for card in board.every_card() if fold(typed) in _spellings(card)), None):
        return card.word
    name, description, _printing = described(f"1 {typed}")
    return f"{as_token(Listed(0, name.removeprefix('1 '), 1)).name}: {description}" if description else typed


def suggestions(board: Board, typed: str, zone: Zone, *, attackers: bool = False) -> dict[str, str]:
    """Labels by value, for autocomplete. What comes before a comma is kept, so that picks can add up."""
    if zone is Zone.BATTLEFIELD:
        sizes, offered = board.sizes(), {}
        for pack in board.lettered():
            if pack.permanent.attacking or not attackers:
                size = sizes.get(pack.number)
                label = " · ".join([words.label(pack, size), *words.marks(pack, size)])
                offered[f"{pack.letter}: {pack.card.name}"] = label
        if offered and not attackers:
            offered.update(_EVERY)
    else:
        offered = {
            card_of(card).name: words.times(card, count) for card, count in tally(board.cards_in(zone))
        }
        if offered:
            offered[Group.ALL] = tr("All of them")
    kept, _, wanted = typed.rpartition(",")
    before = f"{kept}, " if kept else ""
    matching = [(value, label) for value, label in offered.items() if fold(wanted) in fold(label + value)]
    matching.sort(key=lambda each: not each[0].startswith(f"{wanted.strip().upper()}:"))  # its letter first
    return {before + value: before + label for value, label in matching if len(before + value) <= 100}


def _unblocked_first(board: Board, picks: list[Pick]) -> list[Pick]:
    """Version 1 of the rules would take a blocked creature for a name, so names become letters here."""
    lettered, wanted = list[Pick](), Counter[str]()
    for pick in picks:
        if isinstance(pick, Named) and pick.name in CARDS and pick.count != EVERY and pick.count != 0:
            wanted[pick.name] += pick.count or 1
        else:
            lettered.append(pick)
    for card in wanted:
        packs = sorted((pack for pack in board.lettered() if pack.permanent.card == card), key=urgency)
        if wanted[card] > headcount(packs):  # the rules say what is wrong with that
            return picks
        for pack in packs:
            if share := min(wanted[card], pack.count):
                lettered.append(Named.of(pack, share))
                wanted[card] -= share
    return lettered


def _named(board: Board, text: str, zone: Zone) -> Pick:
    text = text.partition(" · ")[0]
    if suggested := _SUGGESTED.fullmatch(text):  # its letter counts only while it is still that card's
        letter, text = suggested[1], re.sub(r"^[0-9]+× | -?[0-9]+/[0-9]+$", "", suggested[2])
        if any(p.letter.lower() == letter and fold(text) in _spellings(p.card) for p in board.battlefield):
            return Named(letter)
    group = re.sub(r"^(?:every|all) (creature|attacker|token|enchantment)s?$", r"\1s", text)
    if group in ("creatures", "all of them", "everything"):
        return Group.ALL
    if group in GROUPS:
        return Group(group)
    counted = _COUNTED.fullmatch(text)
    name, count = (counted[2], counted[1] or counted[3]) if counted else (text, None)
    pick = read_pick(name) if _LETTERS.fullmatch(name) else Named(_card(board, name, zone))
    return with_count(pick, count) if count else pick


def _with_whole_names(board: Board, typed: str, zone: Zone) -> str:
    """A name that would be taken apart, as `Mikaeus, the Unhallowed` would, gives way to its card's word."""
    for card in sorted(_cards_in(board, zone), key=lambda card: -len(card.name)):
        if not re.fullmatch(r"[a-z][a-z' -]{2,}", name := card.name.lower()):
            typed = re.sub(rf"(?<![^\s,;+]){re.escape(name)}(?![^\s,;+*×])(?!:)", card.word, typed)
    return typed


def _cards_in(board: Board, zone: Zone) -> list[Card]:
    on_board = [pack.permanent.card for pack in board.battlefield]
    return [*map(card_of, dict.fromkeys(on_board if zone is Zone.BATTLEFIELD else board.cards_in(zone)))]


def _spellings(card: Card) -> tuple[str, ...]:
    return fold(card.name), f"{fold(card.name)}s", fold(card.word)


def _card(board: Board, name: str, zone: Zone) -> str:
    """Its word."""
    there, wanted = _cards_in(board, zone), fold(name)
    exact = [card for card in (*there, *CARDS.values()) if wanted in _spellings(card)][:1]
    found = exact or [card for card in there if wanted and wanted.removesuffix("s") in fold(card.name)]
    if len(found) == 1:
        return found[0].word
    quoted = plain(clipped(name, 40))
    if found:
        raise Refusal(
            tr(
                "“{name}” could be {cards}.",
                name=quoted,
                cards=any_of(plain(card.name) for card in found[:MOST_NAMED]),
            )
        )
    raise Refusal(
        tr(
            "Nothing in the Horde’s {zone} is called “{name}”. Give a name, or a letter from the picture.",
            zone=place_name(zone),
            name=quoted,
        )
    )
