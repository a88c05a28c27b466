"""Finding the cogs."""

# untranslated: its messages are for the operator

from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

OURS = Path(__file__).resolve().parents[2] / "cogs"


class CogsHidden(Exception):
    """The message is one sentence for the operator."""


def cog_names() -> list[str]:
    """Everything in `cogs` is an extension. Many bots have a folder of that name, and it may hide ours."""
    package = find_spec("cogs")
    folders = [Path(folder).resolve() for folder in (package and package.submodule_search_locations) or []]
    if OURS not in folders:
        found = next(iter(folders), package and package.origin)
        raise CogsHidden(
            f"Python finds {found or 'nothing'} in place of Graveyard Shift's commands in {OURS}: "
            "rename yours, or start the bot from another folder."
        )
    return [f"cogs.{module.name}" for module in iter_modules([str(OURS)])]
