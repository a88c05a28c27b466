"""Each language's file of translations: keeping it in step with the template, and finding faults in it."""

import re
from io import BytesIO
from string import Formatter

from babel.messages.pofile import read_po, write_po

from games import i18n
from games.agreement import Agreement
from games.i18n import LOCALES

LANGUAGES = i18n.LANGUAGES[1:]  # English has no file
LONGEST_IN_A_COMMAND = 100

_TYPED = re.compile(r"`([^`]*)`")
_A_DATE = re.compile(r"[0-9] ?[ap]m\b|[0-9]:[0-9]|\b(?:March|friday|tomorrow|weeks|every)\b|^in [0-9]")
_LINE_MARKUP = re.compile(r"^(?:-# |#+ |> |- )", re.MULTILINE)


def catalogue_of(language):
    return read_po(BytesIO((LOCALES / language / "messages.po").read_bytes()), locale=language)


def agreement_of(language):
    path = LOCALES / language / "nouns.toml"
    return Agreement.read(path) if path.exists() else Agreement(["name"], {}, {})


def forms(text):
    """A message's or a translation's singular and plural, or its one form."""
    return [text] if isinstance(text, str) else list(text)


def missing(catalogue):
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string or "")))]


def examples_of_dates(message):
    """Each that its translation tells people to type, in place of an English one."""
    for english, text in zip(forms(message.id), forms(message.string), strict=False):
        originals = _TYPED.findall(english)
        if any(map(_A_DATE.search, originals)):
            yield from (each for each in _TYPED.findall(text) if each not in originals and "{" not in each)


def save(language, old, template):
    """With the template's messages, in its order. A translation whose English has gone is dropped."""
    fields = (
        "Content-Type: text/plain; charset=UTF-8",
        f"Language: {language}",
        f"Plural-Forms: {old.plural_forms}",
    )
    header = ('msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields) + "\n").encode()
    new = read_po(BytesIO(header))
    for message in filter(lambda message: message.id, template):
        known = old.get(message.id, message.context)
        same = known is not None and forms(known.id) == forms(message.id)
        new[message.id] = kept = message.clone()
        kept.string = known.string if same else ("",) * old.num_plurals if message.pluralizable else ""
        kept.flags = message.flags | ({"fuzzy"} if same and known.fuzzy else set())
        kept.user_comments = known.user_comments if same else []
    file = BytesIO()
    file.write(header)
    write_po(file, new, width=110, omit_header=True, include_lineno=False)
    (LOCALES / language / "messages.po").write_bytes(file.getvalue().rstrip() + b"\n")
    return new


def faults(message, agreement):
    """What is wrong with one message's translation."""
    english = forms(message.id)
    for index, text in enumerate(forms(message.string or "")):
        if text:
            yield from _in_places(text, english, min(index, len(english) - 1), agreement)
            yield from _in_markup(text, english[min(index, len(english) - 1)], message)


def _in_places(text, english, form, agreement):
    try:
        used = _places(text)
    except ValueError:
        yield "a brace is not closed"
        return
    offered = set().union(*map(_places, english)) | ({("n", "")} if len(english) > 1 else set())
    offered |= {(name, "") for name, asked in offered if asked == ","}  # elsewhere, that is a decimal comma
    shown = {name for name, asked in used if not asked.startswith("-")}
    if lost := {name for name, _asked in _places(english[form])} - shown:
        yield f"it lacks {sorted(lost)}"
    for name, asked in sorted(used - offered):
        if name not in dict(offered):
            yield f"the English has no {{{name}}}"
        elif not agreement.knows(asked):
            yield f"nouns.toml has no word “{asked}”"


def _places(text):
    parts = Formatter().parse(text)
    return {(name + (f"!{how}" if how else ""), asked) for _, name, asked, how in parts if name is not None}


def _in_markup(text, english, message):
    about_dates = any(path.startswith("bot/dates") for path, _line in message.locations)
    typed = [] if about_dates else [each for each in _TYPED.findall(english) if not _A_DATE.search(each)]
    if lost := set(typed) - set(_TYPED.findall(text)):
        yield f"what people type must stay as it is: {sorted(lost)}"
    if any(text.count(mark) % 2 != english.count(mark) % 2 for mark in ("**", "`", "~~")):
        yield "bold, code or struck text is not closed"
    if _LINE_MARKUP.findall(text) != _LINE_MARKUP.findall(english):
        yield "its headings, bullets or small print differ"
    if message.context in ("command", "choice") and len(text) > LONGEST_IN_A_COMMAND:
        yield f"it has {len(text)} characters, and Discord takes {LONGEST_IN_A_COMMAND}"
