"""The Hougan's win rates, lengths, presses, offers and speed: `python -m benchmarks.hougan [MISSIONS]`."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import median

from bot.cli.simulate import margin
from bot.controls import Menu
from bot.discord.widgets import MENU_SIZE
from bot.testing.playouts import playout
from bot.testing.routes import actions_of, move_of, screens
from cogs.hougan.presenter import HouganPresenter
from games import GAMES, State
from games.dice import Dice
from games.hougan import moves
from games.hougan.house import HOUSE
from games.hougan.position import Position
from games.hougan.turns import end_turn, rehearsal
from games.moves import legal_moves
from games.simulation import Player, simulate
from games.turn import Turn
from rendering import render

GAME = GAMES["hougan"]

Effect = tuple[object, ...]  # equal for runs of moves that do the same


def balance(player: Player, missions: int, seats: int = 1, **options: object) -> None:
    played = [simulate(GAME, [player] * seats, f"0/{number}", options) for number in range(missions)]
    won = sum(bool(each.outcome and each.outcome.winners) for each in played) / missions
    turns = [each.turns or 0 for each in played]
    print(
        f"{seats} × {player}, {options or 'default'}, {missions} missions:",
        f"wins {won:.1%} ± {margin(round(won * missions), missions):.1%},",
        f"median {median(turns):g} turns, longest {max(turns)},",
        f"unfinished {sum(each.outcome is None for each in played)}",
        flush=True,
    )


def first_button(missions: int) -> float:
    """The share of solo missions won by one who presses the board's first button and nothing else."""
    won = 0
    for number in range(missions):
        state = GAME.new(1, f"0/{number}")
        while not state.outcome:
            rows = HouganPresenter().board(GAME.view(state, None), "").rows
            first = next(row[0].action for row in rows if not isinstance(row, Menu) and row[0].action)
            state, _events = GAME.play(state, 0, move_of(first) or "")
        won += bool(state.outcome.winners)
    return won / missions


def presses(orders: Sequence[tuple[State[Position], moves.HouganMove]]) -> int:
    """The fewest that give these orders, each paired with the state that it is given in."""
    if not orders:
        return 0
    state, wanted, costs = orders[0][0], [move for _, move in orders], dict[Effect, int]()
    for path, screen in screens(HouganPresenter(), state, state.position.seat):
        for row in screen.rows:
            for place, control in enumerate(row.choices if isinstance(row, Menu) else row):
                pages = place // (MENU_SIZE - 1) if isinstance(row, Menu) and row.choices[MENU_SIZE:] else 0
                if text := move_of(control.action):
                    move = moves.read(text, state.position)
                    parts = [*move.cards, move.last] if isinstance(move, moves.Combined) else [move]
                    costs.setdefault(_effect(parts), len(path) + pages + 1)
    runs = {count: _effect(wanted[:count]) for count in range(1, len(wanted) + 1)}
    return min(costs[run] + presses(orders[count:]) for count, run in runs.items() if run in costs)


def _effect(parts: Sequence[moves.HouganMove]) -> Effect:
    """An aircraft that strikes at once does the same, whichever squad called it."""
    match parts:
        case [*before, moves.Air(), moves.Strike() as strike]:
            return (*before, moves.Air, strike)
    return tuple(parts)


def effort(missions: int, seats: int) -> None:
    """The presses of each turn that the hard player takes, and the time to choose and to draw."""
    turns, thinking, drawing, sizes = [], [], [], []
    for number in range(missions):
        state, orders = GAME.new(seats, f"0/{number}"), []
        while not state.outcome:
            (seat,) = GAME.to_move(state)
            view, started = GAME.view(state, seat), time.process_time()
            move = GAME.choose(view, GAME.moves(state, seat), "hard", Random(0))
            chosen = time.process_time()
            sizes.append(len(render(view).png))
            drawing.append(1000 * (time.process_time() - chosen))
            thinking.append(1000 * (chosen - started))
            orders.append((state, moves.read(move, state.position)))
            state, _events = GAME.play(state, seat, move)
            if orders[-1][1] == moves.End() or state.outcome:
                turns.append(presses(orders))
                orders = []
    print(
        f"{seats} × hard, {missions} missions: {_spread(turns)} presses a turn,",
        f"{sum(count <= 5 for count in turns) / len(turns):.0%} of turns within 5;",
        f"choosing {_spread(thinking)} ms; drawing {_spread(drawing)} ms;",
        f"PNG at most {max(sizes) // 1000} KB",
        flush=True,
    )


def is_idle(position: Position, move: moves.HouganMove) -> bool:
    """Whether a move, or a card in it, can change nothing. It tries what could follow, and asks no rule."""
    match move:
        case moves.Combined((*before, moves.Aim()), moves.Fire() as fire):
            for card in before:
                position = card.played(position)
            return fire.fight(position) == fire.fight(position.with_left(aimed=True))
        case moves.Combined((moves.Brace() as brace,), moves.End()):
            return all(
                _survivors(position, seed) == _survivors(brace.played(position), seed) for seed in range(40)
            )
        case moves.Aim():
            fires = legal_moves([moves.Fire], position, position.seat)
            return all(is_idle(position, moves.Combined((move,), fire)) for fire in fires)
        case moves.Dash():
            after = move.played(position)
            lone = (moves.Detach(squad.zone, squad.units[0]) for squad in after.own)
            return all(is_idle(after, detach) for detach in lone)
        case moves.Detach():
            after = move.carry_out(position, position.seat, rehearsal(position))
            return not any(legal_moves([moves.March], after, after.seat))
        case moves.Casualties():
            after = move.carry_out(position, position.seat, rehearsal(position))
            units = position.player.reserve + "".join(squad.units for squad in position.own)
            before, since = (sorted(units, key=each.player.casualties.index) for each in (position, after))
            return before == since
    return False


def _survivors(position: Position, seed: int) -> int:
    """The units and tanks that the player to move has left once their turn has ended."""
    after = end_turn(position, Turn(Dice(str(seed)), len(position.players)))
    return after.units_left(position.seat) + sum(s.tanks for s in after.squads if s.seat == position.seat)


def offers(missions: int, seats: int = 1) -> tuple[Counter[str], Counter[str]]:
    """How often each kind of order is offered in the normal computer's missions, and how often it is idle."""
    offered, idle = Counter[str](), Counter[str]()
    for number in range(missions):
        for state, _events in playout(GAME.name, number, seats=seats, level="normal"):
            position = state.position
            shown = [] if state.outcome else screens(HouganPresenter(), state, position.seat)
            texts = {move_of(action) for _path, screen in shown for action in actions_of(screen)}
            for move in (moves.read(text, position) for text in texts if text):
                kind = move.cards[-1].verb if isinstance(move, moves.Combined) else move.verb
                offered[kind] += 1
                if is_idle(position, move):
                    idle[kind] += 1
    return offered, idle


def waste(missions: int, seats: int) -> None:
    offered, idle = offers(missions, seats)
    counts = ", ".join(f"{kind} {idle[kind]} of {count}" for kind, count in sorted(offered.items()))
    print(f"{seats} × normal, {missions} missions, idle offers: {counts}", flush=True)


def lost_causes(missions: int) -> None:
    """What becomes of the solo missions in which the hard player could pull out, and plays on."""
    spared, won, lost = [], 0, 0
    for number in range(missions):
        states = [state for state, _events in playout(GAME.name, number, level="hard")]
        last, first = states[-1], next((s for s in states[:-1] if s.position.is_lost_cause), None)
        if last.outcome and last.outcome.winners:
            won += first is not None
            continue
        lost += 1
        if first:
            spared.append(last.position.round - first.position.round + 1)
    print(
        f"1 × hard, {missions} missions: Pull out offered in {len(spared)} of {lost} lost,",
        f"{_spread(spared or [0])} turns from the end, and in {won} that were won",
        flush=True,
    )


def _spread(values: Sequence[float]) -> str:
    return f"median {median(values):.2g} (most {max(values):.0f})"


def main(missions: int = 500) -> None:
    for difficulty in HOUSE.difficulties:
        balance("hard", missions, difficulty=difficulty)
    balance("hard", missions, relentless=True)
    for player in ("normal", "easy", "random"):
        balance(player, missions)
    print(f"1 × the first button, {missions} missions: wins {first_button(missions):.1%}", flush=True)
    effort(max(1, missions // 20), 1)
    effort(max(1, missions // 250), 4)
    waste(max(1, missions // 10), 1)
    waste(max(1, missions // 125), 4)
    lost_causes(missions)
    for seats in (2, 3, 4):
        for difficulty in ("normal", "hard", "nightmare"):
            balance("hard", max(1, missions // 10), seats, difficulty=difficulty)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
