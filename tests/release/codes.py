"""The codes of events and facts, with their values. `python -m tests.release.codes` adds to them."""

import json
from dataclasses import MISSING, fields
from importlib import import_module
from pathlib import Path

from bot.discord.extensions import cog_names
from games.events import KINDS
from games.facts import MESSAGES
from tests.support.prose import PACKAGES, sources

RECORD = Path(__file__).with_name("codes.json")


def in_use():
    """Each code's kind and names. A question mark follows a field that has a default."""
    found = {
        f"event {code}": [
            "event",
            *(each.name + ("" if each.default is MISSING else "?") for each in fields(kind)[1:]),
        ]
        for code, kind in KINDS.items()
        if kind.__module__.startswith("games.") and not code.startswith("example.")
    }
    for name in cog_names():
        import_module(name)
    ours = "".join(path.read_text(encoding="utf-8") for path in sources(*PACKAGES))
    found |= {
        f"fact {code}": ["fact", *sorted(message.places)]
        for code, message in MESSAGES.items()
        if f'"{code}"' in ours and not code.startswith("example.")  # and not a test's or a docstring's
    }
    return {code: " ".join(names) for code, names in found.items()}


def still_reads(was, now):
    """An event must take all that was stored, and need no more. A fact's sentence may need no more."""
    if now is None:
        return False
    old, new = ({name.rstrip("?") for name in names.split()} for names in (was, now))
    needed = {name for name in now.split() if not name.endswith("?")}
    return needed <= old and (was.startswith("fact") or old <= new)


if __name__ == "__main__":
    recorded = json.loads(RECORD.read_text(encoding="utf-8")) if RECORD.exists() else {}
    RECORD.write_text(json.dumps(in_use() | recorded, indent=1, sort_keys=True) + "\n", encoding="utf-8")
