"""SimCord refuses a press on any page that has been redrawn since. Among guests, that is most presses."""

from collections.abc import Mapping
from typing import Any

import simcord
from simcord.components import walk_components
from simcord.preview import Preview

KEPT = 20  # redraws
ON_A_MESSAGE = ("click", "select")
ON_NONE = ("modal_submit", "run_command", "autocomplete_command")


class Pages:
    """What controls the open pages have shown. SimCord has no public way to any of this."""

    def __init__(self, env: simcord.Env, preview: Preview, channel_id: int) -> None:
        self._env, self._preview, self._channel_id = env, preview, channel_id
        self._shown: dict[tuple[str | None, str], dict[str, list[object]]] = {}  # by page and revision

    def note(self) -> None:
        """Call it after anything that may have redrawn a page."""
        for page in self._preview._pages.values():
            if (page.id, str(page.revision)) not in self._shown:
                self._shown[page.id, str(page.revision)] = self._controls()
        self._shown = dict(list(self._shown.items())[-KEPT:])

    def caught_up(self, page_id: str | None, request: Any) -> Any:
        """A press names its control by position, so it is let through only if none has changed."""
        if not isinstance(request, Mapping) or request.get("kind") not in (*ON_A_MESSAGE, *ON_NONE):
            return request
        if request["kind"] in ON_A_MESSAGE:
            message = str(request.get("target_id"))
            shown = self._shown.get((page_id, str(request.get("published_revision"))), {})
            if message not in shown or shown[message] != self._controls().get(message):
                return request
        return {**request, "published_revision": self._preview._get_page(page_id).revision}

    def _controls(self) -> dict[str, list[object]]:
        return {
            str(message.id): [
                (part.get("id"), part["custom_id"])
                for part in walk_components(message.components)
                if "custom_id" in part
            ]
            for message in self._env.backend.messages.get(self._channel_id, {}).values()
            if message.components
        }
