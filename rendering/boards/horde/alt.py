"""The picture's alt text."""

from games import View
from games.horde.board import FIRST_WALKER, Board, Zone, unblocked
from games.horde.cards import tally
from games.horde.custom import card_of
from games.horde.packs import headcount
from games.horde.position import Visible
from games.i18n import tr
from rendering.boards.horde.words import label, marks, named, pace, poison, title, walker_name


def alt_text(view: View[Visible]) -> str:
    """The battlefield comes last, since a long one is cut short."""
    board = view.position.board
    sentences = [
        tr("Zombie Horde. {turn}. Life {life}.", turn=title(board), life=board.life),
        tr(
            "Library {library}, graveyard {graveyard}, hand {hand}.",
            library=len(board.library),
            graveyard=len(board.graveyard),
            hand=len(board.hand),
        ),
        *(f"{line}." for line in (*pace(board), poison(board)) if line),
    ]
    if board.stack:
        sentences.append(tr("Casting: {cards}.", cards=named(tally(board.cards_in(Zone.STACK)))))
    if attacks := [_attack(board, defender, damage) for defender, damage in board.threats().items()]:
        sentences.append(tr("Unblocked: {attacks}.", attacks=", ".join(attacks)))
    if waiting := [f"{card_of(each.card).name} ({each.time})" for each in board.suspended]:
        sentences.append(tr("Suspended: {cards}.", cards=", ".join(waiting)))
    if board.walkers:
        names = ", ".join(walker_name(each.name, each.loyalty) for each in board.walkers)
        sentences.append(tr("Planeswalkers: {names}.", names=names))
    return " ".join([*sentences, _battlefield(board)])


def defender_name(board: Board, defender: int) -> str:
    if defender >= FIRST_WALKER:
        return board.walker(defender)
    if defender in board.survivors:
        return tr("survivor {number}", number=defender + 1)
    return tr("survivor {number} (gone)", number=defender + 1)


def _attack(board: Board, defender: int, damage: int) -> str:
    count, name = headcount(unblocked(board, defender)), defender_name(board, defender)
    # Translators: so many creatures attack that defender, for so much damage.
    return tr("{count} on {defender} for {damage}", count=count, defender=name, damage=damage)


def _battlefield(board: Board) -> str:
    sizes = board.sizes()
    packs = [
        ", ".join([label(pack, sizes.get(pack.number)), *marks(pack, sizes.get(pack.number))])
        for pack in board.lettered()
    ]
    return tr("Battlefield: {cards}.", cards="; ".join(packs)) if packs else tr("Battlefield: empty.")
