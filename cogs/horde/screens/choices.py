"""What the panels share: menus of the Horde's cards."""

from collections.abc import Callable, Iterator, Sequence

from bot.controls import Choice, Row, Screen, Tip, play
from cogs.horde.wording.terms import card_text
from games.horde.board import FIRST_WALKER, Board, Zone
from games.horde.cards import Kind, tally
from games.horde.custom import card_of
from games.horde.moves.base import HordeMove
from games.horde.moves.battlefield import OnPacks
from games.horde.moves.words import EVERY, Count, Group, Named, Pick, Picks
from games.horde.packs import Pack, headcount
from games.i18n import tr
from rendering.boards.horde import words

Maker = Callable[[Picks], HordeMove]


def private(text: str, *rows: Row, tips: Sequence[Tip] = ()) -> Screen:
    return Screen(text, rows, picture=False, tips=tips)


def permanents(board: Board, move: Maker, *, enchantments: bool) -> Iterator[Choice]:
    if creatures := headcount(board.creatures):
        yield _choice(tr("Every creature ({count})", count=creatures), move, Group.ALL, emoji="💥")
    if attackers := headcount(board.attackers):
        yield _choice(tr("Every attacker ({count})", count=attackers), move, Group.ATTACKERS, emoji="⚔️")
    if 0 < (tokens := headcount(p for p in board.creatures if p.card.kind is Kind.TOKEN)) < creatures:
        yield _choice(tr("Every token ({count})", count=tokens), move, Group.TOKENS, emoji="🧟")
    sizes = board.sizes()
    for pack in board.lettered():
        size = sizes.get(pack.number)
        if (size is None and not enchantments) or _in_vain(move, pack):
            continue
        name, marks = f"{pack.letter}: {pack.card.name} {words.stats(size)}".strip(), words.marks(pack, size)
        for count, label in _shares(name, pack.count):
            yield _choice(label, move, Named.of(pack, count), ", ".join(marks))
        for pick, label in at_walkers(board, pack, name):
            yield _choice(label, move, pick)


def cards(board: Board, zone: Zone, move: Maker) -> Iterator[Choice]:
    """In a zone that has no letters."""
    there = board.cards_in(zone)
    if len(set(there)) > 1:
        # Translators: all of so many cards.
        yield _choice(tr("All {count}", count=len(there)), move, Group.ALL, emoji="💥")
    for card, copies in tally(there):
        for count, label in _shares(card_of(card).name, copies):
            yield _choice(label, move, Named(card_of(card).word, count), card_text(card))


def at_walkers(board: Board, pack: Pack, name: str) -> Iterator[tuple[Named, str]]:
    """Life is shared, so only attackers of planeswalkers need telling apart from the rest of their pack."""
    aims = board.aims(pack)
    for aim in aims:
        if aim >= FIRST_WALKER and len(aims) > 1:
            label = tr("{card}, one attacking {planeswalker}", card=name, planeswalker=board.walker(aim))
            yield Named.of(pack, defender=aim), label


def _in_vain(move: Maker, pack: Pack) -> bool:
    made = move((Named.of(pack),))
    return isinstance(made, OnPacks) and made.in_vain(pack.permanent)


def _shares(name: str, copies: int) -> Iterator[tuple[Count, str]]:
    """One, a few and all of them, each with its label."""
    if copies == 1:
        yield None, name
        return
    for some in range(1, min(copies, 4)):
        label = tr("{card}, {some} of {count}", card=name, some=some, count=copies)
        yield (None if some == 1 else some), label
    yield EVERY, tr("{card}, all {count}", card=name, count=copies)


def _choice(label: str, move: Maker, pick: Pick, description: str = "", emoji: str | None = None) -> Choice:
    return Choice(label, play(str(move((pick,)))), description, emoji)
