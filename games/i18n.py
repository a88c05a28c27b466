"""The message catalogue, through which all text for players goes.

A message is a whole English sentence with named places, and is written out where it is used:

>>> trn("{player} took {n} zombie.", "{player} took {n} zombies.", 3, player="Ann")
'Ann took 3 zombies.'

The language is a context variable, so each press may have its own. Nothing may be translated at import:
`mark`, `translated` and `TranslatedDict` put it off until the text is used.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import NullTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeVar, cast

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from games.agreement import Agreement

K = TypeVar("K")

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")
LANGUAGES = (ENGLISH, *sorted(path.parent.name for path in LOCALES.glob("*/messages.po")))

language: ContextVar[str] = ContextVar("language", default=ENGLISH)
own_words: ContextVar[Mapping[str, "OwnWord"]] = ContextVar("own_words", default=MappingProxyType({}))
_catalogues: dict[str, NullTranslations] = {}


class Translatable(str):
    """English text that can also word itself in the current language. As a message's value, it does."""

    __slots__ = ()

    def worded(self) -> str:
        """The text in the current language."""
        raise NotImplementedError


class OwnWord(NamedTuple):
    """What a server says in place of one message, such as a victim's name."""

    written: str  # what `tr` gives, which is safe among a message's markup
    typed: str


@contextmanager
def saying(words: Mapping[str, OwnWord]) -> Iterator[None]:
    """Use these in place of those messages for everything inside, in any language."""
    token = own_words.set(words)
    try:
        yield
    finally:
        own_words.reset(token)


def as_typed(text: str) -> str:
    """Text for a place that has no markup, such as a label: the server's own words lose their escapes."""
    for written, typed in own_words.get().values():
        text = text.replace(written, typed)
    return text


@contextmanager
def speaking(name: str) -> Iterator[None]:
    """Word everything inside in this language, such as `pt_BR`."""
    token = language.set(name)
    try:
        yield
    finally:
        language.reset(token)


def install(name: str, catalogue: NullTranslations | None) -> None:
    """Use this catalogue for a language. With None, go back to the one in `locales`."""
    _catalogues[name] = catalogue or _read(name)


def locale() -> Locale:
    """The current language, for Babel to write dates and numbers in."""
    return _parsed(language.get())


@cache
def catalogues_digest() -> str:
    """It changes whenever a translation does, and is far quicker than reading them."""
    files = (LOCALES / name / "messages.po" for name in LANGUAGES[1:])
    return sha256(b"".join(sha256(path.read_bytes()).digest() for path in files)).hexdigest()


def language_name(name: str) -> str:
    """What a language calls itself.

    >>> language_name("pt_BR")
    'Português (Brasil)'
    """
    own = Locale.parse(name).get_display_name() or name
    return own[0].upper() + own[1:]


def tr(message: str, /, **values: object) -> str:
    """A message in the current language, with its places filled. Values are never read as messages.

    >>> tr("First is **{minigame}**.", minigame="Get away!")
    'First is **Get away!**'
    """
    if own := own_words.get().get(message):
        return own.written
    return _filled(_catalogue().gettext(message), values) if message else ""


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, in the form that suits the number, which is the place `{n}`."""
    return _filled(_catalogue().ngettext(singular, plural, n), {"n": n, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """As `tr`, for a short message that has several meanings: `trc("button", "Move")`."""
    return _filled(_catalogue().pgettext(context, message), values)


def mark(message: str) -> str:
    """Put a message in the catalogue, and return it as it is, for `tr` to be given later."""
    return message


def translated(message: str | Callable[[], str]) -> str:
    """A class attribute that is worded whenever it is read, from a message or by a function."""
    return cast("str", _Attribute(message))


class TranslatedDict(Mapping[K, str]):
    """A table of marked messages, each of which is translated as it is looked up."""

    def __init__(self, messages: Mapping[K, str]) -> None:
        self._messages = messages

    def __getitem__(self, key: K) -> str:
        return tr(self._messages[key])

    def __iter__(self) -> Iterator[K]:
        return iter(self._messages)

    def __len__(self) -> int:
        return len(self._messages)


def shown(value: object) -> str:
    """Anything as text in the current language: a fact is worded, and other text is left alone."""
    return value.worded() if isinstance(value, Translatable) else str(value)


def all_of(things: Iterable[object]) -> str:
    """A list in the current language.

    >>> all_of(["Ann", "Ben", "Cat"])
    'Ann, Ben and Cat'
    """
    return _listed(things, "standard")


def any_of(things: Iterable[object]) -> str:
    """As `all_of`, with "or"."""
    return _listed(things, "or")


class _Attribute:
    def __init__(self, message: str | Callable[[], str]) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return tr(self._message) if isinstance(self._message, str) else self._message()


def _catalogue() -> NullTranslations:
    if (name := language.get()) not in _catalogues:
        install(name, None)
    return _catalogues[name]


@cache
def _read(name: str) -> NullTranslations:
    """Straight from the translators' file, so that there is nothing to compile or to go stale."""
    if not (path := LOCALES / name / "messages.po").exists():
        return NullTranslations()
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(path.read_bytes()), locale=name))
    return Translations(BytesIO(compiled.getvalue()))


@cache
def _agreement(name: str) -> Agreement | None:
    return Agreement.read(path) if (path := LOCALES / name / "nouns.toml").exists() else None


@lru_cache(maxsize=256)
def _agreement_among(agreement: Agreement, words: tuple[OwnWord, ...]) -> Agreement:
    return agreement.with_names(word.written for word in words)


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    places = {
        name: each.worded() if isinstance(each, Translatable) else each for name, each in values.items()
    }
    for name, each in places.items():
        if isinstance(each, str) and each.endswith("!"):  # such as "Get away!", which needs no full stop
            message = re.sub(rf"(\{{{name}\}}(?:\*\*)?)\.(?!\.)", r"\1", message)
    own = tuple(own_words.get().values())
    if agreement := _agreement(language.get()):
        return (_agreement_among(agreement, own) if own else agreement).vformat(message, (), places)
    text = message.format_map(places)
    return _without_articles(text, own) if own else text


def _without_articles(text: str, words: Iterable[OwnWord]) -> str:
    """A server's own word is a name: "takes the Granny" becomes "takes Dave"."""
    names = "|".join(re.escape(word.written) for word in words)
    return re.sub(rf"\b[Tt]he (?=(?:\*\*)?(?:{names})(?!\w))", "", text)


def _listed(things: Iterable[object], style: Literal["standard", "or"]) -> str:
    words = [shown(thing) for thing in things]
    return format_list(words, style, locale()) if len(words) > 1 else "".join(words)


@cache
def _parsed(name: str) -> Locale:
    return Locale.parse("en_GB" if name == ENGLISH else name)  # the day first, and no comma before "and"
