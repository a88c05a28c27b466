"""A Horde's list as text, XML or a table: the usual reading, with tokens and what is said of each card."""

# untranslated: its words are looked for in lists, or are stored in descriptions

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from games.horde.banlist import words
from games.horde.decklist import checked, read_structured
from games.horde.decklist.habits import PLAYSET
from games.horde.decklist.names import LONGEST_LINE
from games.horde.decklist.records import Entry, Item, Note, Remark, Section, Unread
from games.horde.decklist.typed import read_lines
from games.horde.description import KINDS, SIZE, TYPES
from games.horde.lists.records import LeftOut, Line, Listed, Why

_SIZE = r"(?<![\w/+-])[0-9]{1,2}/[0-9]{1,2}(?![\w/])"
_KIND = rf"(?:legendary )?(?:{'|'.join(KINDS)})\b"
_COLOUR = r"(?:white|blue|black|red|green|colou?rless|and) "
_SIZE_FIRST = re.compile(
    rf"(\W*[0-9]+ ?[x×]? )({_SIZE} (?:(?-i:{_COLOUR}))*)(.+?)((?: with |, ).*)?", re.IGNORECASE
)
_SAID_AFTER_A_MARK = re.compile(rf"(.*?[^\W\d].*?)(?::| [-–—|]) +(?={_KIND}|{_SIZE})(.+)", re.IGNORECASE)
_SIZE_AFTER = re.compile(rf"(.*?[^\W\d].*?)[ ,]+\(?(?={_SIZE})(.+)")
_KIND_IN_BRACKETS = re.compile(rf"[(\[]({_KIND})s?(\{{nodeck\}})?[^()\[\]]*[)\]]", re.IGNORECASE)
_PRINTING = re.compile(r"[(\[]([A-Za-z0-9]{3,5})[)\]]")
_TOKEN_WORD = re.compile(r"(?: creature)? tokens?$", re.IGNORECASE)
# The app Against the Horde: a count, a set, a kind, whether it has flashback, a name and two ids.
_APP_LINE = re.compile(r"\s*([0-9]+) (\S+) ([a-z]+) (YES|NO) (.+?)(?: (?:[0-9a-f-]{36}|<id>))*\s*")
_APP_DECK = "## Horde Deck ##"
_APP_EXTRAS = re.compile(r"\s*## (?:Too Strong|Available Tokens|(?:Weak|Powerfull?) Permanents) ##\s*")


class Split(NamedTuple):
    rest: str  # for the usual reading
    description: str = ""
    printing: str = ""


def read_text(text: str, known: Callable[[str], bool]) -> list[Line]:
    """Raises Unreadable."""
    lines, splits, extras = text.split("\n"), dict[int, Split](), list[LeftOut]()
    if (items := read_structured(text)) is None:
        among_extras = False
        for number, line in enumerate(lines, 1):
            if line.lstrip().startswith("## "):
                among_extras = bool(_APP_EXTRAS.fullmatch(line))
            splits[number] = Split("") if among_extras or line.strip() == _APP_DECK else _split(line)
            if among_extras and line.strip():
                extras.append(LeftOut(number, _split(line).rest.strip(), Why.OUTSIDE))
        items = list(read_lines([split.rest for split in splits.values()], known))
    items = [item.card or item if isinstance(item, Unread) else item for item in items]
    found = [line for item in checked(items) for line in _lines(item, splits.get(item.line), lines, known)]
    return sorted([*found, *extras], key=lambda line: line.line)


def as_token(card: Listed) -> Listed:
    """`Human tokens` are tokens called Human."""
    if bare := _TOKEN_WORD.sub("", card.name):
        return (
            card if bare == card.name else replace(card, name=bare, description=f"token, {card.description}")
        )
    return card


def is_named_like_a_token(name: str) -> bool:
    """After its creature types. So are a few cards, such as Giant Spider."""
    return name.isascii() and bool(named := words(name)) and all(word in TYPES for word in named)


def _split(line: str) -> Split:
    if len(line) > LONGEST_LINE:
        return Split(line)
    if app := _APP_LINE.fullmatch(line):
        count, printing, kind, flashback, name = app.groups()
        said = f"{kind}, flashback" if flashback == "YES" and KINDS.get(kind) == "sorcery" else kind
        return Split(f"{count} {name}", said if kind in KINDS else "", printing)
    split = described(line.strip())
    if split.rest == line.strip():
        split = Split(line)
    printing = next((found[1] for found in _PRINTING.finditer(line) if found[1].lower() not in KINDS), "")
    # Archidekt's plain category Tokens is as often for the cards that make them.
    kind = _KIND_IN_BRACKETS.search(split.rest)
    if kind and not (kind[0].lower().startswith("[tokens") and not kind[2]):
        return Split(split.rest.replace(kind[0], ""), f"{kind[1]}, {split.description}", printing)
    return split._replace(printing=printing)


def described(line: str) -> Split:
    """`2 Hill Giant 3/3`, `2 3/3 red Giant tokens` and `1 Overrun: spell` each say what their card is."""
    if first := _SIZE_FIRST.fullmatch(line):
        return Split(first[1] + first[3], first[2] + (first[4] or ""))
    if after := _SAID_AFTER_A_MARK.fullmatch(line) or _SIZE_AFTER.fullmatch(line):
        said, *tags = re.split(r"(?= #| [(\[][A-Z0-9]{3,5}[)\]]| [xX×] ?[0-9]+$)", after[2], maxsplit=1)
        return Split("".join([after[1], *tags]), after[2] if "note:" in after[2] else said)
    return Split(line)


def _lines(item: Item, split: Split | None, lines: list[str], known: Callable[[str], bool]) -> Iterator[Line]:
    typed = lines[item.line - 1].strip() if split else ""
    if isinstance(item, Remark):
        if item.note is Note.PASSED_OVER:
            yield LeftOut(item.line, typed or item.text, Why.NO_CARD)
    elif isinstance(item, Unread):
        yield LeftOut(item.line, typed or item.text, Why.UNREAD)
    elif not item.count:
        yield LeftOut(item.line, typed or f"0 {item.name}", Why.NO_CARD)
    else:
        card = _listed(item, split)
        is_spare = item.section is Section.SIDEBOARD and not _looks_like_a_token(card, known)
        if is_spare or item.section is Section.MAYBEBOARD:
            yield LeftOut(item.line, f"{item.count} {item.name}", Why.OUTSIDE)
        else:
            yield card


def _listed(entry: Entry, split: Split | None) -> Listed:
    """A cell of a table, or a name in XML, may hold a description too."""
    name, description, printing = split._replace(rest=entry.name) if split else described(entry.name)
    card = as_token(Listed(entry.line, name, entry.count, description, printing))
    is_token = entry.section is Section.TOKENS or bool(re.fullmatch("[Tt].{3}", printing))
    if card.count > PLAYSET and is_named_like_a_token(card.name) and SIZE.search(description):
        is_token |= "creature" not in description.lower().partition(",")[0]
    return replace(card, description=f"token, {card.description}") if is_token else card


def _looks_like_a_token(card: Listed, known: Callable[[str], bool]) -> bool:
    """Sites that cannot put tokens in a deck have them in its sideboard."""
    is_said = "token" in card.description.lower().partition("note:")[0]
    return is_said or known(f"{card.name} token") or is_named_like_a_token(card.name)
