"""People's names in pictures, and telling apart people of one name."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import NamedTuple, TypeVar

from games.i18n import OwnWord, own_words, saying, tr, trc
from games.victims import HOBBY_GAMER
from rendering.canvas import shortened, text_width
from rendering.theme import SMALL, font

Who = TypeVar("Who")


class Name(NamedTuple):
    written: str  # for a message, once it has been through `plain`
    drawn: str  # for a picture


@lru_cache(maxsize=256)
def drawable(name: str, account: str) -> str:
    """The name without its emoji, or the account's name if the font cannot draw its letters."""
    kept = (char for char in unicodedata.normalize("NFKC", name) if char.isalnum() or _has_glyph(char))
    name = " ".join("".join(kept).split())
    readable = any(map(str.isalnum, name)) and all(map(_has_glyph, name))
    return name if readable else "".join(filter(_has_glyph, account)) or "?"


def own_words_drawn() -> AbstractContextManager[None]:
    """Around drawing. A server's name for a victim that the font cannot draw gives way to the usual one."""
    if not own_words.get():
        return nullcontext()
    drawn = {message: drawable(word.typed, "") for message, word in own_words.get().items()}
    return saying({message: OwnWord(name, name) for message, name in drawn.items() if name != "?"})


def victim_label(name: str) -> str:
    """Short enough to go under a victim's portrait."""
    if name == HOBBY_GAMER.name and name not in own_words.get():
        return trc("short for Hobby Gamer", "Gamer")
    return tr(name)


def told_apart(people: Mapping[Who, tuple[str, str]]) -> dict[Who, Name]:
    """From each person's display name and account name, a name that is nobody else's among them.

    A picture gives the account alone, since a long name would push it out of sight.

    >>> told_apart({1: ("Sam", "sam_1"), 2: ("sam", "sammy"), 3: ("Ann", "ann")})[1]
    Name(written='Sam (sam_1)', drawn='@sam_1')
    """
    in_text = Counter(_look(name) for name, _ in people.values())
    in_pictures = Counter(_look(drawable(name, account)) for name, account in people.values())
    written, drawn = [], []
    for name, account in people.values():
        if not _look(name):
            written.append(account or "?")
        elif account and in_text[_look(name)] > 1:
            written.append(f"{name} ({account})")
        else:
            written.append(name)
        if account and in_pictures[_look(drawable(name, account))] > 1:
            drawn.append("@" + drawable("", account))
        else:
            drawn.append(drawable(name, account))
    return dict(zip(people, map(Name, _numbered(written), _numbered(drawn)), strict=True))


def fitted(names: Sequence[str], size: int, width: float) -> list[str]:
    """Each cut to a width. Those that would be cut to the same lose part of what they share instead."""
    cuts = [shortened(name, size, width) for name in names]
    kept = []
    for name, cut in zip(names, cuts, strict=True):
        alike = [other for other, its_cut in zip(names, cuts, strict=True) if its_cut == cut]
        if len(set(alike)) == 1:
            kept.append(cut)
            continue
        shared = name
        while not all(other.startswith(shared) for other in alike):
            shared = shared[:-1]
        head, tail = shared, name.removeprefix(shared)
        while len(head) > 3 and text_width(f"{head}…{tail}", size) > width:
            head = head[:-1]
        kept.append(shortened(f"{head}…{tail}", size, width))
    return kept


def _look(name: str) -> str:
    """The same for names that differ only in capitals, styled letters, spacing or what cannot be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if char.isprintable() and char != " ")


def _numbered(names: Sequence[str]) -> list[str]:
    """The last resort, for those with no account to go by, and for a name that copies another's label."""
    taken: set[str] = set()
    labels = []
    for name in names:
        label, number = name, 1
        while _look(label) in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(_look(label))
        labels.append(label)
    return labels


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    return char == " " or (char.isprintable() and _shape(char) != _shape("\U0010ffff"))


def _shape(char: str) -> tuple[float, bytes]:
    return font(SMALL).getlength(char), bytes(font(SMALL).getmask(char))
