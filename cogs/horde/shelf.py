"""Saved Hordes: finding, saving and deleting them, and keeping what a game is told of their cards."""

import discord

from bot.refusal import Refusal
from bot.tables.loaded import LoadedTable
from bot.text import clipped, plain, tidy
from cogs.horde.wording.lists import SHIPPED_NAMES
from cogs.tournaments.roles import is_host, require_server_host
from games.horde.custom import card_of
from games.horde.lists import SHIPPED, with_answers
from games.i18n import any_of, tr, trn
from storage import Connection, Database, horde_lists, servers
from storage.horde_lists import SavedHorde

MOST_SAVED = 25  # by each server, and by each person
MOST_NAMED = 8


class Shelf:
    """A person reaches their own Hordes anywhere, and a server's in that server."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def saved(self, interaction: discord.Interaction) -> list[SavedHorde]:
        async with self._database.reading() as connection:
            return await horde_lists.within_reach(connection, interaction.guild_id, interaction.user.id)

    async def get(self, interaction: discord.Interaction, code: str) -> SavedHorde:
        """By what a control holds: its id, or the name of one that comes with the bot."""
        for horde in [*shipped(), *await self.saved(interaction)]:
            if code_of(horde) == code:
                return horde
        raise Refusal(tr("That Horde has been deleted. `/horde lists` has the rest."))

    async def find(self, interaction: discord.Interaction, typed: str) -> SavedHorde:
        """By its label or its name, since a phone may send either, or else by a part of one name."""
        hordes, wanted = [*shipped(), *await self.saved(interaction)], _folded(typed)
        found = (
            [each for each in hordes if _folded(label(each)) == wanted]
            or [each for each in hordes if _folded(each.name) == wanted]
            or [each for each in hordes if wanted in _folded(each.name)]
        )
        if len(found) == 1:
            return found[0]
        names = any_of(f"**{plain(label(each))}**" for each in (found or hordes)[:MOST_NAMED])
        if found:
            raise Refusal(tr("“{name}” could be {cards}.", name=plain(clipped(typed, 50)), cards=names))
        raise Refusal(
            tr(
                "I have no Horde called “{typed}”. Try {hordes}, or see `/horde lists`.",
                typed=plain(clipped(typed, 50)),
                hordes=names,
            )
        )

    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[str]:
        labels = map(label, [*await self.saved(interaction), *shipped()])
        return [each for each in labels if _folded(typed) in _folded(each)]

    async def check_room(self, interaction: discord.Interaction, horde: SavedHorde) -> None:
        """That `save` would take it, before somebody types a list."""
        async with self._database.reading() as connection:
            await _namesake(connection, interaction, horde)

    async def save(
        self, interaction: discord.Interaction, horde: SavedHorde, *, edited: bool
    ) -> tuple[SavedHorde, SavedHorde | None]:
        """Returns it as saved, and any that it replaced, whose answers it takes unless it was `edited`."""
        async with self._database.transaction() as connection:
            old = await _namesake(connection, interaction, horde)
            if old is None:
                return await horde_lists.add(connection, horde), None
            horde = horde._replace(id=old.id, cards=with_answers(horde.cards, () if edited else old.cards))
            await horde_lists.update(connection, horde)
        return horde, old

    async def may_change(self, interaction: discord.Interaction, horde: SavedHorde) -> bool:
        if not horde.guild_id:
            return bool(horde.id)
        async with self._database.reading() as connection:
            return is_host(interaction, await servers.get(connection, horde.guild_id))

    async def require_keeper(self, interaction: discord.Interaction, horde: SavedHorde) -> None:
        if horde.guild_id:
            async with self._database.reading() as connection:
                await require_server_host(connection, interaction)

    async def delete(self, interaction: discord.Interaction, horde: SavedHorde) -> None:
        await self.require_keeper(interaction, horde)
        async with self._database.transaction() as connection:
            await horde_lists.remove(connection, horde.id)


async def keep_answers(connection: Connection, before: LoadedTable, after: LoadedTable) -> None:
    """With each move of a saved Horde's game.

    Anybody may play a server's Horde, so a game changes none of its answers from before that game.
    """
    table = after.table
    if not (table.game == "horde" and table.options.get("deck_id") and before.table.snapshot and table.live):
        return
    was, now = (each.state.position.board.deck() for each in (before, after))
    if was == now:
        return
    hordes = await horde_lists.within_reach(connection, table.guild_id, table.host_id)
    if horde := next((each for each in hordes if each.id == table.options["deck_id"]), None):
        open_to_change = {
            card.word for card in map(card_of, after.options.deck) if card.unanswered or horde.user_id
        }
        answers = {card_of(key).word: key for key in now if card_of(key).word in open_to_change}
        changes = {key: answers.get(card_of(key).word, key) for key in was.keys() - now.keys()}
        cards = {changes.get(key, key): copies for key, copies in horde.cards.items()}
        await horde_lists.update(connection, horde._replace(cards=cards))


def shipped() -> list[SavedHorde]:
    """They are nobody's, and have no id."""
    return [SavedHorde(SHIPPED_NAMES[name], deck) for name, deck in SHIPPED.items()]


def code_of(horde: SavedHorde) -> str:
    return str(horde.id or next(name for name, deck in SHIPPED.items() if deck == horde.cards))


def label(horde: SavedHorde) -> str:
    if horde.guild_id:
        return tr("{horde} (this server’s)", horde=horde.name)
    return tr("{horde} (yours)", horde=horde.name) if horde.user_id else horde.name


def options_for(horde: SavedHorde) -> dict[str, object]:
    """One with no id is not a saved one."""
    return {"deck": dict(horde.cards), "deck_name": horde.name if horde.id else "", "deck_id": horde.id}


def new_horde(interaction: discord.Interaction, name: str, *, for_server: bool) -> SavedHorde:
    """As yet without cards."""
    if not (name := tidy(name)):
        raise Refusal(tr("A Horde needs a name."))
    if not for_server:
        return SavedHorde(name, {}, user_id=interaction.user.id)
    if interaction.guild_id is None:
        raise Refusal(tr("This is a DM, so there is no server to save it for. Save it for yourself."))
    return SavedHorde(name, {}, guild_id=interaction.guild_id)


async def _namesake(
    connection: Connection, interaction: discord.Interaction, horde: SavedHorde
) -> SavedHorde | None:
    """The one that it would replace. Refuses if this person may not save it, or there is no room."""
    if horde.guild_id:
        await require_server_host(connection, interaction)
    reached = await horde_lists.within_reach(connection, interaction.guild_id, interaction.user.id)
    beside = [each for each in reached if each.guild_id == horde.guild_id]
    old = next((each for each in beside if _folded(each.name) == _folded(horde.name)), None)
    if old is None and len(beside) >= MOST_SAVED:
        raise Refusal(
            trn(
                "A server or a person keeps {n} Horde. Delete it with `/horde lists` first.",
                "A server or a person keeps {n} Hordes. Delete one with `/horde lists` first.",
                MOST_SAVED,
            )
        )
    return old


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())
