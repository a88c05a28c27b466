"""Names of an earlier release that have no successor of the same shape. Nothing of ours imports this."""

from typing import NamedTuple

import discord

from bot.controls import Screen
from bot.text import who
from cogs.horde import deckcheck, naming
from cogs.horde.screens import panels
from cogs.horde.wording.reports import what_was_done
from games.horde.board import Board, Zone
from games.horde.events import Report
from games.horde.position import Visible

HITS_ENCHANTMENTS = (*panels.OFFERS_ENCHANTMENTS, "move")


class Prompt(NamedTuple):
    label: str
    question: str


def screen(board: Board, name: str) -> Screen:
    return panels.screen(Visible(board, ()), None, name)


def picks(board: Board, typed: str, zone: Zone = Zone.BATTLEFIELD, count: int | None = None) -> str:
    return " ".join(map(str, naming.picked(board, typed, zone, count)))


def deed(report: Report) -> str:
    """The report's sentence, without its subject."""
    return what_was_done(report).removeprefix(f"{who(report.seat)} ").removesuffix(".")


async def horde_deck(file: discord.Attachment) -> dict[str, int]:
    return (await deckcheck.read_horde(file)).deck


async def horde_list(file: discord.Attachment) -> tuple[dict[str, int], str]:
    found = await deckcheck.read_horde(file)
    return found.deck, deckcheck.with_left_out("", found).text
