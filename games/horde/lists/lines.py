"""A Horde's list as text, XML or a table: the usual reading, with tokens and what is said of each card."""

# untranslated: its words are looked for in lists, or are stored in descriptions

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from games.horde.banlist import words
from games.horde.custom import types_in
from games.horde.decklist import checked, read_structured
from games.horde.decklist.habits import PLAYSET
from games.horde.decklist.names import LONGEST_LINE, heading
from games.horde.decklist.records import Entry, Item, Note, Remark, Section, Unread
from games.horde.decklist.tabular import Header, cells, find_header
from games.horde.decklist.typed import read_lines
from games.horde.description import KINDS, NOTE, SIZE, TYPES
from games.horde.lists.records import LeftOut, Line, Listed, Why

_SIZE = r"(?<![\w/+-])[0-9]{1,2}/[0-9]{1,2}(?![\w/])"
_KIND = rf"(?:legendary )?(?:{'|'.join(KINDS)})\b"
_COLOUR = r"(?:white|blue|black|red|green|colou?rless|and)"
_COUNT = r"(\W{0,4}(?:[0-9]{1,4} ?[x×]? +(?:[-–] +)?)?)"
_BEFORE_A_TOKEN = re.compile(rf"{_COUNT}((?:(?:{_SIZE}|{_COLOUR}) +)+)", re.IGNORECASE)
_BEFORE_A_CARD = re.compile(rf"{_COUNT}({_SIZE} +(?:{_COLOUR} +)*)")  # but for the Black of Black Knight
_AFTER_A_MARK = re.compile(rf"(?::| [-–—|]) +(?={_KIND}|{_SIZE})", re.IGNORECASE)
_AT_A_SIZE = re.compile(rf"[ ,] ?[(\[]?(?={_SIZE})")
_TAGS = re.compile(r" #| [(\[][A-Z0-9]{3,5}[)\]]| [xX×] ?[0-9]+$")
_KIND_IN_BRACKETS = re.compile(rf"[(\[]({_KIND})(\{{nodeck\}})?(?:\{{\w+\}})*[)\]]", re.IGNORECASE)
_PRINTING = re.compile(r"[(\[]([A-Za-z0-9]{3,5})[)\]]")
_TOKEN_WORD = re.compile(r"(?: creature)? tokens?$", re.IGNORECASE)
_COLUMNS = ("type", "types", "typeline", "color", "colors", "colour", "colours", "keywords")  # of a table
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
    lines = text.split("\n")
    if (items := read_structured(text)) is None:
        return _typed(lines, known)
    header = None if text.lstrip().startswith("<") else find_header(lines)
    found: list[Line] = []
    for item in checked([*map(_rescued, items)]):
        split = described(item.name) if isinstance(item, Entry) else Split("")
        if header and isinstance(item, Entry):
            split = split._replace(
                description=f"{split.description}, {_in_columns(lines[item.line - 1], header)}"
            )
        found += _lines(replace(item, name=split.rest) if isinstance(item, Entry) else item, split, "", known)
    return found


def _typed(lines: list[str], known: Callable[[str], bool]) -> list[Line]:
    splits, found, among_extras = list[Split](), list[Line](), False
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("## "):
            among_extras = bool(_APP_EXTRAS.fullmatch(line))
        splits.append(Split("") if among_extras or line.strip() == _APP_DECK else _split(line))
        if among_extras and line.strip():
            found.append(LeftOut(number, _split(line).rest.strip(), Why.OUTSIDE))
    items = checked([*map(_rescued, read_lines([split.rest for split in splits], known))])
    for item in _with_tokens_ended(sorted(items, key=lambda item: item.line), lines):
        found += _lines(item, splits[item.line - 1], lines[item.line - 1].strip(), known)
    return sorted([*found, *_empty_headings(splits, items)], key=lambda line: line.line)


def _rescued(item: Item) -> Item:
    """The ban list is not in question, so a name that is like a banned card's, or is not English, will do."""
    return item.card or item if isinstance(item, Unread) else item


def _with_tokens_ended(items: list[Item], lines: list[str]) -> Iterator[Item]:
    """A blank line after some tokens ends their section."""
    last, ended = 0, False
    for item in items:
        if isinstance(item, Entry) and item.section is Section.TOKENS:
            between = [line.strip() for line in lines[last : item.line - 1]] if last else []
            ended = not any(map(heading, between)) and (ended or "" in between)
            last = item.line
            yield replace(item, section=Section.MAIN) if ended else item
        else:
            yield item


def _empty_headings(splits: list[Split], items: list[Item]) -> Iterator[LeftOut]:
    """`20 Tokens` is a heading only if a card follows it."""
    read, cards = {item.line for item in items}, {item.line for item in items if isinstance(item, Entry)}
    filled = [(number, split.rest.strip()) for number, split in enumerate(splits, 1) if split.rest.strip()]
    for (number, text), (following, _) in pairwise([*filled, (0, "")]):
        if text[0].isdecimal() and number not in read and following not in cards:
            yield LeftOut(number, text, Why.UNREAD)


def _in_columns(line: str, header: Header) -> str:
    row = cells(line, header)
    size = "/".join(header.cell(row, [name]) for name in ("power", "toughness"))
    return ", ".join([size if SIZE.fullmatch(size) else "", *(header.cell(row, [name]) for name in _COLUMNS)])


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
    if first := (_BEFORE_A_TOKEN if "token" in line.lower() else _BEFORE_A_CARD).match(line):
        name, *more = re.split("(?= with |, )", line[first.end() :], maxsplit=1)
        return Split(first[1] + name, "".join([first[2], *more]))
    after = _AFTER_A_MARK.search(line) or _AT_A_SIZE.search(line)
    if not after or not any(map(str.isalpha, line[: after.start()])):
        return Split(line)
    said = line[after.end() :]
    tags = None if NOTE in said else _TAGS.search(said)
    end = tags.start() if tags else len(said)
    return Split(line[: after.start()] + said[end:], said[:end])


def _lines(item: Item, split: Split, typed: str, known: Callable[[str], bool]) -> Iterator[Line]:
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


def _listed(entry: Entry, split: Split) -> Listed:
    """Where the line does not say what kind of card it is, other signs may show a token."""
    card = as_token(Listed(entry.line, entry.name, entry.count, split.description, split.printing))
    if re.search(rf"\b{_KIND}", card.description.partition(",")[0], re.IGNORECASE):
        return card
    from_a_token_set = re.fullmatch("[Tt].{3}", card.printing) and types_in(card.name)
    is_token = (
        entry.section is Section.TOKENS
        or from_a_token_set
        or (_is_many_of_a_type(card) and SIZE.search(card.description))
    )
    return replace(card, description=f"token, {card.description}") if is_token else card


def _looks_like_a_token(card: Listed, known: Callable[[str], bool]) -> bool:
    """Sites that cannot put tokens in a deck have them in its sideboard."""
    is_said = "token" in card.description.lower().partition(NOTE)[0]
    return is_said or known(f"{card.name} token") or _is_many_of_a_type(card)


def _is_many_of_a_type(card: Listed) -> bool:
    return card.count > PLAYSET and is_named_like_a_token(card.name)
