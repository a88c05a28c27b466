"""The private messages with which Hordes are saved, looked through, and picked for a lobby."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import ui

from bot import Graveyard
from bot.controls import Form
from bot.discord.post import Post, Widgets, button
from bot.discord.reply import Reply
from bot.discord.router import Route, number
from bot.discord.widgets import modal
from bot.refusal import Refusal
from bot.tables.lobbies import require_open_lobby
from bot.text import plain
from cogs.horde import deckcheck, shelf
from cogs.horde.presenter import PICK
from cogs.horde.shelf import Shelf, code_of
from cogs.horde.wording import lists
from games.horde.lists import Deck, HordeList, written
from games.i18n import tr, trn
from storage.horde_lists import SavedHorde

EXAMPLE = "55 Zombie\n2 Death Baron\n2 Hill Giant 3/3"  # untranslated
FOR_SERVER, FOR_ME = "server", "me"


class Keeping:
    def __init__(self, bot: Graveyard) -> None:
        self._bot, self.shelf = bot, Shelf(bot.database)
        bot.referee.changes.append(shelf.keep_answers)
        routes: dict[str, Route] = {
            PICK: self._offer,
            "horde-picked": self._picked,
            "horde-paste": self._paste_for_lobby,
            "horde-pasted": self._pasted_for_lobby,
            "horde-save-box": self._paste_to_save,
            "horde-save-pasted": self._save_pasted,
            "horde-edited": partial(self._save_pasted, edited=True),
            "horde-save-game": self._save_game,
            "horde-lists": self.browse,
            "horde-show": self._show,
            "horde-play": self._play,
            "horde-edit": self._edit,
            "horde-delete": self._ask_to_delete,
            "horde-deleted": self._delete,
        }
        for name, route in routes.items():
            bot.router.add(name, route)

    # In a lobby.

    async def _offer(self, reply: Reply, table_id: str) -> None:
        require_open_lobby(reply, await self._bot.referee.load(number(table_id), reply.channel_id))
        menus = _menus(await self.shelf.saved(reply.interaction), f"horde-picked:{table_id}")
        paste = [button(tr("Paste a list…"), f"horde-paste:{table_id}")]
        text = tr("Which Horde do you face? Any list will do. `/horde save` keeps one for next time.")
        await reply.private(Post(text, rows=[*menus, paste]))

    async def _picked(self, reply: Reply, address: str) -> None:
        table_id = number(address.partition(":")[0])
        horde = await self.shelf.get(reply.interaction, "".join(reply.values))
        await self._bot.lobbies.set_options(reply, table_id, shelf.options_for(horde))
        async with self._bot.boards.refreshing(table_id):
            await reply.dismiss()

    async def _paste_for_lobby(self, reply: Reply, table_id: str) -> None:
        require_open_lobby(reply, await self._bot.referee.load(number(table_id), reply.channel_id))
        box = _paste_box(tr("Paste a Horde"), "/horde start", f"horde-pasted:{table_id}")  # untranslated
        await reply.form(box)

    async def _pasted_for_lobby(self, reply: Reply, table_id: str) -> None:
        found = await deckcheck.read_horde(deckcheck.pasted_list(reply, "/horde start"))  # untranslated
        await self._bot.lobbies.set_options(
            reply, number(table_id), shelf.options_for(SavedHorde("", found.deck))
        )
        async with self._bot.boards.refreshing(number(table_id)):
            await (reply.panel(deckcheck.with_left_out("", found)) if found.left_out else reply.dismiss())

    # Saving.

    async def save(self, reply: Reply, name: str, owner: str, file: discord.Attachment | None) -> None:
        horde = shelf.new_horde(reply.interaction, name, for_server=owner == FOR_SERVER)
        await self.shelf.check_room(reply.interaction, horde)
        address = f"{owner}:{horde.name}"
        if file is not None:
            await self._keep(reply, address, await deckcheck.read_horde(file))
        elif deck := await self._played_here(reply):
            text = tr(
                "Save the Horde of this channel’s game as **{horde}**, with your answers about its cards?",
                horde=plain(horde.name),
            )
            answers = [
                button(tr("Save that one"), f"horde-save-game:{address}", "primary"),
                button(tr("Paste another…"), f"horde-save-box:{address}"),
            ]
            await reply.private(Post(f"{text}\n-# {lists.brief(deck)}", rows=[answers]))
        else:
            await self._paste_to_save(reply, address)

    async def _paste_to_save(self, reply: Reply, address: str, default: str = "") -> None:
        title = address.partition(":")[2]
        route = "horde-edited" if default else "horde-save-pasted"
        await reply.form(_paste_box(title, "/horde save", f"{route}:{address}", default))  # untranslated

    async def _save_pasted(self, reply: Reply, address: str, *, edited: bool = False) -> None:
        found = await deckcheck.read_horde(deckcheck.pasted_list(reply, "/horde save"))  # untranslated
        await self._keep(reply, address, found, edited=edited)

    async def _save_game(self, reply: Reply, address: str) -> None:
        if not (deck := await self._played_here(reply)):
            raise Refusal(tr("This channel’s game no longer has that Horde."))
        await self._keep(reply, address, HordeList(dict(deck), ()))

    async def _played_here(self, reply: Reply) -> Deck | None:
        """Unless it is one that comes with the bot."""
        try:
            loaded = await self._bot.referee.in_channel(reply.channel_id, or_last=True)
        except Refusal:
            return None
        deck = loaded.settled_options.get("deck") if loaded.table.game == "horde" else None
        return deck if isinstance(deck, dict) and not lists.shipped_name(deck) else None

    async def _keep(self, reply: Reply, address: str, found: HordeList, *, edited: bool = False) -> None:
        owner, _, name = address.partition(":")
        horde = shelf.new_horde(reply.interaction, name, for_server=owner == FOR_SERVER)
        horde, old = await self.shelf.save(reply.interaction, horde._replace(cards=found.deck), edited=edited)
        lines = [tr("It is saved."), _described(horde)]
        if horde.cards != found.deck:
            lines.append(tr("-# I kept your earlier answers about its cards. **Edit…** changes them."))
        post = replace(
            deckcheck.with_left_out("\n".join(lines), found), rows=[_controls(horde, may_change=True)]
        )
        if not old or old.cards == horde.cards:
            await reply.panel(post)
            return
        earlier = tr(
            "-# The file is **{horde}** as it was before, in case you want it back.", horde=plain(old.name)
        )
        if post.download:  # a message has one file
            await reply.panel(post)
            await reply.private(Post(earlier, download=_as_file(old)))
        else:
            await reply.panel(replace(post, text=f"{post.text}\n{earlier}", download=_as_file(old)))

    # Looking through them.

    async def browse(self, reply: Reply, _rest: str = "") -> None:
        text = tr(
            "Pick one to see it, play it or change it. `/horde save` adds another, from a file or pasted."
        )
        await reply.panel(
            Post(text, tr("### Hordes"), rows=_menus(await self.shelf.saved(reply.interaction), "horde-show"))
        )

    async def _show(self, reply: Reply, _rest: str) -> None:
        horde = await self.shelf.get(reply.interaction, "".join(reply.values))
        back = [button(tr("Back"), "horde-lists")]
        controls = _controls(horde, may_change=await self.shelf.may_change(reply.interaction, horde))
        text = "\n".join([_described(horde), lists.listing(horde.cards)])
        await reply.panel(Post(text, rows=[controls, back], download=_as_file(horde)))

    async def _play(self, reply: Reply, code: str) -> None:
        horde = await self.shelf.get(reply.interaction, code)
        await self._bot.lobbies.open(reply.interaction, "horde", shelf.options_for(horde))

    async def _edit(self, reply: Reply, code: str) -> None:
        horde = await self.shelf.get(reply.interaction, code)
        await self.shelf.require_keeper(reply.interaction, horde)
        if len(text := written(horde.cards)) > deckcheck.LONGEST_PASTE - deckcheck.ROOM_TO_EDIT:
            words = tr(
                "It is too long for a box. Change this file, and give it to `/horde save` with the same name."
            )
            await reply.private(Post(words, download=_as_file(horde)))
        else:
            await self._paste_to_save(reply, f"{FOR_SERVER if horde.guild_id else FOR_ME}:{horde.name}", text)

    async def _ask_to_delete(self, reply: Reply, code: str) -> None:
        horde = await self.shelf.get(reply.interaction, code)
        await self.shelf.require_keeper(reply.interaction, horde)
        words = tr(
            "Delete **{horde}**? Games that have it keep their cards.", horde=plain(shelf.label(horde))
        )
        answers = [
            button(tr("Delete it"), f"horde-deleted:{code}", "danger"),
            button(tr("Keep it"), "horde-lists"),
        ]
        await reply.panel(Post(words, rows=[answers]))

    async def _delete(self, reply: Reply, code: str) -> None:
        await self.shelf.delete(reply.interaction, await self.shelf.get(reply.interaction, code))
        await reply.panel(Post(tr("The Horde is deleted.")))


def _paste_box(title: str, command: str, custom_id: str, default: str = "") -> ui.Modal:
    field = deckcheck.paste_field(tr("The Horde’s cards"), EXAMPLE, command, default)
    return modal(Form(title, [field], str), custom_id)


def _menus(saved: Sequence[SavedHorde], route: str) -> list[Widgets]:
    """One for each keeper, since each may fill a menu."""
    groups = {
        tr("Built-in Hordes"): shelf.shipped(),
        tr("This server’s Hordes"): [each for each in saved if each.guild_id],
        tr("Your Hordes"): [each for each in saved if each.user_id],
    }
    menus: list[Widgets] = []
    for place, (placeholder, hordes) in enumerate(groups.items()):
        options = [
            discord.SelectOption(label=each.name, value=code_of(each), description=lists.brief(each.cards))
            for each in hordes
        ]
        menu: ui.Select[Any] = ui.Select(
            custom_id=f"{route}:{place}", placeholder=placeholder, options=options
        )
        menus += [[menu]] if options else []
    return menus


def _described(horde: SavedHorde) -> str:
    size = sum(horde.cards.values())
    heading = trn(
        "**{horde}**, of {n} card.", "**{horde}**, of {n} cards.", size, horde=plain(shelf.label(horde))
    )
    lines = [f"{heading} {lists.contents(horde.cards)}"]
    if unknown := lists.new_to_me(horde.cards):
        lines += [*unknown, tr("-# A line such as `2 Hill Giant 3/3` answers beforehand.")]
    return "\n".join(lines)


def _controls(horde: SavedHorde, *, may_change: bool) -> Widgets:
    play = button(tr("Play it"), f"horde-play:{code_of(horde)}", "primary")
    if not may_change:
        return [play]
    return [
        play,
        button(tr("Edit…"), f"horde-edit:{horde.id}"),
        button(tr("Delete"), f"horde-delete:{horde.id}", "danger"),
    ]


def _as_file(horde: SavedHorde) -> tuple[str, bytes]:
    return "horde.txt", f"{written(horde.cards)}\n".encode()
