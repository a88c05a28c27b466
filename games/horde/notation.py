"""Reading the words of a report: numbers, zones, and which cards it names."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.game import IllegalMove
from games.horde.board import FIRST_WALKER, Board, Pack, Zone, headcount
from games.horde.cards import CARDS, Kind

LARGEST = 9999
GROUPS = ("all", "tokens", "attackers", "enchantments")

_PICK = re.compile(r"([a-z-]+)(?:@([0-9]{1,6}))?(?:\*([0-9]{1,4}|all))?")


def amount(word: str, least: int = 1, most: int = LARGEST) -> int:
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", word) and least <= int(word) <= most):
        raise IllegalMove(f"That needs a whole number from {least} to {most}.")
    return int(word)


def zone(word: str) -> Zone:
    if word not in tuple(Zone):
        raise IllegalMove(f"The zones are {', '.join(Zone)}.")
    return Zone(word)


def packs(board: Board, words: Sequence[str], seat: int, among: Sequence[Pack]) -> list[Pack]:
    """`a` is one of pack A, `a*3` three and `a*all` all; `a@10` attacks defender 10. A card's key does too.

    Of equal creatures it takes what the reporter would: those that attack them, and tokens that are no cards.
    """
    if not words:
        raise IllegalMove("Say which cards: a letter from the picture, or “all”.")
    order = sorted(among, key=lambda p: (p.defender != seat, (p.defender or 0) >= FIRST_WALKER, not p.made))
    taken = Counter[Pack]()
    for word in words:
        found, wanted = _matching(board, word, order)
        for pack in found:
            share = min(wanted, pack.count - taken[pack])
            taken[pack] += share
            wanted -= share
    return [replace(pack, count=taken[pack]) for pack in among if taken[pack]]


def cards(board: Board, words: Sequence[str], where: Zone) -> list[str]:
    """As `packs`, in a zone that has no letters."""
    there, taken = Counter(board.cards_in(where)), Counter[str]()
    for word in words or [""]:
        if word == "all" and there:
            taken += there
            continue
        name, _defender, count = _parts(word)
        if name not in there:
            what = CARDS[name].name if name in CARDS else "such card"
            raise IllegalMove(f"There is no {what} in the Horde's {where} now.")
        taken[name] += _count(count, there[name])
    return list((taken & there).elements())


def _matching(board: Board, word: str, among: Sequence[Pack]) -> tuple[list[Pack], int]:
    if word in GROUPS:
        if found := [pack for pack in among if _in_group(pack, word)]:
            return found, headcount(found)
        raise IllegalMove(f"The Horde has no {'creatures' if word == 'all' else word} for that.")
    name, defender, count = _parts(word)
    named = [pack for pack in board.battlefield if name in (pack.letter.lower(), pack.permanent.card)]
    found = [pack for pack in among if pack in named and defender in (None, str(pack.defender))]
    if not named:
        raise IllegalMove("That is not on the battlefield now. Another report may have removed it.")
    if not found:
        raise IllegalMove(f"That cannot be done to {named[0].card.name} ({named[0].letter}) now.")
    return found, _count(count, headcount(found))


def _in_group(pack: Pack, group: str) -> bool:
    return {
        "all": pack.card.is_creature,
        "tokens": pack.card.kind is Kind.TOKEN,
        "attackers": pack.permanent.attacking,
        "enchantments": pack.card.kind is Kind.ENCHANTMENT,
    }[group]


def _parts(word: str) -> tuple[str, str | None, str | None]:
    if not (found := _PICK.fullmatch(word)):
        raise IllegalMove("Name a card by its letter: A is one of them, A*3 is three, and A*all is all.")
    return found[1], found[2], found[3]


def _count(word: str | None, there: int) -> int:
    wanted = there if word == "all" else amount(word or "1")
    if wanted > there:
        raise IllegalMove(f"There {'is' if there == 1 else 'are'} only {there} of those now.")
    return wanted
