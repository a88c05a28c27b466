"""Choosing the few lines of news that a board has room for."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.controls import Headline
from bot.tables.loaded import LoadedTable
from bot.tables.news import in_words, since
from bot.text import clipped
from games import Event
from games.events import restored_event
from games.facts import Stored

MOST_HEADLINES = 6
MOST_LETTERS = 1400  # for them all, since an older game's line may be a whole story


class Digest(NamedTuple):
    lines: list[str]  # with the players' names
    whole: bool  # What happened? would add nothing


def digest(loaded: LoadedTable, readers: Collection[int] | None = None) -> Digest:
    """What has happened since the readers last acted. They are the people to move, unless named."""
    readers = loaded.readers if readers is None else readers
    told = [_restored(content) for content in since(loaded.table.news, readers)]
    headlines: list[Headline] = []
    for are_events, run in groupby(told, lambda each: isinstance(each, Event)):
        alike = list(run)
        if are_events:
            headlines += loaded.presenter.headlines(loaded.public, [e for e in alike if isinstance(e, Event)])
        else:
            headlines += (Headline(text) for each in alike if (text := _in_full(loaded, each)))
    shown = chosen(headlines, readers)
    lines = [loaded.named(text) for text in shown]
    while sum(map(len, lines)) > MOST_LETTERS and len(lines) > 1:
        del lines[0]
    fitted = [clipped(line, MOST_LETTERS) for line in lines]
    complete = len(shown) == len(headlines) == len(told) and fitted == [
        loaded.named(_in_full(loaded, each)) for each in told
    ]
    return Digest(fitted, complete)


def chosen(headlines: Sequence[Headline], readers: Collection[int]) -> list[str]:
    """What was done to the readers, and then the latest of the rest, each in the order that it happened."""
    theirs = [not set(each.done_to).isdisjoint(readers) for each in headlines]
    by_worth = sorted(range(len(headlines)), key=lambda n: (theirs[n], not headlines[n].minor, n))
    return [headlines[n].text for n in sorted(by_worth[-MOST_HEADLINES:], key=lambda n: (not theirs[n], n))]


def _restored(content: Stored) -> Event | Stored:
    """A fact, an older game's words and an event that cannot be read all stay as they are."""
    try:
        return restored_event(content)
    except ValueError:
        return content


def _in_full(loaded: LoadedTable, told: Event | Stored) -> str:
    return loaded.presenter.tell(told) if isinstance(told, Event) else in_words(loaded.presenter, told)
