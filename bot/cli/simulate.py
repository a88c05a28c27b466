"""Play a game many times between computer levels or random play, and print win rates and lengths."""

import argparse
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import cast

from tqdm import tqdm

from bot.cli import Failure
from games import GAMES, LEVELS
from games.simulation import MOST_MOVES, Played, Player, simulate

PLAYERS = (*LEVELS, "random")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--players",
        nargs="+",
        default=["normal"],
        metavar="LEVEL",
        help=f"{', '.join(PLAYERS)}: one for each seat, or one for all (default: normal)",
    )
    parser.add_argument(
        "--seats", type=int, help="default: as many as --players names, or the fewest allowed"
    )
    parser.add_argument("--games", type=_positive, default=100, help="default: 100")
    parser.add_argument("--seed", default="0", help="game n is seeded with SEED/n (default: 0)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument("--jobs", type=_positive, default=1, help="processes to use (default: 1)")


def main(args: argparse.Namespace) -> int:
    game, players, options = GAMES[args.game], _players(args), dict(map(_option, args.option))
    game.new(len(players), "", options)
    seeds = [f"{args.seed}/{number}" for number in range(args.games)]
    one_game = partial(_play, args.game, players, options)
    with ProcessPoolExecutor(args.jobs) as pool:
        results = pool.map(one_game, seeds) if args.jobs > 1 else map(one_game, seeds)
        played = list(tqdm(results, total=args.games, unit="game", leave=False, disable=None))
    print(f"{args.game}: {args.games} games, seed {args.seed}", *args.option, sep=", ")
    print(*_report(players, played), sep="\n")
    return 0


def _play(name: str, players: Sequence[Player], options: dict[str, object], seed: str) -> Played:
    return simulate(GAMES[name], players, seed, options)


def margin(count: int, games: int) -> float:
    """At 95%, by Agresti and Coull's rule, which leaves some doubt even if every game went one way.

    >>> f"{margin(250, 500):.1%}, {margin(0, 500):.1%}"
    '4.4%, 0.5%'
    """
    eased = (count + 2) / (games + 4)
    return 1.96 * math.sqrt(eased * (1 - eased) / (games + 4))


def _report(players: Sequence[Player], played: Sequence[Played]) -> Iterator[str]:
    outcomes = [game.outcome for game in played if game.outcome]

    def rate(label: str, count: int) -> str:
        return f"  {count / len(played):6.1%} ±{margin(count, len(played)):5.1%}  {label}"

    yield "Results, with 95% margins"
    for seat, player in enumerate(players):
        yield rate(f"seat {seat} ({player}) wins", sum(seat in outcome.winners for outcome in outcomes))
    rest = {
        "the zombies win": sum(not outcome.winners and not outcome.drawn for outcome in outcomes),
        "drawn": sum(outcome.drawn for outcome in outcomes),
        f"unfinished after {MOST_MOVES} moves": len(played) - len(outcomes),
    }
    yield from (rate(label, count) for label, count in rest.items() if count)
    yield "Commonest endings"
    yield from (rate(*ending) for ending in Counter(outcome.reason for outcome in outcomes).most_common(6))
    yield "Length"
    turns = [game.turns for game in played if game.turns is not None]
    for unit, lengths in (("turns", turns), ("moves", [game.moves for game in played])):
        if lengths:
            yield f"  median {statistics.median(lengths):g} {unit}, from {min(lengths)} to {max(lengths)}"


def _players(args: argparse.Namespace) -> list[Player]:
    named = " ".join(args.players).replace(",", " ").lower().split()
    if unknown := [name for name in named if name not in PLAYERS]:
        raise Failure(f"There is no player called {unknown[0]}: choose from {', '.join(PLAYERS)}.")
    if len(named) == 1:
        named *= GAMES[args.game].seats[0] if args.seats is None else min(args.seats, 100)
    elif args.seats not in (None, len(named)):
        raise Failure(f"--players names {len(named)} seats, but --seats says {args.seats}.")
    return cast("list[Player]", named)


def _option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise Failure(f"Write an option as NAME=VALUE, not {text}.")
    items = [item.strip() for item in value.split(",") if item.strip()]
    return name.lower().replace("-", "_"), items if "," in value else value


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)
