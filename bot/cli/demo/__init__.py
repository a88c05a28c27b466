"""Play in a browser, with no Discord account: the real bot against a simulated Discord."""

import argparse
import asyncio
from importlib.util import find_spec

from bot.cli import Failure
from games.i18n import LANGUAGES

_EXTRA = ("simcord", "linkify_it", "markdown_it", "regex")  # the modules of pyproject.toml's `demo`
_LANGUAGES = ", ".join(LANGUAGES).replace("_", "-")


def configure(parser: argparse._ActionsContainer) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--dm", action="store_true", help="play in a DM with the bot, not in a server")
    where.add_argument(
        "--night", action="store_true", help="live through a short night with simulated guests"
    )
    parser.add_argument("--language", type=_language, help=f"one of {_LANGUAGES} (default: en)")
    parser.add_argument("--port", type=_port, help="the loopback port (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="print the address, but do not open it")


def main(args: argparse.Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise Failure('The demo needs SimCord: in the project\'s folder, run `pip install ".[demo]"`.')
    from bot.cli.demo.server import serve  # noqa: PLC0415 - SimCord is an extra

    try:
        asyncio.run(
            serve(
                dm=args.dm,
                night=args.night,
                port=args.port,
                open_browser=not args.no_browser,
                language=args.language,
            )
        )
    except OSError as error:
        raise Failure(f"The demo could not start: {error.strerror}.") from None
    return 0


def _language(text: str) -> str:
    by_code = {name.lower(): name for name in LANGUAGES}
    if (name := by_code.get(text.lower().replace("-", "_"))) is None:
        raise argparse.ArgumentTypeError(f"the languages are {_LANGUAGES}")
    return name


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)
