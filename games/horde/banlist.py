"""The banned and restricted cards, and telling whether a name is one of them."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import accumulate

from pydantic import BaseModel, ConfigDict


class _BanList(BaseModel):
    model_config = ConfigDict(extra="forbid")

    banned: tuple[str, ...]
    restricted: tuple[str, ...]
    common_words: tuple[str, ...]
    nicknames: dict[str, str]


_WORD, _MARKS = re.compile(r"[^\W_]+"), re.compile(r"['‘’`ʼ\u0300-\u036f]")


@lru_cache(maxsize=16)  # one line is asked about many times over
def words(name: str) -> tuple[str, ...]:
    """A name without case, accents, ligatures or punctuation."""
    folded = unicodedata.normalize("NFKD", name.replace("´", "").casefold().replace("æ", "ae"))
    return tuple(_WORD.findall(_MARKS.sub("", folded)))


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
_LONGEST = max(map(len, _NAMES))
_NOT_IN_NAMES = re.compile(
    r"[^A-Za-z ,'’-]| -|- |\A(?=.*[a-z]).*\b[A-Z]{2,}\b"
    r"|(?i:\b(?:foil|proxy|cop(?:y|ies)|x|and)\b)"
)


def listed_as(name: str) -> str | None:
    """The proper name, if the whole of this one is on either list."""
    return _NAMES.get(fold(name))


@lru_cache(maxsize=16)
def mentioned(text: str) -> str | None:
    """A listed name that stands anywhere in the text: the one of most words, and then the first."""
    joined = fold(text)
    inside = [key for key in _NAMES if key in joined]
    if not inside:  # most lines end here
        return None
    gaps = {at: place for place, at in enumerate(accumulate(map(len, words(text)), initial=0))}
    runs = [
        (gaps[at + len(key)] - gaps[at], -at, key)
        for key in inside
        for at in gaps
        if joined.startswith(key, at) and at + len(key) in gaps
    ]
    return _NAMES[max(runs)[2]] if runs else None


def resembled(name: str) -> str | None:
    """The listed card that a name may be meant for: it is one slip from it, or holds it among other text."""
    if (folded := fold(name)) in _NAMES:
        return None
    if folded in _NICKNAMES:
        return _NICKNAMES[folded]
    if len(folded) <= _LONGEST + 1 and (slips := sorted(_slips(folded) & _SLIPS.keys())):
        return _SLIPS[slips[0]]
    inside = mentioned(name)
    if inside not in _LIST.common_words or _NOT_IN_NAMES.search(name):
        return inside
    alone = any(listed_as(part) for part in name.split(","))
    return inside if alone else None
