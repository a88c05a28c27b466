"""Which language each server and each person is spoken to in."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import discord

from bot.discord.own_words import OwnWords
from games.i18n import ENGLISH, LANGUAGES, language, own_words, saying, speaking
from storage import Database, DatabaseError, people, servers
from storage.people import Speech
from storage.shards import Shards


def language_of(locale: discord.Locale | str) -> str | None:
    """Ours for one of Discord's locales, if we have it.

    >>> language_of("es-419"), language_of("pt-BR"), language_of("ja")
    ('es', 'pt_BR', None)
    """
    name = str(locale).replace("-", "_")
    return next((each for each in (name, name.partition("_")[0]) if each in LANGUAGES), None)


def spoken_in(guild: discord.Guild | None, chosen: str | None) -> str:
    """A server's language. Only a Community server can set a locale: any other claims to be American."""
    own = language_of(guild.preferred_locale) if guild and "COMMUNITY" in guild.features else None
    return _shipped(chosen) or own or ENGLISH


class Languages:
    """Every answer needs one, so what people and servers have chosen is kept in memory."""

    def __init__(self, client: discord.Client, database: Database, words: OwnWords, share: Shards) -> None:
        self._client, self._database, self._words, self._share = client, database, words, share
        self._servers: dict[int, str | None] = {}
        self._people: dict[int, Speech] = {}

    async def load(self) -> None:
        async with self._database.transaction() as connection:
            self._servers = {**await servers.languages(connection)}
            self._people = await people.speeches(connection)

    def of_server(self, guild_id: int | None) -> str:
        return spoken_in(self._client.get_guild(guild_id or 0), self._servers.get(guild_id or 0))

    def note_server(self, guild_id: int, chosen: str | None) -> None:
        self._servers[guild_id] = chosen

    @contextmanager
    def in_server(self, guild_id: int | None) -> Iterator[None]:
        """Word everything inside for a whole server: in its language, and with its names for victims."""
        with speaking(self.of_server(guild_id)), saying(self._words.of(guild_id)):
            yield

    async def of_person(self, user_id: int, guild_id: int | None = None) -> str:
        """For a message that answers nothing of theirs, so that Discord does not say."""
        speech = await self.speech(user_id)
        return _shipped(speech.chosen) or _shipped(speech.seen) or self.of_server(guild_id)

    async def speech(self, user_id: int) -> Speech:
        if not self._share.whole:  # they may have chosen through another process
            with suppress(DatabaseError):
                async with self._database.transaction() as connection:
                    self._note(user_id, await people.speech(connection, user_id))
        return self._people.get(user_id, Speech())

    async def hear(self, interaction: discord.Interaction) -> None:
        """Word the rest of this task for the person who began it."""
        speech = await self.speech(interaction.user.id)
        seen = language_of(interaction.locale)
        language.set(_shipped(speech.chosen) or seen or self.of_server(interaction.guild_id))
        own_words.set(self._words.of(interaction.guild_id))
        if speech.seen:
            await self.keep(interaction)

    async def keep(self, interaction: discord.Interaction) -> None:
        """Store the language of their Discord, for somebody whom the bot will write to unasked."""
        speech, seen = await self.speech(interaction.user.id), language_of(interaction.locale)
        if (seen or ENGLISH) != (speech.seen or ENGLISH):
            with suppress(DatabaseError):  # their next press tries again
                await self._store(interaction.user.id, replace(speech, seen=seen))

    async def choose(self, interaction: discord.Interaction, chosen: str | None) -> None:
        """With None, they go back to the language of their Discord."""
        await self._store(interaction.user.id, Speech(chosen, language_of(interaction.locale)))
        await self.hear(interaction)

    async def forget(self, user_id: int) -> None:
        self._note(user_id, Speech())

    async def _store(self, user_id: int, speech: Speech) -> None:
        async with self._database.transaction() as connection:
            await people.note_speech(connection, user_id, speech)
        self._note(user_id, speech)

    def _note(self, user_id: int, speech: Speech) -> None:
        if speech == Speech():
            self._people.pop(user_id, None)
        else:
            self._people[user_id] = speech


def _shipped(name: str | None) -> str | None:
    """An operator may have added a language, and taken it away again."""
    return name if name in LANGUAGES else None
