"""Answering an interaction, in time, whether or not it has been deferred."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from typing import Any

import discord

from bot.discord.clock import sleep
from bot.discord.post import Post
from bot.discord.requests import Code, Unanswered, deadline
from bot.refusal import REFUSALS, Fleeting, Refusal, Stale
from bot.text import clipped
from games.facts import said
from games.i18n import speaking, tr
from storage import DatabaseError
from storage.formats import Overtaken

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # Discord waits 3 seconds
LARGE_UPLOAD = 200_000  # bytes; an upload counts toward those 3 seconds, and no board is this large
GLANCE, READING_SPEED = 2, 25  # seconds, and letters a second

_removals: set[asyncio.Task[None]] = set()  # the event loop alone would not keep them alive


class Reply:
    """Commands and presses answer through this alone. A timer defers if they are slow.

    The client's event `first_answer` gets the seconds that each took to reach Discord.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id
        self._arrived = time.monotonic()
        self._turn = asyncio.Lock()
        self._thinking = False  # it was deferred, and Discord shows "thinking…"
        self._expired = False
        self._deferral: asyncio.Task[None] | None = None
        self._deferral_timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferral)

    @classmethod
    def to(cls, interaction: discord.Interaction) -> "Reply":
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = cls(interaction)
        reply: Reply = interaction.extras["reply"]
        return reply

    @property
    def message_id(self) -> int | None:
        """The message whose control was pressed."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def in_panel(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def custom_ids(self) -> list[str]:
        """Of every control on the message that was pressed."""
        return list(_custom_ids(self.interaction.message.components if self.interaction.message else ()))

    @property
    def values(self) -> list[str]:
        """What was picked in a menu, or typed into each field of a form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data["values"] if "values" in data else _typed(data.get("components", [])))

    def publicly(self) -> AbstractContextManager[None]:
        """Around the wording of what the whole channel will see. All else is in the person's own language.

        A refusal that is raised inside should be a fact, which is worded only once it is shown.
        """
        if self.interaction.guild_id is None:
            return nullcontext()
        bot: Any = self.interaction.client
        return speaking(bot.languages.of_server(self.interaction.guild_id))

    async def private(self, post: Post | str) -> None:
        upload = 0 if isinstance(post, str) else post.upload
        async with self._answering(upload):
            await self._defer_if_large(upload, ephemeral=True)
            if self._thinking:
                await self.interaction.edit_original_response(**_content(post, Post.edited))
                self._thinking = False
            elif self._first():
                await self.interaction.response.send_message(**_content(post, Post.sent), ephemeral=True)
            else:
                await self.interaction.followup.send(**_content(post, Post.sent), ephemeral=True)

    async def public(self, post: Post) -> int:
        """Returns the new message's id."""
        async with self._answering(post.upload):
            if await self._defer_if_large(post.upload, ephemeral=False):
                edited = await self.interaction.edit_original_response(**post.edited())
                self._thinking = False
                return edited.id
            if self._first():
                sent = await self.interaction.response.send_message(**post.sent())
                return sent.message_id or (await self.interaction.original_response()).id
            if self._thinking:  # the first follow-up would inherit the deferral's privacy
                await self.interaction.edit_original_response(content=tr("Here it comes."))
            message: discord.WebhookMessage = await self.interaction.followup.send(**post.sent(), wait=True)
            if self._thinking:
                self._thinking = False
                with suppress(discord.HTTPException):
                    await self.interaction.delete_original_response()
            return message.id

    async def update(self, post: Post) -> None:
        """Replace the message whose control was pressed."""
        async with self._answering(post.upload):
            if self._first():
                await self.interaction.response.edit_message(**post.edited())
            else:
                await self.interaction.edit_original_response(**post.edited())

    async def panel(self, post: Post) -> None:
        """Show something privately: in place, if the press was in a private message already."""
        await (self.update(post) if self.in_panel else self.private(post))

    async def fleeting(self, words: str, *, keep_panel: bool = False) -> None:
        """A private answer that removes itself once it has been read, or many would bury the board.

        It takes the place of a panel that was pressed, unless told to keep that.
        """
        post, remove = Post(words, framed=False), self.interaction.delete_original_response
        if self.in_panel and not keep_panel:
            await self.update(post)
        else:
            async with self._answering():
                if self._first():
                    await self.interaction.response.send_message(**post.sent(), ephemeral=True)
                elif self._thinking:
                    await self.interaction.edit_original_response(**post.edited())
                    self._thinking = False
                else:  # it was deferred, so the original response is the board
                    remove = (
                        await self.interaction.followup.send(**post.sent(), ephemeral=True, wait=True)
                    ).delete
        _removals.add(task := asyncio.create_task(self._remove(remove, GLANCE + len(words) / READING_SPEED)))
        task.add_done_callback(_removals.discard)

    async def dismiss(self) -> None:
        """Remove the private message whose control was pressed."""
        await self.acknowledge()
        async with self._answering():
            await self.interaction.delete_original_response()

    async def form(self, modal: discord.ui.Modal) -> None:
        async with self._answering():
            if not self._first():
                raise Refusal(tr("I was too slow to open the box. Please try again."))
            await self.interaction.response.send_modal(modal)

    async def acknowledge(self) -> None:
        """Tell Discord that the interaction arrived, if nothing has yet. A secret stays private."""
        async with self._answering():
            if self._first() and not self._expired:
                thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking

    async def explain(self, error: BaseException) -> None:
        """Every failure gets an answer: its own words if it was meant for the player."""
        if isinstance(error, REFUSALS):
            words = said(error)
        elif isinstance(error, DatabaseError | Overtaken):
            log.warning("%s", str(error) or "A save was overtaken again and again")
            words = tr("I cannot save anything just now. Your game is kept: try again in a minute.")
        elif isinstance(error, discord.HTTPException):
            log.warning("Discord refused an answer: %s", error)
            words = tr("Discord would not take my answer. Games are saved move by move: try `/game show`.")
        else:
            log.error("An interaction failed", exc_info=error)
            words = tr(
                "Something went wrong on my side. Games are saved move by move: try again, or `/game show`."
            )
        if self._expired:  # which leaves nobody to tell
            return
        with suppress(discord.HTTPException):
            if isinstance(error, Stale):  # after a double press, the panel may hold the next step
                await self.fleeting(words, keep_panel=True)
            else:
                await (self.fleeting(words) if isinstance(error, Fleeting) else self.private(words))

    @asynccontextmanager
    async def _answering(self, upload: int = 0) -> AsyncIterator[None]:
        try:
            async with self._turn, deadline(upload):
                answered = self.interaction.response.is_done()
                yield
                if not answered and self.interaction.response.is_done():
                    self.interaction.client.dispatch("first_answer", time.monotonic() - self._arrived)
        except discord.HTTPException as error:
            too_late = isinstance(error, Unanswered) or error.code == Code.INTERACTION_EXPIRED
            self._expired = too_late and not self.interaction.response.is_done()
            raise

    async def _defer_if_large(self, upload: int, *, ephemeral: bool) -> bool:
        if upload < LARGE_UPLOAD or not self._first():
            return False
        await self.interaction.response.defer(ephemeral=ephemeral, thinking=True)
        self._thinking = True
        return True

    def _first(self) -> bool:
        self._deferral_timer.cancel()
        return not self.interaction.response.is_done()

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _remove(self, remove: Callable[[], Awaitable[None]], seconds: float) -> None:
        await sleep(self.interaction.client, seconds)
        if not self.interaction.client.is_closed():
            with suppress(discord.HTTPException):  # they may have dismissed it
                async with deadline():
                    await remove()

    async def _defer(self) -> None:
        with suppress(discord.HTTPException):
            await self.acknowledge()


def _content(post: Post | str, arguments: Callable[[Post], dict[str, Any]]) -> dict[str, Any]:
    return {"content": clipped(post, 2000)} if isinstance(post, str) else arguments(post)


def _custom_ids(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if custom_id := getattr(component, "custom_id", None):
            yield custom_id
        yield from _custom_ids(getattr(component, "children", ()))


def _typed(components: list[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield component["value"] or ""
        yield from _typed([component["component"]] if "component" in component else [])
        yield from _typed(component.get("components", []))
