"""Which of the Horde's cards a report's picks mean. Each function raises IllegalMove if they mean none."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from functools import partial

from games.facts import term
from games.game import IllegalMove
from games.horde import refusals
from games.horde.board import FIRST_WALKER, ZONE_NAMES, Board, Zone
from games.horde.cards import CARDS
from games.horde.custom import card_of
from games.horde.moves.words import EVERY, LARGEST, Count, Garbled, Group, Named, Pick, Picks
from games.horde.packs import Pack, headcount

_NONE_OF = {
    Group.ALL: refusals.NO_CREATURES,
    Group.TOKENS: refusals.NO_TOKENS,
    Group.ATTACKERS: refusals.NO_ATTACKERS,
    Group.ENCHANTMENTS: refusals.NO_ENCHANTMENTS,
}


def picked_packs(
    board: Board,
    picks: Picks,
    seat: int,
    among: Sequence[Pack],
    rank: Callable[[Pack], tuple[int, ...]] | None = None,
) -> list[Pack]:
    """Of equal creatures it takes what the reporter would: those that attack them, and tokens that are no
    cards. A `rank` comes before both, lowest first.
    """
    if not picks:
        raise IllegalMove(refusals.NO_PICKS())
    order = sorted(among, key=lambda p: (p.defender != seat, (p.defender or 0) >= FIRST_WALKER, not p.made))
    if rank:
        order.sort(key=rank)
    taken = Counter[Pack]()
    for pick in picks:
        _take(taken, *_matching(board, pick, order))
    return [replace(pack, count=taken[pack]) for pack in among if taken[pack]]


def urgency(pack: Pack) -> tuple[bool, int]:
    """Sorts the unblocked attackers first."""
    return not pack.permanent.attacking, len(pack.permanent.blockers)


def outside_groups(among: Sequence[Pack], picks: Picks) -> list[Pack]:
    """Those that no pick such as `all` or `tokens` covers."""
    groups = [pick for pick in picks if isinstance(pick, Group)]
    return [pack for pack in among if not any(group.holds(pack) for group in groups)]


def same_packs(board: Board, picks: Picks, meant: Sequence[Pack], among: Sequence[Pack]) -> list[Pack]:
    """What a report names once an earlier one is undone. Its letters may be gone, so they are not read.

    A pick such as `all` takes what is there now. Each pack that was `meant` takes the likest of its name.
    """
    taken = Counter[Pack]()
    for pick in picks:
        if isinstance(pick, Group):
            _take(taken, *_matching(board, pick, among))
    for old in meant:
        kin = [
            pack
            for pack in outside_groups(among, picks)
            if pack.card.word == old.card.word and len(pack.permanent.blockers) <= len(old.permanent.blockers)
        ]
        if _take(taken, sorted(kin, key=partial(_distance, old)), old.count) < old.count:
            raise IllegalMove(refusals.NO_LONGER_IN_PLAY(card=old.card.bare_name))
    return [replace(pack, count=taken[pack]) for pack in among if taken[pack]]


def picked_cards(board: Board, picks: Picks, zone: Zone) -> list[str]:
    """As `picked_packs`, in a zone that has no letters."""
    if not picks:
        raise IllegalMove(refusals.BAD_PICK())
    there, taken = Counter(board.cards_in(zone)), Counter[str]()
    keys = {card_of(key).word: key for key in there}
    for pick in picks:
        if isinstance(pick, Garbled):
            raise IllegalMove(refusals.BAD_PICK())
        if pick is Group.ALL and there:
            taken += there
        elif isinstance(pick, Named) and (key := keys.get(pick.name)):
            taken[key] += _wanted(pick.count, there[key])
        elif isinstance(pick, Named) and (card := CARDS.get(pick.name) or board.called(pick.name)):
            raise IllegalMove(refusals.NOT_IN_ZONE(card=card.bare_name, zone=term(ZONE_NAMES[zone])))
        else:
            raise IllegalMove(refusals.NO_SUCH_CARD(zone=term(ZONE_NAMES[zone])))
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


def _matching(board: Board, pick: Pick, among: Sequence[Pack]) -> tuple[list[Pack], int]:
    """The packs that it could mean, and how many of their members it asks for."""
    if isinstance(pick, Garbled):
        raise IllegalMove(refusals.BAD_PICK())
    if isinstance(pick, Group):
        if found := [pack for pack in among if pick.holds(pack)]:
            return found, headcount(found)
        raise IllegalMove(_NONE_OF[pick]())
    named = [pack for pack in board.battlefield if pick.name in (pack.letter.lower(), pack.card.word)]
    found = [pack for pack in among if pack in named and pick.defender in (None, pack.defender)]
    if not named:
        raise IllegalMove(refusals.NOT_IN_PLAY())
    if not found:
        raise IllegalMove(refusals.WRONG_TARGET(card=named[0].card.bare_name, letter=named[0].letter))
    return found, _wanted(pick.count, headcount(found))


def _wanted(count: Count, there: int) -> int:
    if count is None:
        return 1
    if count == EVERY:
        return there
    if count < 1:
        raise IllegalMove(refusals.BAD_AMOUNT(least=1, most=LARGEST))
    if count > there:
        raise IllegalMove(refusals.TOO_FEW(n=there))
    return count
