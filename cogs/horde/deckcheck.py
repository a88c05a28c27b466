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
from games.facts import said
from games.horde import refusals
from games.horde.deck_verdict import passed_over, verdict
from games.horde.decklist import LARGEST_FILE, Unreadable
from games.horde.decks import check_deck, passed_over_in_horde_deck, read_horde_deck
from games.i18n import shown, tr
from games.text import clipped

T = TypeVar("T")

ROUTE = "checkdeck"
MOST_SHOWN = 3000  # characters; a longer answer comes as a file too
MOST_UNKNOWN = 25  # that a refusal names
LONGEST_PASTE = 4000  # Discord's limit


async def check(reply: Reply, file: discord.Attachment | None) -> None:
    if file is not None:
        await _answer(reply, await _download(file))
        return
    box = Field(
        tr("Your deck"),
        tr("A card on each line. Attach a longer list as a file."),
        "4 Serra Angel",  # untranslated
        length=LONGEST_PASTE,
    )
    await reply.form(modal(Form(tr("Check a deck"), [box], str), ROUTE))


async def pasted(reply: Reply, _rest: str) -> None:
    text = reply.values[0]
    if len(text) >= LONGEST_PASTE:
        raise Refusal(
            tr("That filled the box, so its end may be missing. Attach it to `/horde checkdeck` as a file.")
        )
    await _answer(reply, text.encode(errors="replace"))


async def horde_list(file: discord.Attachment) -> tuple[dict[str, int], str]:
    """Copies by card key, and what to tell the host of any lines that were passed over."""
    data = await _download(file)
    deck, unknown = await _read(read_horde_deck, data)
    if unknown:
        lines = [tr("The Horde cannot play these, so nothing has started:")]
        lines += [f"- {plain(clipped(shown(name), 60))}" for name in unknown[:MOST_UNKNOWN]]
        if rest := unknown[MOST_UNKNOWN:]:
            lines += ["", tr("And {count} more.", count=len(rest))]
        raise Refusal("\n".join(lines))
    return deck, "\n".join(passed_over(await _read(passed_over_in_horde_deck, data), plain))


async def _answer(reply: Reply, data: bytes) -> None:
    result = await _read(check_deck, data)
    text = "\n".join(verdict(result, plain))
    if len(text) <= MOST_SHOWN:
        await reply.private(Post(text))
        return
    start = text[:MOST_SHOWN].rpartition("\n")[0]  # whole lines: `clipped` could cut a card's name short
    whole = "\n".join(verdict(result)).encode()
    text = "\n\n".join([start.rstrip(), tr("The rest is in the file.")])
    await reply.private(Post(text, download=("checkdeck.txt", whole)))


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
