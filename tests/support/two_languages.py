"""A world whose server speaks one made-up language and whose people speak another, and what it was shown.

Each has its own alphabet, so a letter tells which language it is of, and a Latin one missed the catalogue.
Tests read and press in English, as `Shown` turns the letters back.
"""

import re
from contextlib import ExitStack, contextmanager
from string import ascii_letters
from unittest.mock import patch

import discord
from simcord.components import walk_components

from games import i18n
from storage.people import Speech
from tests.support.pseudo import ARMENIAN, CYRILLIC, Pseudo, leaks
from tests.support.texts import lettering
from tests.support.world import Person, Shown

SERVERS, PEOPLES = "ru", "hy"  # so that Babel's dates and lists are in the same alphabets
_ALPHABETS = {SERVERS: re.compile("[\u0400-\u04ff]+"), PEOPLES: re.compile("[\u0531-\u0587]+")}
_BACK = str.maketrans(CYRILLIC + ARMENIAN, ascii_letters * 2)
_READ = ("content", "label", "placeholder", "description", "title")
_LINKS = re.compile(r"https?://\S+")


class Seen:
    def __init__(self):
        self.texts = set()  # each with the language that it should be in, or None if either will do

    def english(self):
        """Each word that missed the catalogue, with a text that has it."""
        return {word: text for _language, text in self.texts for word in leaks(_LINKS.sub("", text))}

    def in_the_wrong_language(self):
        other = {SERVERS: _ALPHABETS[PEOPLES], PEOPLES: _ALPHABETS[SERVERS]}
        return {
            (language, text.translate(_BACK))
            for language, text in self.texts
            if language and other[language].search(text)
        }

    def note(self, language, parts):
        for part in parts:
            inner = [*part.get("options", ()), *part.get("items", ())]
            self.texts |= {(language, each[key]) for each in (part, *inner) for key in _READ if each.get(key)}


@contextmanager
def two_languages(env):
    seen = Seen()
    i18n.install(SERVERS, Pseudo(CYRILLIC))
    i18n.install(PEOPLES, Pseudo(ARMENIAN))

    async def speech(_languages, _user_id):
        return Speech(PEOPLES)

    with ExitStack() as stack:
        for patched in (
            patch("bot.discord.languages.LANGUAGES", (*i18n.LANGUAGES, SERVERS, PEOPLES)),
            patch("cogs.language.language_name", lambda _name: "Ω"),  # one is named to people of another
            patch("bot.discord.languages.spoken_in", lambda _guild, _chosen: SERVERS),
            patch("bot.discord.languages.Languages.speech", speech),
            *_reading_in_english(),
            *(_noting(env.backend, name, seen) for name in ("commit_message", "edit_message")),
        ):
            stack.enter_context(patched)
        drawn = stack.enter_context(lettering())
        yield seen
    seen.texts |= {(None, words) for words in drawn}
    _note_requests(env, seen)


def _noting(backend, name, seen):
    change = getattr(backend, name)

    def noted(*arguments, **options):
        message = change(*arguments, **options)
        private = message.flags & discord.MessageFlags.ephemeral.flag
        in_dm = backend.get_channel(message.channel_id).guild_id is None
        if message.system_metadata is None:
            parts = [{"content": message.content}, *walk_components(message.components)]
            seen.note(PEOPLES if private or in_dm else SERVERS, parts)
        return message

    return patch.object(backend, name, noted)


def _note_requests(env, seen):
    """Forms, and the names of threads and of Discord's scheduled events."""
    for request in env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        if form := body.get("data") if "title" in (body.get("data") or {}) else None:
            seen.note(PEOPLES, [form, *walk_components(form["components"])])
        elif request.path.endswith("/threads") or "/scheduled-events" in request.path:
            seen.note(SERVERS, [{"title": body.get("name"), "description": body.get("description")}])


def _reading_in_english():
    read = Shown.__init__

    def turned_back(thing):
        if isinstance(thing, dict):
            return {key: turned_back(value) for key, value in thing.items()}
        if isinstance(thing, list):
            return [turned_back(each) for each in thing]
        return thing.translate(_BACK) if isinstance(thing, str) else thing

    def read_back(shown, env, message):
        read(shown, env, message)
        for name in ("text", "buttons", "menus", "labels", "alt"):
            setattr(shown, name, turned_back(getattr(shown, name)))

    async def press(person, label, on=None):
        on = on or await person.board()
        (custom_id,) = (button["custom_id"] for button in on.buttons if button.get("label") == label)
        return await person.press_id(custom_id, on)

    return patch.object(Shown, "__init__", read_back), patch.object(Person, "press", press)
