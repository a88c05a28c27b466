"""The lines of a table's news and log: stored as events and facts, and worded when they are shown.

A table's news also holds bookmarks, which say where each person last acted.
"""

import logging
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from bot.presenter import Presenter
from bot.refusal import Refusal
from games import Event
from games.events import restored_event, stored_event
from games.facts import Stored, worded
from games.i18n import tr
from storage.moves import Line

log = logging.getLogger(__name__)

MOST_KEPT = 240  # lines; a round of twelve people's turns has about half as many

News = tuple[Stored, ...]


def lines_of(presenter: Presenter[Any], events: Iterable[Event]) -> tuple[Line, ...]:
    """For the log. An event that was declared with no code can only be kept in words."""
    lines = []
    for event in events:
        try:
            lines.append(Line(stored_event(event), event.seen_by))
        except ValueError:
            lines.append(Line(presenter.tell(event), event.seen_by))
    return tuple(lines)


def news_of(presenter: Presenter[Any], events: Iterable[Event]) -> tuple[Stored, ...]:
    """For the board: the events that everybody may see, and that have something to say."""
    told = (
        event
        for event in events
        if event.seen_by is None and presenter.is_news(event) and presenter.tell(event)
    )
    return tuple(line.content for line in lines_of(presenter, told))


def is_event(content: Stored) -> bool:
    return not isinstance(content, str) and "event" in content


def in_words(presenter: Presenter[Any], content: Stored) -> str:
    """A stored line, or "" if it has nothing to say. Older games' lines are words already."""
    if not is_event(content):
        return worded(content)
    try:
        return presenter.tell(restored_event(content))
    except Refusal:
        raise
    except Exception as error:  # noqa: BLE001 - one line must not spoil the whole log
        log.warning("An event of %s cannot be worded: %r", presenter.name, error)
        return tr("(Something happened here that I can no longer read.)")


def bookmark(seats: Iterable[int]) -> Stored:
    return {"acted": sorted(seats)}


def anybody_acted(news: News) -> bool:
    return any(_marked(content) is not None for content in news)


def since(news: News, seats: Collection[int]) -> list[Stored]:
    """From the last move of whichever of the seats has waited longest. With none, from anybody's last."""
    return [content for content in news[_start(news, seats) :] if _marked(content) is None]


def unread(news: News, people: Collection[int]) -> News:
    """Without what comes before everybody's last move."""
    return news[_start(news, people) :][-MOST_KEPT:]


def _start(news: News, seats: Collection[int]) -> int:
    sought = set(seats)
    for place in reversed(range(len(news))):
        if (marked := _marked(news[place])) is not None:
            sought.difference_update(marked)
            if not sought:
                return place
    return 0


def _marked(content: Stored) -> Sequence[int] | None:
    return None if isinstance(content, str) else content.get("acted")
