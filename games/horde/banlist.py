"""The banned and restricted cards, and telling whether a name is one of them."""

import re
import tomllib
import unicodedata
from importlib.resources import files

from pydantic import BaseModel, ConfigDict


class _BanList(BaseModel):
    model_config = ConfigDict(extra="forbid")

    banned: tuple[str, ...]
    restricted: tuple[str, ...]
    common_words: tuple[str, ...]
    nicknames: dict[str, str]


def words(name: str) -> list[str]:
    """A name without case, accents, ligatures or punctuation."""
    folded = unicodedata.normalize("NFKD", name.replace("´", "").casefold().replace("æ", "ae"))
    return re.findall(r"[^\W_]+", re.sub(r"['‘’`ʼ\u0300-\u036f]", "", folded))


def fold(name: str) -> str:
    return "".join(words(name))


def _slips(folded: str) -> set[str]:
    """Two spellings that share one of these differ by a letter, or by two letters swapped."""
    return {folded, *(folded[:place] + folded[place + 1 :] for place in range(len(folded)))}


_LIST = _BanList(**tomllib.loads(files("games.horde").joinpath("banlist.toml").read_text(encoding="utf-8")))
BANNED, RESTRICTED = _LIST.banned, _LIST.restricted

_NAMES = {fold(name): name for name in (*BANNED, *RESTRICTED)}
_NAMES |= {key.replace("aether", "ther"): name for key, name in _NAMES.items()}  # an Æ lost in saving
_DISTINCT = {key: name for key, name in _NAMES.items() if name not in _LIST.common_words}
_SLIPS = {slip: name for key, name in _DISTINCT.items() for slip in _slips(key)}
_NICKNAMES = {fold(nickname): name for nickname, name in _LIST.nicknames.items()}
_ANY_NAME = re.compile("|".join(_NAMES))
_MOST_WORDS = max(len(words(name)) for name in _NAMES.values()) + 1
_NOT_IN_NAMES = re.compile(
    r"[^A-Za-z ,'’-]| -|- |\b[A-Z]{2,}\b.*[a-z]|[a-z].*\b[A-Z]{2,}\b"
    r"|(?i:\b(?:foil|proxy|cop(?:y|ies)|x|and)\b)"
)


def listed_as(name: str) -> str | None:
    """The proper name, if the whole of this one is on either list."""
    return _NAMES.get(fold(name))


def mentioned(text: str) -> str | None:
    """A listed name that stands anywhere in the text."""
    found = words(text)
    if not _ANY_NAME.search("".join(found)):  # most lines end here
        return None
    spans = range(_MOST_WORDS, 0, -1)
    runs = ("".join(found[start : start + span]) for span in spans for start in range(len(found)))
    return next((_NAMES[run] for run in runs if run in _NAMES), None)


def resembled(name: str) -> str | None:
    """The listed card that a name may be meant for: it is one slip from it, or holds it among other text."""
    if listed_as(name):
        return None
    if fold(name) in _NICKNAMES:
        return _NICKNAMES[fold(name)]
    if slips := sorted(_slips(fold(name)) & _SLIPS.keys()):
        return _SLIPS[slips[0]]
    inside = mentioned(name)
    if inside not in _LIST.common_words or _NOT_IN_NAMES.search(name):
        return inside
    alone = any(listed_as(part) for part in name.split(","))
    return inside if alone else None
