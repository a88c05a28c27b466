"""What survivors should know before they take combat damage, beyond its number."""

from collections import Counter

from bot.text import plain
from cogs.horde.wording.terms import card_name, few
from games.horde import events
from games.horde.board import Board
from games.horde.moves.block import ASKS_SINCE
from games.horde.moves.steps import after_blocks
from games.horde.packs import roll_call
from games.i18n import all_of, tr, trn

MOST_NAMED = 2


def before_damage(board: Board) -> list[str]:
    if board.rules_version < ASKS_SINCE or board.lethal():
        return lone_blocks(board)
    return [*lone_blocks(board), *_losses(board)]


def lone_blocks(board: Board) -> list[str]:
    if board.fog or not (packs := board.half_blocked):
        return []
    cards = few(roll_call(packs), MOST_NAMED)
    return [tr("⚠️ **Menace:** add a second blocker to {cards}, or the first does not count.", cards=cards)]


def _losses(board: Board) -> list[str]:
    dying, drains, lines = list[str](), Counter[str](), []
    for event in after_blocks(board):
        match event:
            case events.WalkerHit(name, _, 0):
                dying.append(plain(name))
            case events.Drained(life, source):
                drains[source] += life
    if len(dying) > MOST_NAMED:
        lines.append(trn("-# ⚠️ {n} planeswalker will die.", "-# ⚠️ {n} planeswalkers will die.", len(dying)))
    elif dying:
        lines.append(trn("-# ⚠️ {names} will die.", "-# ⚠️ {names} will die.", len(dying), names=all_of(dying)))
    if life := drains.total():
        source = card_name(next(iter(drains))) if len(drains) == 1 else tr("its cards")
        lines.append(
            trn(
                "-# ⚠️ Besides the damage, you will lose **{n}** life to {source}.",
                "-# ⚠️ Besides the damage, you will lose **{n}** life to {source}.",
                life,
                source=source,
            )
        )
    return lines
