"""A Horde's list as JSON: a `deckList` of cards, each with a name and perhaps more."""

import json
import re
from collections.abc import Mapping
from typing import Any

from games.horde import refusals
from games.horde.cards import COLOURS
from games.horde.decklist.names import count_of
from games.horde.decklist.records import MOST_LINES, Unreadable
from games.horde.description import NOTE
from games.horde.lists.lines import as_token
from games.horde.lists.records import LeftOut, Line, Listed, Why
from games.text import clipped

_LONGEST_VALUE = 400


def unwrapped(text: str) -> str:
    """Without a code fence from a chat, or comments above it. Its lines keep their numbers."""
    return re.sub(r"(?m)^[ \t]*(?:```\w*|//.*)$", "", text)


def read_json(text: str) -> list[Line]:
    """Raises Unreadable."""
    try:
        whole = json.loads(text, parse_int=str, parse_float=lambda number: number.removesuffix(".0"))
    except json.JSONDecodeError as error:
        raise Unreadable(refusals.BROKEN_JSON(line=error.lineno)) from None
    except RecursionError:
        raise Unreadable(refusals.NO_JSON_LIST()) from None
    cards = _first(_fields(whole), "decklist", "cards", "deck") if isinstance(whole, dict) else whole
    tokens = _fields(whole).get("tokens") if isinstance(whole, dict) else None
    cards, tokens = (each if isinstance(each, list) else [] for each in (cards, tokens))
    if len(cards) + len(tokens) > MOST_LINES:
        raise Unreadable(refusals.FILE_TOO_LONG(most=MOST_LINES))
    lines = [_line(place, card, is_token=place > len(cards)) for place, card in enumerate(cards + tokens, 1)]
    if not any(isinstance(line, Listed) for line in lines):
        raise Unreadable(refusals.NO_JSON_LIST())
    return lines


def _line(place: int, card: object, *, is_token: bool) -> Line:
    fields = _fields(card) if isinstance(card, dict) else {"name": card}
    if isinstance(inner := fields.get("card"), dict):
        fields |= _fields(inner)
    if is_token:
        fields["token"] = True
    name, given = (
        _text(fields.get("name")),
        _text(_first(fields, "count", "qty", "quantity", "amount", "copies")),
    )
    count = count_of(given) if given else 1
    if not name or count is None:
        return LeftOut(place, f"{given} {name}".strip() or "{…}", Why.UNREAD)
    if not count:
        return LeftOut(place, f"0 {name}", Why.NO_CARD)
    return as_token(Listed(place, name, count, _description(fields), _text(fields.get("set"))[:5]))


def _description(fields: Mapping[str, Any]) -> str:
    """A size such as */* is left out, so the table is asked. Rules text in sentences becomes the note."""
    size = [_text(fields.get(name)) for name in ("power", "toughness")]
    colours = _text(_first(fields, "colors", "colours")).replace(",", " ").split()
    parts = [
        "token" if fields.get("token") is True or fields.get("layout") == "token" else "",
        "/".join(size) if all(map(str.isdecimal, size)) else "",
        " ".join(COLOURS.get(each, each) for each in colours),
        *(_text(fields.get(name)) for name in ("types", "type", "type_line", "subtypes", "keywords")),
    ]
    rules = _text(_first(fields, "text", "oracle_text"))
    is_keywords = "." not in rules
    return ", ".join([*parts, rules if is_keywords else NOTE + rules])


def _fields(card: Mapping[str, Any]) -> dict[str, Any]:
    return {name.lower(): value for name, value in card.items()}


def _first(fields: Mapping[str, Any], *names: str) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _text(value: object) -> str:
    """Numbers are read as text. Anything that is neither that nor a list of it counts as nothing."""
    parts = value if isinstance(value, list) else [value]
    joined = ", ".join(
        part.replace(".\n", ". ").replace("\n", ", ") for part in parts if isinstance(part, str)
    )
    return clipped(joined.strip(), _LONGEST_VALUE)
