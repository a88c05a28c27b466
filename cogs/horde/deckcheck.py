"""Deck lists that arrive on Discord: a survivor's to check, or one for the Horde to play."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import discord

from bot.controls import Field, Form
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.widgets import modal
from bot.refusal import Refusal
from bot.text import plain
from cogs.horde.wording import lists
from games import GAMES, IllegalSetup
from games.facts import said
from games.horde import refusals
from games.horde.deck_verdict import verdict
from games.horde.decklist import LARGEST_FILE, Unreadable
from games.horde.decks import check_deck
from games.horde.lists import HordeList, read_list
from games.horde.options import DECK_SIZES
from games.i18n import shown, tr, trn

T = TypeVar("T")

ROUTE = "checkdeck"
MOST_SHOWN = 3000  # characters; a longer answer comes as a file too
LONGEST_PASTE = 4000  # Discord's limit
MOST_IN_A_REFUSAL = 10  # lines that were left out
ROOM_TO_EDIT = 200


async def check(reply: Reply, file: discord.Attachment | None) -> None:
    if file is not None:
        await _answer(reply, await _download(file))
    else:
        field = paste_field(tr("Your deck"), "4 Serra Angel", "/horde checkdeck")  # untranslated
        await reply.form(modal(Form(tr("Check a deck"), [field], str), ROUTE))


async def pasted(reply: Reply, _rest: str) -> None:
    await _answer(reply, pasted_list(reply, "/horde checkdeck"))  # untranslated


def paste_field(label: str, example: str, command: str, default: str = "") -> Field:
    hint = tr(
        "A card on each line. If it does not fit, close this and give {command} a file.", command=command
    )
    return Field(label, hint, example, default, length=LONGEST_PASTE)


def pasted_list(reply: Reply, command: str) -> bytes:
    """`command` is the one that takes the same as a file."""
    text = reply.values[0]
    if len(text) >= LONGEST_PASTE:
        raise Refusal(
            tr(
                "That filled the box, so its end may be missing. Attach it to `{command}` as a file.",
                command=command,
            )
        )
    return text.encode(errors="replace")


async def read_horde(source: discord.Attachment | bytes) -> HordeList:
    """A list of the wrong size is refused, with any lines that were left out, as they may be why."""
    found = await _read(read_list, source if isinstance(source, bytes) else await _download(source))
    size = sum(found.deck.values())
    try:
        GAMES["horde"].options({"deck": found.deck})
    except IllegalSetup as error:
        some, rest = found.left_out[:MOST_IN_A_REFUSAL], found.left_out[MOST_IN_A_REFUSAL:]
        more = [tr("And {count} more.", count=len(rest))] if rest else []
        reason = said(error) if size in DECK_SIZES else _wrong_size(size)
        raise Refusal("\n\n".join([reason, *lists.left_out(some), *more])) from None
    return found


def _wrong_size(size: int) -> str:
    return trn(
        "That list has {n} card, and a Horde needs {fewest} to {most}.",
        "That list has {n} cards, and a Horde needs {fewest} to {most}.",
        size,
        fewest=DECK_SIZES[0],
        most=DECK_SIZES[-1],
    )


def with_left_out(opening: str, found: HordeList) -> Post:
    """What is said of a list, and then every line that is not in its deck."""
    escaped, whole = ("\n\n".join(lists.left_out(found.left_out, quote)) for quote in (plain, str))
    return _fitted("\n\n".join(filter(None, [opening, escaped])), "left-out.txt", whole)


async def _answer(reply: Reply, data: bytes) -> None:
    result = await _read(check_deck, data)
    await reply.private(
        _fitted("\n".join(verdict(result, plain)), "checkdeck.txt", "\n".join(verdict(result)))
    )


def _fitted(text: str, filename: str, whole: str) -> Post:
    if len(text) <= MOST_SHOWN:
        return Post(text)
    start = text[:MOST_SHOWN].rpartition("\n")[0]  # whole lines: `clipped` could cut a card's name short
    return Post(
        "\n\n".join([start.rstrip(), tr("The rest is in the file.")]), download=(filename, whole.encode())
    )


async def _download(file: discord.Attachment) -> bytes:
    if file.size > LARGEST_FILE:
        raise Refusal(shown(refusals.FILE_TOO_LARGE()))
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal(tr("Discord would not give me that file. Please attach it again.")) from None


async def _read(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        return await asyncio.to_thread(reader, data)  # a megabyte takes long enough to hold up other tables
    except Unreadable as error:
        raise Refusal(said(error)) from None
