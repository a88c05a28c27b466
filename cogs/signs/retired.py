"""Names of an earlier release that have no successor of the same shape. Nothing of ours imports this."""

from bot import controls
from bot.controls import Button
from cogs.signs import wording
from cogs.signs.screens.steps import BULLET_ORDERS, TILE_ORDERS
from games import Event
from games.signs.events import Story
from games.signs.retired import Deed

BACK = Button("Back", controls.step())  # untranslated
CARDS_BUTTON = Button("My cards", controls.look("hand"))  # untranslated
ORDERS = {**BULLET_ORDERS, "auto": TILE_ORDERS[False], "choose": TILE_ORDERS[True]}


def story(told: Story) -> str:
    """As `wording.story`, for a story that may be made of the old records."""
    return wording.story(Story(tuple(map(_event, told.events)), told.summary))


def _event(record: Event | Deed) -> Event:
    return record.event() if isinstance(record, Deed) else record
