"""How strong the computer is, and whether three of the minigames agree with OpenSpiel."""

import argparse
import time
from collections.abc import Callable
from random import Random
from typing import Any

import pyspiel

from games import GAMES, State
from games.madness import fourrow, teeth
from games.madness.minigames import MINIGAMES
from games.simulation import simulate

FOURROW = GAMES["fourrow"]
MATCHES = {"zombiemania": 1, "fourrow": 0.5, "dawn": 5, "walking": 1}  # times --games; the rest play 10

# OpenSpiel's game, and our move for one of its actions.
TWINS: dict[str, tuple[str, Callable[[int], str]]] = {
    "deathrows": (
        "nim(pile_sizes=1;3;5;7,is_misere=true)",
        lambda action: f"{action % 4 + 1} {action // 4 + 1}",
    ),
    "teeth": ("tic_tac_toe", lambda action: f"{'abc'[action % 3]}{action // 3 + 1}"),
    "fourrow": ("connect_four", lambda action: "abcdefg"[action]),
}


def disagreements(name: str, games: int) -> int:
    """Random games played in both. What OpenSpiel draws, we must send to the dice."""
    game, (twin, named), rng, wrong = GAMES[name], TWINS[name], Random(0), 0
    for seed in range(games):
        ours, theirs = game.new(2, str(seed)), pyspiel.load_game(twin).new_initial_state()
        while not (theirs.is_terminal() or ours.outcome):
            actions = {named(action): action for action in theirs.legal_actions()}
            wrong += set(actions) != set(game.moves(ours, theirs.current_player()))
            move = rng.choice(sorted(actions))
            ours, _ = game.play(ours, theirs.current_player(), move)
            theirs.apply_action(actions[move])
        wrong += not (theirs.is_terminal() and ours.outcome) or _lined_up(ours) != theirs.returns()[0]
    return wrong


def _lined_up(state: State[Any]) -> int:
    """1 or -1 for seat 0 or 1 winning on the board, and 0 if it took a roll-off."""
    if state.outcome is None or any(
        each.GRID_FULL.matches(state.outcome.reason) for each in (teeth, fourrow)
    ):
        return 0
    return 1 - 2 * state.outcome.winners[0]


def four_ply(seed: int) -> Callable[[Any], int]:
    """Sees every win and loss within four plies, and picks at random among its best."""
    rng = Random(seed)

    def worth(state: Any, action: int, plies: int) -> float:
        after = state.child(action)
        if after.is_terminal() or plies == 1:
            return after.returns()[state.current_player()] * plies
        return -max(worth(after, reply, plies - 1) for reply in after.legal_actions())

    return lambda state: max(
        state.legal_actions(), key=lambda action: (worth(state, action, 4), rng.random())
    )


def mcts(seed: int) -> Callable[[Any], int]:
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(
        pyspiel.load_game("connect_four"), rollouts, 2.0, 1000, 100, True, seed, False
    ).step


def fourrow_score(rival: Callable[[int], Callable[[Any], int]], games: int) -> float:
    """Hard takes each seat in turn. A full grid counts a half."""
    score = 0.0
    for seed in range(games):
        seat, choose, rng = seed % 2, rival(seed), Random(seed)
        ours, theirs = FOURROW.new(2, str(seed)), pyspiel.load_game("connect_four").new_initial_state()
        while not ours.outcome:
            if (mover := theirs.current_player()) == seat:
                action = "abcdefg".index(
                    FOURROW.choose(FOURROW.view(ours, seat), FOURROW.moves(ours, seat), "hard", rng)
                )
            else:
                action = choose(theirs)
            ours, _ = FOURROW.play(ours, mover, "abcdefg"[action])
            theirs.apply_action(action)
        score += (theirs.returns()[seat] + 1) / 2
    return score / games


def ladder(name: str, games: int) -> str:
    """Each level against the one below, taking each seat in turn, and the slowest move."""
    game, slowest = type(GAMES[name])(), 0.0
    choose = game.choose

    def timed(*question: Any) -> str:
        nonlocal slowest
        start = time.process_time()
        move = choose(*question)
        slowest = max(slowest, time.process_time() - start)
        return move

    game.choose = timed
    rates = []
    for levels in (("hard", "normal"), ("normal", "easy")):
        outcomes = (
            simulate(game, levels[:: -1 if seed % 2 else 1], str(seed)).outcome for seed in range(games)
        )
        rates.append(sum(seed % 2 in outcome.winners for seed, outcome in enumerate(outcomes)) / games)
    return f"| `{name}` | {games} | {rates[0]:.0%} | {rates[1]:.0%} | {slowest:.2f} s |"


def main(games: int, ladder_only: list[str]) -> None:
    for name in () if ladder_only else TWINS:
        print(
            f"{name}: {disagreements(name, 2000)} disagreements with OpenSpiel in 2,000 random games",
            flush=True,
        )
    for label, rival in (
        () if ladder_only else (("a 4-ply search", four_ply), ("MCTS with 1,000 rollouts", mcts))
    ):
        print(
            f"fourrow, hard against {label}: {fourrow_score(rival, games // 2):.0%} of {games // 2} games",
            flush=True,
        )
    print("| Game | Games | Hard beats normal | Normal beats easy | Slowest move |\n|---|---|---|---|---|")
    for name in ladder_only or MINIGAMES.ours:
        print(ladder(name, int(games * MATCHES.get(name, 10))), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="scales every match")
    parser.add_argument(
        "--only", nargs="+", default=[], choices=MINIGAMES, help="just these rows of the table"
    )
    args = parser.parse_args()
    main(args.games, args.only)
