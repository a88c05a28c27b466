"""Facts: a stable code with values, which is what gets stored, and is worded only when it is shown.

Declare each kind once, at the top of a module, and call it with its values:

>>> TOO_FAR = Message("example.too_far", "{square} is too far.")
>>> stored(TOO_FAR(square="C4"))
{'code': 'example.too_far', 'values': {'square': 'C4'}}

A code and the names of its values are stored data, so they never change. The English may.
"""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from string import Formatter
from typing import Annotated, Any, Self

from pydantic import PlainSerializer, PlainValidator

from games import i18n
from games.i18n import ENGLISH, Translatable, language, shown, tr, trn

Stored = str | Mapping[str, Any]  # a fact as JSON, or text that is to stay as it is

MESSAGES: dict[str, "Message"] = {}  # by code


class Fact(Translatable):
    """Something that happened or is so. As a string it is its English sentence."""

    code: str
    values: Mapping[str, Any]

    def __new__(cls, code: str, values: Mapping[str, Any]) -> Self:
        token = language.set(ENGLISH)
        try:
            fact = super().__new__(cls, _word(code, values))
        finally:
            language.reset(token)
        fact.code, fact.values = code, values
        return fact

    def __getnewargs__(self) -> tuple[str, Mapping[str, Any]]:  # type: ignore[override]
        return self.code, self.values

    def worded(self) -> str:
        """The sentence in the current language."""
        return _word(self.code, self.values)


class Message:
    """A kind of fact. With a `plural`, the value `n` chooses the form.

    A value is a number, a fact, or a list, which is worded with "and". Anything else is kept as its text.
    """

    def __init__(self, code: str, english: str, plural: str = "") -> None:
        known = MESSAGES.get(code)  # discord.py runs a cog's module anew each time that it loads it
        if known and (known.english, known.plural) != (english, plural):
            raise ValueError(f"There is a message with the code {code!r} already.")
        self.code = code
        self.english: str = english
        self.plural: str = plural
        self.places = {name for _, name, _, _ in Formatter().parse(english + plural) if name}
        if plural:
            self.places.add("n")
        MESSAGES[code] = self

    def __call__(self, **values: object) -> Fact:
        if missing := self.places - values.keys():
            raise TypeError(f"The message {self.code!r} needs {sorted(missing)}.")
        return Fact(self.code, {name: _kept(value) for name, value in values.items()})

    def matches(self, text: object) -> bool:
        """Whether that is a fact of this kind. Never compare the wording."""
        return isinstance(text, Fact) and text.code == self.code

    def _word(self, values: Mapping[str, Any]) -> str:
        places = {name: i18n.all_of(v) if isinstance(v, list) else v for name, v in values.items()}
        if self.plural:
            return trn(self.english, self.plural, values["n"], **places)
        return tr(self.english, **places)


class Computed(Message):
    """A kind of fact that a function words from its values, such as a month's name."""

    def __init__(self, code: str, function: Callable[..., str]) -> None:
        super().__init__(code, "")
        self.places, self._function = set(signature(function).parameters), function

    def _word(self, values: Mapping[str, Any]) -> str:
        return self._function(**values)


_TERM = Computed("term", lambda name: tr(name))  # noqa: PLW0108 - it names the value
_EITHER = Computed("either", i18n.any_of)
_JOINED = Computed("joined", lambda parts, between: between.join(map(shown, parts)))


def term(name: str) -> Fact:
    """A name from the catalogue, such as a victim's, as a fact's value. It is translated with the rest."""
    return _TERM(name=name)


def either(things: Iterable[object]) -> Fact:
    """A list as a fact's value, worded with "or"."""
    return _EITHER(things=[*things])


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Several facts as one. Those that are empty are left out."""
    kept = [part for part in parts if part]
    return _JOINED(parts=kept, between=between) if len(kept) > 1 else next(iter(kept), "")


def stored(text: str) -> Stored:
    """A fact as JSON. Other text is stored as it is."""
    if isinstance(text, Fact):
        return {"code": text.code, "values": {name: _dumped(value) for name, value in text.values.items()}}
    return text


def restored(data: object) -> str:
    """The reverse of `stored`. Raises ValueError for anything else."""
    match data:
        case str():
            return data
        case {"code": str(code), "values": Mapping() as values}:
            return Fact(code, {name: _loaded(value) for name, value in values.items()})
    raise ValueError("this is neither a fact nor text")


def worded(data: Stored) -> str:
    """What was stored, in the current language."""
    return shown(restored(data))


def said(error: Exception) -> str:
    """A refusal's reason in the current language. `str(error)` is always English."""
    return shown(error.args[0]) if len(error.args) == 1 else str(error)


# The type of a saved field that holds a fact.
Reason = Annotated[str, PlainValidator(restored), PlainSerializer(stored)]


def _word(code: str, values: Mapping[str, Any]) -> str:
    """A code stands for itself if its game was uninstalled, or its values are damaged."""
    try:
        return MESSAGES[code]._word(values)
    except (AttributeError, LookupError, TypeError, ValueError):
        return code


def _kept(value: object) -> Any:
    if value is None or type(value) in (str, int, float, bool, Fact):
        return value
    if type(value) is list or type(value) is tuple:  # not a named tuple, such as a square
        return [_kept(each) for each in value]
    return str(value)


def _dumped(value: Any) -> Any:
    if isinstance(value, list):
        return [_dumped(each) for each in value]
    return stored(value) if isinstance(value, Fact) else value


def _loaded(value: Any) -> Any:
    if isinstance(value, list):
        return [_loaded(each) for each in value]
    return restored(value) if isinstance(value, Mapping) else value
