"""Reading the words of a report: numbers, zones, and which cards it names."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import partial

from games.game import IllegalMove
from games.horde.board import FIRST_WALKER, Board, Pack, Zone, headcount
from games.horde.cards import CARDS, Kind

LARGEST = 9999
GROUPS = ("all", "tokens", "attackers", "enchantments")
RESTRAINTS = {"tap": ("tapped",), "freeze": ("tapped", "frozen"), "pacify": ("pacified",)}

_PICK = re.compile(r"([a-z-]+)(?:@([0-9]{1,6}))?(?:\*([0-9]{1,4}|all))?")


def amount(word: str, least: int = 1, most: int = LARGEST) -> int:
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", word) and least <= int(word) <= most):
        raise IllegalMove(f"That needs a whole number from {least} to {most}.")
    return int(word)


def zone(word: str) -> Zone:
    if word not in tuple(Zone):
        raise IllegalMove(f"The zones are {', '.join(Zone)}.")
    return Zone(word)


def packs(board: Board, words: Sequence[str], seat: int, among: Sequence[Pack], verb: str = "") -> list[Pack]:
    """`a` is one of pack A, `a*3` three and `a*all` all; `a@10` attacks defender 10. A card's key does too.

    Of equal creatures it takes what the reporter would: those that attack them, and tokens that are no cards.
    Given the report's verb, it puts `urgency` before both.
    """
    if not words:
        raise IllegalMove("Say which cards: a letter from the picture, or “all”.")
    order = sorted(among, key=lambda p: (p.defender != seat, (p.defender or 0) >= FIRST_WALKER, not p.made))
    if verb:
        order.sort(key=lambda pack: urgency(pack, verb))
    taken = Counter[Pack]()
    for word in words:
        _take(taken, *_matching(board, word, order))
    return [replace(pack, count=taken[pack]) for pack in among if taken[pack]]


def urgency(pack: Pack, verb: str = "") -> tuple[bool, bool, int]:
    """Sorts first the creatures that a report would change, and of those the unblocked attackers."""
    state = pack.permanent
    if verb in RESTRAINTS:
        in_vain = not state.attacking and all(getattr(state, trait) for trait in RESTRAINTS[verb])
    else:
        held = state.frozen or state.pacified or (state.tapped and not state.attacking)
        in_vain = verb == "release" and not held
    return in_vain, not state.attacking, len(state.blockers)


def outside_groups(among: Sequence[Pack], words: Sequence[str]) -> list[Pack]:
    """Those that no word such as `all` or `tokens` covers."""
    return [pack for pack in among if not any(_in_group(pack, word) for word in words if word in GROUPS)]


def same_packs(
    board: Board, words: Sequence[str], meant: Sequence[Pack], among: Sequence[Pack]
) -> list[Pack]:
    """What a report names once an earlier one is undone. Its letters may be gone, so they are not read.

    A word such as `all` takes what is there now. Each pack that was `meant` takes the likest of its name.
    """
    taken = Counter[Pack]()
    for group in (word for word in words if word in GROUPS):
        _take(taken, *_matching(board, group, among))
    for old in meant:
        kin = [
            pack
            for pack in outside_groups(among, words)
            if pack.permanent.card == old.permanent.card
            and len(pack.permanent.blockers) <= len(old.permanent.blockers)
        ]
        if _take(taken, sorted(kin, key=partial(_distance, old)), old.count) < old.count:
            raise IllegalMove(f"That {old.card.name} is not on the battlefield now.")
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


def _take(taken: Counter[Pack], found: Sequence[Pack], wanted: int) -> int:
    """Adds up to that many of what is not taken yet, the first found first. Returns how many it added."""
    added = 0
    for pack in found:
        share = min(wanted - added, pack.count - taken[pack])
        taken[pack] += share
        added += share
    return added


def _distance(old: Pack, pack: Pack) -> tuple[int, bool, bool, int]:
    traits = zip(astuple(old.permanent), astuple(pack.permanent), strict=True)
    differences = sum(was != now for was, now in traits)
    return differences, pack.defender != old.defender, pack.made != old.made, len(pack.permanent.blockers)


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
