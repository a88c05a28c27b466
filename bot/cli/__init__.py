"""The `graveyard` command. Each module here is a subcommand, with `configure(parser)` and `main(args)`."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules

from bot.discord.extensions import CogsHidden
from bot.settings import BadSetting
from games import IllegalSetup
from storage import DatabaseError


class Failure(Exception):
    """Ends a subcommand with one plain sentence and exit status 2."""


def main(arguments: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # or a short command spends a fifth of its time in the last collection
    parser = argparse.ArgumentParser(prog="graveyard", description="Zombie game nights on Discord.")
    parser.add_argument("--version", action="version", version=version("graveyard-shift"))
    subcommands = parser.add_subparsers(metavar="COMMAND", required=True)
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        subparser = subcommands.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.configure(subparser)
        subparser.set_defaults(main=module.main)
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack the letters of a name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = args.main(args)
        sys.stdout.flush()
    except (Failure, BadSetting, CogsHidden, DatabaseError, IllegalSetup) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `| head` has read enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
