"""The party games: whether a fixed rule beats thoughtful play, how a latecomer fares, and how long they last."""

import argparse
import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from typing import Any, NamedTuple, get_args

from games import GAMES, State
from games.drop_in import BACK, JOIN, Presence
from games.game import CLOCK, LEVELS, AnyGame, Level
from games.madness import limbs, sums
from games.madness.onemore import BANK, ROLL
from games.party.brains import Vault
from games.party.getaway import HIGHER, LOWER, SAME, Chase, chance
from games.party.limbs import Sprint
from games.party.onemore import Dig
from games.party.options import FEWEST_PLAYERS, VotedGame
from games.records import View

GETAWAY, ONEMORE, LIMBS, BRAINS, CROWD = (
    GAMES[f"party_{name}"] for name in ("getaway", "onemore", "limbs", "brains", "crowd")
)
ROOMS = {3: 3.0, 12: 1.5, 30: 1.0}  # times --games, as a small room is quicker to play

# Simulated people: median seconds, and the spread of their logarithms.
CHOICE, SUM, GUESS = 6, 25, 12
BETWEEN_PEOPLE, BETWEEN_MOVES = 0.35, 0.5
SLIPS = 0.15  # how often a first sum is wrong
BLIND_GUESSES = ("YBR", "BRY", "RYB", "YYB")

Rule = Callable[[Any, Random], str]  # a choice, from the position that all can see
Late = Callable[[Any], bool]  # whether it is time for the latecomer


def always(call: str) -> Rule:
    return lambda chase, rng: call if chance(call, chase.beat) else likeliest(chase, rng)


def likeliest(chase: Chase, _rng: Random) -> str:
    return HIGHER if chase.beat <= 7 else LOWER


def unlikely(chase: Chase, _rng: Random) -> str:
    call = LOWER if chase.beat <= 7 else HIGHER
    return call if chance(call, chase.beat) else SAME


def bank_at(brains: int) -> Rule:
    return lambda dig, _rng: BANK if dig.held >= brains else ROLL


RULES: dict[str, dict[str, Rule]] = {
    GETAWAY.name: {
        **{f"always {call}": always(call) for call in (HIGHER, LOWER, SAME)},
        "always likeliest": likeliest,
        "always unlikely": unlikely,
        "random": lambda chase, rng: rng.choice(chase.choices(0)),
    },
    ONEMORE.name: {
        **{f"bank at {brains}": bank_at(brains) for brains in (5, 10, 15, 20, 25, 30, 40)},
        "always bank": bank_at(0),
        "never bank": lambda _dig, _rng: ROLL,
    },
}
LATECOMERS: list[tuple[AnyGame, str, Late]] = [
    (GETAWAY, "round 4", lambda chase: chase.rounds == 3),
    (ONEMORE, "dig 3", lambda dig: dig.number == 3),
    (LIMBS, "dial 2", lambda sprint: sprint.rounds == 1),
    (LIMBS, "dial 3", lambda sprint: sprint.rounds == 2),
    (BRAINS, "code 2", lambda vault: vault.rounds == 1),
]


class Result(NamedTuple):
    """How one seat did in one game."""

    way: str  # a level, or a fixed rule
    victims: int
    win: float  # shared among those who tie
    place: int


def results(state: State[Any], ways: Sequence[str]) -> list[Result]:
    assert state.outcome  # noqa: S101 - the game was played out
    places, winners, found = state.position.places(), state.outcome.winners, []
    for seat, way in enumerate(ways):
        place, victims = places.get(seat, len(ways)), len(state.outcome.victims[seat])
        found.append(Result(way, victims, 1 / len(winners) if seat in winners else 0, place))
    return found


def play_untimed(game: AnyGame, ways: Sequence[str], seed: str, late: Late | None = None) -> list[Result]:
    """Get away! or One More Brain. With `late`, the last seat is the latecomer's."""
    state, rng = game.new(len(ways) - 1 if late else len(ways), seed), Random(f"players {seed}")
    rules = RULES[game.name]
    while not state.outcome:
        if late and state.seats < len(ways) and late(state.position):
            state, _ = game.play(state, state.seats, JOIN)
        view, picks = game.view(state, None), []  # as a round opens, every seat sees the same
        for seat in game.to_move(state):
            if (way := ways[seat]) in LEVELS:
                move = game.choose(replace(view, seat=seat), game.legal(view.position, seat), way, rng)
            else:
                move = rules[way](view.position, rng)
            picks.append(state.position.pick(seat, move))
        # Handing in a round's choices together is quicker than a move for each, and settles it the same way.
        state, _ = game.play(
            replace(state, position=replace(state.position, picks=tuple(picks))), CLOCK, "time"
        )
    return results(state, ways)


@dataclass(frozen=True)
class Person:
    pace: float  # times the median
    level: Level
    blind: bool = False  # always passes, makes the same guesses, or votes for the first move

    @classmethod
    def drawn(cls, rng: Random) -> "Person":
        return cls(rng.lognormvariate(0, BETWEEN_PEOPLE), rng.choice(LEVELS))

    def plan(self, game: AnyGame, view: View[Any], seat: int, now: float, rng: Random) -> tuple[float, str]:
        """When in the round they next move, and how."""
        position, slowness = view.position, self.pace * rng.lognormvariate(0, BETWEEN_MOVES)
        moves, tries = game.legal(position, seat), len(position.picks_of(seat))
        if isinstance(position, Sprint) and not position.resting and not self.blind:
            at = now + slowness * (CHOICE if tries else SUM)
            if at >= position.seconds:
                return max(now, position.seconds - 1), limbs.PASS
            return at, str(limbs.Answer(_sum(position.numbers, slips=not tries and rng.random() < SLIPS)))
        if isinstance(position, Vault) and not position.resting:
            guess = BLIND_GUESSES[tries] if self.blind else game.choose(view, moves, self.level, rng)
            return now + slowness * GUESS, guess
        level = self.level if isinstance(position, Chase | Dig) else "normal"
        return now + slowness * CHOICE, moves[0] if self.blind else game.choose(view, moves, level, rng)


def _sum(numbers: tuple[int, ...], *, slips: bool) -> str:
    return "+".join(map(str, numbers[1:])) if slips else sums.solve(numbers)[0] or ""


def play_timed(
    game: AnyGame,
    people: Sequence[Person],
    seed: str,
    late: Late | None = None,
    options: Mapping[str, object] | None = None,
) -> tuple[State[Any], float]:
    """A game between people, and its seconds. Whoever is put on a break comes straight back."""
    state = game.new(len(people) - 1 if late else len(people), seed, options)
    rng, seconds = Random(f"players {seed}"), 0.0
    while clock := game.clock(state):
        if late and state.seats < len(people) and late(state.position):
            state, _ = game.play(state, state.seats, JOIN)
        for seat in state.position.seats(Presence.BREAK):
            state, _ = game.play(state, seat, BACK)
        now, plans = 0.0, {}
        while game.clock(state) == clock:
            for seat in game.to_move(state):
                if seat not in plans:
                    plans[seat] = people[seat].plan(game, game.view(state, seat), seat, now, rng)
            seat = min(plans, key=plans.__getitem__)
            now, move = plans.pop(seat)
            if now >= clock.seconds:
                now, seat, move = clock.seconds, CLOCK, clock.move
            state, _ = game.play(state, seat, move)
        seconds += now
    return state, seconds


def crowd_of(room: int, seed: str) -> list[Person]:
    rng = Random(f"people {seed}")
    return [Person.drawn(rng) for _ in range(room)]


def seeds(room: int, games: float) -> Iterator[str]:
    return (f"{room}/{number}" for number in range(max(2, round(games * ROOMS[room]))))


def mean_of(game: Sequence[Result], way: str, field: str) -> float:
    return statistics.fmean(getattr(result, field) for result in game if result.way == way)


def lead(
    games: Iterable[Sequence[Result]], way: str, other: str, field: str = "victims"
) -> tuple[float, float]:
    """How much better one way did than another in the same games, and the 95% margin of that."""
    gaps = [mean_of(game, way, field) - mean_of(game, other, field) for game in games]
    return statistics.fmean(gaps), 1.96 * statistics.stdev(gaps) / sqrt(len(gaps))


def versus(games: Sequence[Sequence[Result]], way: str, other: str) -> str:
    """Each way's victims and wins for a seat, and the first's lead. It is bold if clearly behind."""
    games = [game for game in games if {way, other} <= {result.way for result in game}]
    if len(games) < 2:
        return "too few games"
    first, second = (
        f"{statistics.fmean(mean_of(game, each, 'victims') for game in games):.2f}"
        f" ({statistics.fmean(mean_of(game, each, 'win') for game in games):.0%})"
        for each in (way, other)
    )
    gap, margin = lead(games, way, other)
    bold = "**" if gap + margin < 0 else ""
    return f"{first} v {second}: {bold}{gap:+.2f} ± {margin:.2f}{bold}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, note: str, *columns: str) -> None:
    print(f"\n## {title}\n\n{note}\n")
    row(*columns)
    row(*["---"] * len(columns))


def mixed(game: AnyGame, room: int, seed: str) -> list[str]:
    return ["hard"] * (room // 3) + Random(seed).choices(list(RULES[game.name]), k=room - room // 3)


def fixed_rules(game: AnyGame, games: int) -> None:
    table(
        f"`{game.name}`: hard against fixed rules",
        "In a mixed room, a third are hard and the rest each draw a rule.",
        *("Room", "Rule", "One follows it, the rest hard", "Mixed room", "One hard, the rest follow it"),
    )  # fmt: skip
    for room in ROOMS:
        medley = [play_untimed(game, mixed(game, room, seed), seed) for seed in seeds(room, 3 * games)]
        for rule in RULES[game.name]:
            alone = [play_untimed(game, [rule] + ["hard"] * (room - 1), seed) for seed in seeds(room, games)]
            herd = [play_untimed(game, ["hard"] + [rule] * (room - 1), seed) for seed in seeds(room, games)]
            cells = (versus(played, "hard", rule) for played in (alone, medley, herd))
            row(room, rule, *cells)


def levels(games: int) -> None:
    table("Levels", "A third of the room plays at each.", "Game", "Room", "Hard v normal", "Normal v easy")
    for game in (GETAWAY, ONEMORE):
        for room in ROOMS:
            played = [play_untimed(game, LEVELS * (room // 3), seed) for seed in seeds(room, games)]
            row(f"`{game.name}`", room, versus(played, "hard", "normal"), versus(played, "normal", "easy"))


def blind_ways(games: int) -> None:
    table("Blind ways in the races", "One seat among people.", "Game", "Blind way", "Room", "People v it")
    for game, way in ((LIMBS, "always pass"), (BRAINS, f"always {', '.join(BLIND_GUESSES)}")):
        for room in ROOMS:
            played = []
            for seed in seeds(room, games / 3):
                first, *rest = crowd_of(room, seed)
                state, _ = play_timed(game, [replace(first, blind=True), *rest], seed)
                played.append(results(state, ["blind"] + ["person"] * len(rest)))
            row(f"`{game.name}`", way, room, versus(played, "person", "blind"))
    table(
        "Mob rule: a team that always votes for the first move",
        "Its wins against people, who vote as `normal` would. It takes each side in turn.",
        "Minigame",
        *(f"Room of {room}" for room in ROOMS),
    )
    for minigame in get_args(VotedGame):
        row(f"`{minigame}`", *(_blind_team(minigame, room, games) for room in ROOMS))


def _blind_team(minigame: str, room: int, games: int) -> str:
    wins = []
    for number, seed in enumerate(seeds(room, games / 4)):
        team = number % 2
        people = [replace(each, blind=seat % 2 == team) for seat, each in enumerate(crowd_of(room, seed))]
        state, _ = play_timed(CROWD, people, seed, options={"minigame": minigame})
        wins.append(state.position.winning_team == team)
    return f"{sum(wins)} of {len(wins)}"


def latecomers(games: int) -> None:
    table(
        "A latecomer",
        "Their share, and in brackets the fair one: that of all seats in the same games. The room counts them,"
        " and it takes 3 to start. All are hard in the dice games, and people in the races.",
        *("Game", "Joins at", "Room", "Wins", "First three", "Draws a victim"),
    )
    measures: list[Callable[[Result], float]] = [
        lambda result: result.win,
        lambda result: result.place <= 3,
        lambda result: result.victims > 0,
    ]
    for game, when, late in LATECOMERS:
        for room in ROOMS:
            seats, played = max(room, FEWEST_PLAYERS + 1), []
            for seed in seeds(room, games):
                if game.name in RULES:
                    played.append(play_untimed(game, ["hard"] * seats, seed, late))
                else:
                    state, _ = play_timed(game, crowd_of(seats, seed), seed, late)
                    played.append(results(state, ["person"] * seats))
            row(f"`{game.name}`", when, seats, *(_late_share(played, measure) for measure in measures))


def _late_share(games: Sequence[Sequence[Result]], measure: Callable[[Result], float]) -> str:
    own = [float(measure(game[-1])) for game in games]
    fair = statistics.fmean(measure(result) for game in games for result in game)
    return f"{statistics.fmean(own):.1%} ± {196 * statistics.stdev(own) / sqrt(len(own)):.1f} ({fair:.1%})"


def lengths(games: int) -> None:
    table(
        "Minutes that a game lasts",
        "The median, and the 10th to 90th percentile. The bot's own delays are not counted.",
        "Game",
        *(f"Room of {room}" for room in ROOMS),
    )
    for game in (GETAWAY, ONEMORE, LIMBS, BRAINS):
        row(f"`{game.name}`", *(_minutes(game, room, games / 2, {}) for room in ROOMS))
    for minigame in get_args(VotedGame):
        cells = (_minutes(CROWD, room, games / 4, {"minigame": minigame}) for room in ROOMS)
        row(f"`{CROWD.name}`, `{minigame}`", *cells)


def _minutes(game: AnyGame, room: int, games: float, options: Mapping[str, object]) -> str:
    minutes = [
        play_timed(game, crowd_of(room, seed), seed, None, options)[1] / 60 for seed in seeds(room, games)
    ]
    deciles = statistics.quantiles(minutes, n=10, method="inclusive")
    return f"{deciles[4]:.1f} ({deciles[0]:.1f} to {deciles[-1]:.1f})"


PARTS: dict[str, Callable[[int], None]] = {
    "getaway": lambda games: fixed_rules(GETAWAY, games),
    "onemore": lambda games: fixed_rules(ONEMORE, games),
    "levels": levels,
    "blind": blind_ways,
    "latecomers": latecomers,
    "lengths": lengths,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="scales every table (50)")
    parser.add_argument("--only", nargs="+", default=list(PARTS), choices=PARTS, help="just these tables")
    args = parser.parse_args()
    print(
        f"# Party games, with --games {args.games}\n\n"
        "`A v B: lead` gives a seat's mean victims (and its wins, shared among those who tie), and A's lead in"
        " victims with its 95% margin. Bold is a clear loss.\n\n"
        f"People are simulated. Their times are lognormal, with medians of {CHOICE} s for a choice, {SUM} s for a"
        f" sum and {GUESS} s for a guess, and a sigma of {BETWEEN_PEOPLE} between people and {BETWEEN_MOVES} between"
        f" moves. Each plays at one of the three levels. {SLIPS:.0%} of first sums are wrong and then mended, and"
        " whoever has no sum passes at the last second."
    )
    for part in args.only:
        PARTS[part](args.games)


if __name__ == "__main__":
    main()
