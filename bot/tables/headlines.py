"""Choosing the few lines of news that a board has room for."""

import logging
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.controls import Headline
from bot.tables.loaded import LoadedTable
from bot.tables.news import in_words, is_event, since
from bot.text import clipped, latest
from games.events import restored_event
from games.facts import Stored

log = logging.getLogger(__name__)

MOST_HEADLINES = 6
MOST_LETTERS = 1400  # for them all, since an older game's line may be a whole story


class Digest(NamedTuple):
    lines: list[str]  # with the players' names
    whole: bool  # What happened? would add nothing


def digest(loaded: LoadedTable, readers: Collection[int] | None = None) -> Digest:
    """What has happened since the readers last acted. They are the people to move, unless named."""
    readers = loaded.readers if readers is None else readers
    stored = since(loaded.table.news, readers)
    lines = [
        clipped(loaded.named(text), MOST_LETTERS) for text in chosen(_headlines(loaded, stored), readers)
    ]
    lines = latest(lines, MOST_LETTERS + 1)
    return Digest(lines, len(lines) >= len(stored) and _says_it_all(lines, loaded.lines(stored)))


def chosen(headlines: Sequence[Headline], readers: Collection[int]) -> list[str]:
    """What was done to the readers, and then the latest of the rest, each in the order that it happened."""
    theirs = [not set(each.done_to).isdisjoint(readers) for each in headlines]
    by_worth = sorted(range(len(headlines)), key=lambda n: (theirs[n], not headlines[n].minor, n))
    return [headlines[n].text for n in sorted(by_worth[-MOST_HEADLINES:], key=lambda n: (not theirs[n], n))]


def _says_it_all(shown: list[str], in_full: list[str]) -> bool:
    return set("\n".join(in_full).splitlines()) <= set("\n".join(shown).splitlines())


def _headlines(loaded: LoadedTable, stored: Sequence[Stored]) -> list[Headline]:
    """The presenter sums up each run of events. Facts, and an older game's words, stay as they are."""
    headlines: list[Headline] = []
    for are_events, run in groupby(stored, is_event):
        alike = list(run)
        try:
            if are_events:
                headlines += loaded.presenter.headlines(loaded.public, [*map(restored_event, alike)])
                continue
        except Exception:  # the game must stay playable
            log.exception("The news of %s could not be summed up", loaded.table.game)
        headlines += (Headline(text) for content in alike if (text := in_words(loaded.presenter, content)))
    return headlines
