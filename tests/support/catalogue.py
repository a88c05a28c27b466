"""Gathering every message from the source and the data files. `./run messages` runs this."""

import ast
import asyncio
import re
import sys
import tomllib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot import Graveyard
from bot.discord.extensions import cog_names
from bot.discord.translator import texts_in
from bot.settings import Settings
from games.i18n import LOCALES
from tests.support import translations
from tests.support.prose import PACKAGES, ROOT, called, sources

TEMPLATE = LOCALES / "messages.pot"


class Use(NamedTuple):
    """A call that names a message. Its texts are syntax, as they need not be literals."""

    path: str
    call: ast.Call
    texts: list[ast.expr]  # the message, and its plural if it has one
    context: str | None
    note: str


@cache
def uses():
    return [*_uses()]


def _uses():
    for path in sources(*PACKAGES):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if texts := _texts(call):
                context = getattr(call.args[0], "value", None) if called(call) == "trc" else None
                note = lines[call.lineno - 2].partition("# Translators: ")[2]
                yield Use(path.relative_to(ROOT).as_posix(), call, texts, context, note)


def _texts(call):
    match called(call):
        case "tr" | "mark" | "translated" | "term":
            return call.args[:1]
        case "trn":
            return call.args[:2]
        case "trc":
            return call.args[1:2]
        case "Message":
            return [*call.args[1:], *(keyword.value for keyword in call.keywords)]
    return []


def names_in_data():
    """A TOML file lists the keys whose values players read, as `# Translated: name, text`."""
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.toml")):
        source = path.read_text(encoding="utf-8")
        if header := re.search(r"^# Translated: (.+)", source, re.MULTILINE):
            keys, data = header[1].split(", "), tomllib.loads(source)
            tables = list(data) if "[tables]" in keys else []
            for text in [*tables, *_values(data, keys)]:
                yield path.relative_to(ROOT).as_posix(), text


def _values(data, keys, wanted=False):
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _values(value, keys, key in keys)
    elif isinstance(data, list):
        for value in data:
            yield from _values(value, keys, wanted)
    elif wanted and isinstance(data, str):
        yield data


async def command_texts():
    """Some come from annotations, so they are read from the commands themselves."""
    bot = Graveyard(Settings())
    for name in cog_names():
        await bot.load_extension(name)
    return [
        (Path(sys.modules[command.module].__file__).relative_to(ROOT).as_posix(), *text)
        for command in bot.tree.get_commands()
        for text in texts_in(command)
    ]


def gathered():
    catalogue = Catalog()
    for use in uses():
        if all(isinstance(text, ast.Constant) for text in use.texts):
            texts = tuple(text.value for text in use.texts)
            notes = [use.note] if use.note else []
            message = texts if len(texts) > 1 else texts[0]
            catalogue.add(message, locations=[(use.path, None)], auto_comments=notes, context=use.context)
    for path, text in names_in_data():
        catalogue.add(text, locations=[(path, None)])
    for path, context, text in asyncio.run(command_texts()):
        catalogue.add(text, locations=[(path, None)], context=context)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel's guess at a percent sign
    return catalogue


def template():
    """With no date in its header, so that it changes only when a message does."""
    file = BytesIO()
    file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n')
    write_po(file, gathered(), width=110, omit_header=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    TEMPLATE.write_bytes(written := template())
    for language in translations.LANGUAGES:
        saved = translations.save(language, translations.catalogue_of(language), read_po(BytesIO(written)))
        print(f"{language}: {len(translations.missing(saved))} of {len(saved)} messages are not translated")
