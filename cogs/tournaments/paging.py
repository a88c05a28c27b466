"""Lists that are too long for one message."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar

from discord import ui

from bot.discord.post import button
from games.i18n import trc

T = TypeVar("T")


def page_of(things: Sequence[T], page: int, size: int, address: str) -> tuple[list[T], list[ui.Button[Any]]]:
    """One page, counted from 0, and the buttons that turn it."""
    pages = max(1, math.ceil(len(things) / size))
    page = min(page, pages - 1)
    return list(things[page * size : (page + 1) * size]), buttons(page, pages, address)


def buttons(page: int, pages: int, address: str) -> list[ui.Button[Any]]:
    """Their ids are the address, a colon and a page."""
    if pages == 1:
        return []
    return [
        button(trc("page", "Previous"), f"{address}:{page - 1}", enabled=page > 0),
        button(trc("page", "Next"), f"{address}:{page + 1}", enabled=page + 1 < pages),
    ]
