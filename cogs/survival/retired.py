"""Names of an earlier release that have no successor of the same signature. Nothing here imports this."""

from bot.controls import Choice, Menu, play
from cogs.survival.screens import choices, muster
from cogs.survival.wording import cards, hints, terms
from games import Victim
from games.i18n import ENGLISH, speaking, tr, trn
from games.survival import moves
from games.survival.figures import Identity
from games.survival.ground import Squares, each
from games.survival.position import Position

with speaking(ENGLISH):
    KEPT, RULES, LIST = cards.campaign_expiry(), cards.rules(), muster.list_form()


def describe(night: Position, move: str) -> str:
    return hints.describe(night, moves.read(move, night))


def named(who: Identity | Victim) -> str:
    return terms.bold(who) if isinstance(who, Identity) else tr("the {victim}", victim=tr(who.name))


def banked(night: Position) -> str:
    return trn("{n} point", "{n} points", night.banked)


def columns(night: Position, subject: str, ends: Squares) -> Menu:
    return choices.column_menu(night, subject, each(ends))


def in_column(night: Position, letter: str, squares: Squares) -> list[int]:
    return choices.down_column(night, letter, list(each(squares)))


def squares(night: Position, order: str, ends: list[int]) -> Menu:
    names = night.plan.names
    entries = [Choice(names[end], play(f"{order} {names[end]}"), terms.about(night, end)) for end in ends]
    return Menu(tr("Move to…"), entries)
