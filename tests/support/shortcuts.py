"""Work that the simulated bots skip. The tests in `tests/live` and of the real process skip none of it."""

from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

from bot import Graveyard
from bot.discord.commands import Tree
from tests.support.databases import fewer_thread_trips, sql_compiled_once


@contextmanager
def shortcuts():
    with fewer_thread_trips(), sql_compiled_once(), _cogs_imported_once(), _commands_in_english():
        yield


def _commands_in_english():
    """discord.py asks for each text in each of 32 locales."""
    return patch.object(Tree, "translator", None)


def _cogs_imported_once():
    """discord.py runs an extension's module again for each bot. Ours keep their state in the cog."""
    afresh = Graveyard._load_from_module_spec

    async def load(bot, spec, name):
        if name.startswith("cogs."):
            module = import_module(name)
            await module.setup(bot)
            bot._BotBase__extensions[name] = module
        else:
            await afresh(bot, spec, name)

    return patch.object(Graveyard, "_load_from_module_spec", load)
