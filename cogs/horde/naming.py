"""From the cards that a person types or picks to the words of a move."""

import re
from collections import Counter

from bot.refusal import Refusal
from bot.text import clipped, plain
from games.horde.banlist import fold
from games.horde.board import Board, Zone, headcount
from games.horde.cards import CARDS, tally
from games.horde.notation import GROUPS, urgency
from rendering.boards.horde import words

_LETTERS = re.compile(r"[a-z]{1,2}(?:@[0-9]+)?(?:\*(?:[0-9]+|all))?")
_COUNTED = re.compile(r"(?:([0-9]+|all) ?[x×]? )?(.+?)(?: ?[x×*] ?([0-9]+|all))?")
_SUGGESTED = re.compile(r"([a-z]+): (.+)")
_EVERY = {"all": "Every creature", "attackers": "Every attacker", "tokens": "Every token"}


def picks(board: Board, typed: str, zone: Zone = Zone.BATTLEFIELD, count: int | None = None) -> str:
    """`3 zombies, death baron` and `A*3 C` both do. `count` is for those that bring none of their own."""
    found = []
    for part in filter(None, (" ".join(each.split()) for each in re.split("[,;+]", typed.lower()))):
        letters = part.split() if all(map(_LETTERS.fullmatch, part.split())) else []
        found += letters or [_named(board, part, zone)]
    found = [pick if not count or "*" in pick or pick in GROUPS else f"{pick}*{count}" for pick in found]
    if board.rules_version == 1 and zone is Zone.BATTLEFIELD and board.attackers:
        found = _unblocked_first(board, found)
    return " ".join(found)


def suggestions(board: Board, typed: str, zone: Zone, *, attackers: bool = False) -> dict[str, str]:
    """Labels by value, for autocomplete. What comes before a comma is kept, so that picks can add up."""
    if zone is Zone.BATTLEFIELD:
        sizes, offered = board.sizes(), {}
        for pack in board.lettered():
            if pack.permanent.attacking or not attackers:
                size = sizes.get(pack.number)
                label = " · ".join([words.label(pack, size), *words.marks(pack, size)])
                offered[f"{pack.letter}: {pack.card.name}"] = label
        offered |= _EVERY if offered and not attackers else {}
    else:
        offered = {CARDS[card].name: words.times(card, count) for card, count in tally(board.cards_in(zone))}
        offered |= {"all": "All of them"} if offered else {}
    kept, _, wanted = typed.rpartition(",")
    before = f"{kept}, " if kept else ""
    matching = ((value, label) for value, label in offered.items() if fold(wanted) in fold(label + value))
    return {before + value: before + label for value, label in matching if len(before + value) <= 100}


def _unblocked_first(board: Board, picks: list[str]) -> list[str]:
    """Version 1 of the rules would take a blocked creature for a name, so names become letters here."""
    lettered, wanted = [], Counter[str]()
    for pick in picks:
        card, _, count = pick.partition("*")
        if card in CARDS and count != "all" and int(count or 1):
            wanted[card] += int(count or 1)
        else:
            lettered.append(pick)
    for card in wanted:
        packs = sorted((pack for pack in board.lettered() if pack.permanent.card == card), key=urgency)
        if wanted[card] > headcount(packs):  # the rules say what is wrong with that
            return picks
        for pack in packs:
            if share := min(wanted[card], pack.count):
                lettered.append(f"{pack.letter.lower()}*{share}")
                wanted[card] -= share
    return lettered


def _named(board: Board, text: str, zone: Zone) -> str:
    text = text.partition(" · ")[0]
    if suggested := _SUGGESTED.fullmatch(text):  # its letter counts only while it is still that card's
        letter, text = suggested[1], re.sub(r"^[0-9]+× | -?[0-9]+/[0-9]+$", "", suggested[2])
        if any((p.letter.lower(), fold(p.card.name)) == (letter, fold(text)) for p in board.battlefield):
            return letter
    group = re.sub(r"^(?:every|all) (creature|attacker|token|enchantment)s?$", r"\1s", text)
    if (group := "all" if group in ("creatures", "all of them", "everything") else group) in GROUPS:
        return group
    counted = _COUNTED.fullmatch(text)
    name, count = (counted[2], counted[1] or counted[3]) if counted else (text, None)
    key = name if _LETTERS.fullmatch(name) else _card(board, name, zone)
    return f"{key}*{count}" if count else key


def _card(board: Board, name: str, zone: Zone) -> str:
    on_board = [pack.permanent.card for pack in board.battlefield]
    there, wanted = dict.fromkeys(on_board if zone is Zone.BATTLEFIELD else board.cards_in(zone)), fold(name)
    exact = [key for key in CARDS if wanted in (fold(key), f"{fold(key)}s")]
    found = exact or [key for key in there if wanted and wanted.removesuffix("s") in fold(key)]
    if len(found) == 1:
        return found[0]
    quoted = f"“{plain(clipped(name, 40))}”"
    if found:
        raise Refusal(f"{quoted} could be {' or '.join(CARDS[key].name for key in found)}.")
    raise Refusal(
        f"Nothing in the Horde’s {zone} is called {quoted}. Give a name, or a letter from the picture."
    )
