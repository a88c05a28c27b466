"""Telling that a list is not in English, by its headings and its basic lands."""

import tomllib
from importlib.resources import files

from games.horde.banlist import fold, words
from games.horde.decklist.records import Section

_WORDS = tomllib.loads(files("games.horde.decklist").joinpath("languages.toml").read_text(encoding="utf-8"))
_HEADINGS = {fold(word): Section.MAIN for word in _WORDS["deck_headings"]}
_HEADINGS |= {fold(word): Section.SIDEBOARD for word in _WORDS["sideboard_headings"]}
_FOREIGN_LANDS = {fold(name) + plural for name in _WORDS["basic_lands"] for plural in ("", "s")}
_ENGLISH_LANDS = {
    snow + name + plural
    for snow in ("", "snowcovered")
    for name in ("plains", "island", "swamp", "mountain", "forest", "wastes")
    for plural in ("", "s")
}


def foreign_heading(text: str) -> Section | None:
    return _HEADINGS.get(_without_counts(text))


def is_foreign_land(text: str) -> bool:
    return _without_counts(text) in _FOREIGN_LANDS


def is_basic_land(name: str) -> bool:
    return fold(name) in _ENGLISH_LANDS or is_foreign_land(name)


def _without_counts(text: str) -> str:
    return "".join(word for word in words(text) if word.strip("0123456789x"))
