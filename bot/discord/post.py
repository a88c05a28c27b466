"""`Post`: the one shape of message that the bot sends, as Components V2."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, cast

import discord
from discord import ui

from bot.controls import Style
from bot.text import clipped
from games.i18n import as_typed
from rendering import Picture
from rendering.theme import ROT

MOST_TEXT = 4000  # Discord's limit for a whole message
LARGEST_FILE = 10 * 2**20

Widgets = Sequence[ui.Item[Any]]


@dataclass(frozen=True, slots=True)
class Post:
    text: str
    heading: str = ""
    picture: Picture | None = None
    rows: Sequence[Widgets] = ()
    footer: str = ""  # small print, below the controls
    download: tuple[str, bytes] | None = None  # a file's name and contents
    pings: Sequence[int] = ()  # the only people whom a new message may notify
    role: int | None = None  # and the only role
    framed: bool = True  # a frame costs an eighth of a phone's width, so boards go without
    news: str = ""  # above the picture, as a chat comes to rest at the bottom of a message
    news_row: Widgets = ()  # and its own controls

    @property
    def length(self) -> int:
        """Of all its text."""
        return len(self.heading) + len(self.news) + len(self.text) + len(self.footer)

    @property
    def upload(self) -> int:
        """Its files' size, in bytes."""
        return len(self.picture.png if self.picture else b"") + len(
            self.download[1] if self.download else b""
        )

    def sent(self) -> dict[str, Any]:
        """Keyword arguments for sending this as a new message."""
        view, files = self._build()
        users = [discord.Object(user_id) for user_id in self.pings]
        roles = [discord.Object(self.role)] if self.role else False
        mentions = discord.AllowedMentions(everyone=False, roles=roles, users=users, replied_user=False)
        return {"view": view, "files": files, "allowed_mentions": mentions}

    def edited(self) -> dict[str, Any]:
        """Keyword arguments for an edit. It lists the attachments anew, which drops the old picture."""
        view, files = self._build()
        return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}

    def _build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        parts: list[ui.Item[Any]] = [ui.TextDisplay(text) for text in (self.heading, self.news) if text]
        parts += [_action_row(self.news_row)] if self.news_row else []
        files = []
        if self.picture:
            files.append(
                discord.File(BytesIO(self.picture.png), self.picture.filename, description=self.picture.alt)
            )
            parts.append(
                ui.MediaGallery(discord.MediaGalleryItem(files[0].uri, description=self.picture.alt))
            )
        if self.text:
            parts.append(ui.TextDisplay(clipped(self.text, MOST_TEXT - self.length + len(self.text))))
        if self.download:
            files.append(discord.File(BytesIO(self.download[1]), self.download[0]))
            parts.append(ui.File(files[-1].uri))
        parts += [_action_row(row) for row in self.rows if row]
        parts += [ui.TextDisplay(self.footer)] if self.footer else []
        view = ui.LayoutView(timeout=None)
        for part in (
            [ui.Container(*parts, accent_colour=discord.Colour.from_rgb(*ROT))] if self.framed else parts
        ):
            view.add_item(part)
        view.stop()  # the router takes every press; a running view would leak, or expire in a private message
        return view, files


def _action_row(widgets: Widgets) -> ui.ActionRow[Any]:
    for widget in widgets:
        if getattr(widget, "min_values", None) == 0:  # Discord refuses a menu that is both that and required
            cast("ui.Select[Any]", widget).required = False
    return ui.ActionRow(*widgets)


def button(
    label: str, custom_id: str, style: Style = "secondary", *, emoji: str | None = None, enabled: bool = True
) -> ui.Button[Any]:
    """A button for a route: its `custom_id` is the route's name, a colon and whatever that route reads."""
    return ui.Button(
        label=clipped(as_typed(label), 80) or None,
        custom_id=custom_id,
        style=discord.ButtonStyle[style],
        emoji=emoji,
        disabled=not enabled,
    )
