"""Moves as menu entries: attacks with their odds, places worth going, and exact squares."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.controls import Action, Choice, Menu, play, step
from cogs.survival.wording.terms import about, odds
from games.i18n import tr, trn
from games.survival import moves, survey
from games.survival.figures import Figure
from games.survival.position import Position, Token
from games.survival.survey import Distances
from games.survival.tactics import Strike, can_flee

MOST_VICTIMS, MOST_ENEMIES = 6, 8  # among one monster's errands, so that they fit in a menu


class Goal(NamedTuple):
    label: str
    emoji: str
    squares: list[int]


def attack(position: Position, strike: Strike, end: int | None = None) -> Choice:
    """A frenzy stops on `end`, or else on the nearest square that serves."""
    attacker, target = strike.attacker, strike.target
    tag, chances = attacker.tag.upper(), odds(position, strike)
    if strike.style == "frenzy":
        if end is None:
            end = Distances(position, [attacker.square]).nearest(survey.frenzy_squares(strike))[0]
        square = position.plan.squares[end]
        label = tr("{tag}: charge {target}, from {square}", tag=tag, target=target.name, square=square)
        # Translators: {odds} is such as "58% to take 1 of its 4 ♥".
        meaning = tr("a move, then {odds}", odds=chances)
        return Choice(label, play(str(moves.Frenzy(attacker.tag, target.tag, square))), meaning, "🩸")
    action = play(str(moves.Attack(attacker.tag, target.tag)))
    if strike.style == "shot":
        return Choice(tr("{tag}: shoot {target}", tag=tag, target=target.name), action, chances, "🏹")
    return Choice(tr("{tag}: attack {target}", tag=tag, target=target.name), action, chances, "⚔️")


def attacks(position: Position, figures: list[Figure], *, harmless: bool = False) -> list[Choice]:
    """The best first. A frenzy is left out where the same target can be hit without one."""
    possible = [strike for figure in figures for strike in survey.strikes_of(position, figure)]
    direct = [(strike.attacker, strike.target) for strike in possible if strike.style == "close"]
    useful = [s for s in possible if s.style != "frenzy" or (s.attacker, s.target) not in direct]
    useful = [strike for strike in useful if harmless or strike.damage or strike.attack.holds]
    return [attack(position, strike) for strike in sorted(useful, key=lambda strike: -strike.attack.expected)]


def errands(position: Position, figure: Figure) -> list[Choice]:
    """The places that a monster has a reason to go to."""
    ends, own = survey.destinations(position, figure), Distances(position, [figure.square])
    tokens = sorted(position.tokens, key=lambda token: own.to(token.square))
    near = [token for token in tokens if token.square in ends]
    far = [token.square for token in tokens if token not in near and not position.sleeps(token.square)]
    awake = (foe for foe in position.foes(figure) if not position.sleeps(foe.square))
    foes = sorted(awake, key=lambda foe: own.to(foe.square))
    taking = "🛡️" if figure.guardian else "🩸"
    goals = [
        *(Goal(_taking(figure, token), taking, [token.square]) for token in near[:MOST_VICTIMS]),
        *map(_toward, foes[:MOST_ENEMIES]),
        *_across(position),
        Goal(tr("Toward the next victim"), "👣", own.nearest(far)),
        Goal(tr("Take cover"), "🌿", [end for end in ends if position.layout.hinders(end)]),
    ]
    return _ways(position, figure, goals)


def flights(position: Position, token: Token) -> list[Choice]:
    """The places that a victim has a reason to run to."""
    ways = _ways(position, token, [_toward(figure) for figure in position.mine])
    if not can_flee(position, token):
        return ways
    out = moves.Lead(position.plan.squares[token.square], None)
    return [Choice(tr("Off the map, alive"), play(str(out)), emoji="🚪"), *ways]


def _toward(figure: Figure) -> Goal:
    return Goal(tr("Toward {figure}", figure=figure.name), "👣", [figure.square])


def _across(position: Position) -> list[Goal]:
    """While the second map sleeps, the way to its enemies."""
    sleepers = [enemy.square for enemy in position.enemies if position.sleeps(enemy.square)]
    return [Goal(tr("Toward the second map"), "↕️", sleepers)] if sleepers else []


def _taking(figure: Figure, token: Token) -> str:
    if not token.victim:
        return tr("Rescue whoever hides") if figure.guardian else tr("Catch whoever hides")
    victim = tr(token.victim.name)
    return (
        tr("Rescue the {victim}", victim=victim)
        if figure.guardian
        else tr("Catch the {victim}", victim=victim)
    )


def _ways(position: Position, piece: Figure | Token, goals: list[Goal]) -> list[Choice]:
    """For each goal the square nearest to it, and the square farthest from the enemy. None comes twice."""
    ends, own = survey.destinations(position, piece), Distances(position, [piece.square])
    danger = Distances(position, (figure.square for figure in position.figures if figure.hostile))
    way_out = Goal(tr("Toward the exit"), "🚪", survey.exit_squares(position))
    goals = [way_out, *goals] if position.exit_open else [*goals, way_out]
    best = [(goal, Distances(position, goal.squares).nearest(ends)) for goal in goals]
    best.append((Goal(tr("Away from the enemy"), "🏃", []), danger.farthest(ends)))
    found: dict[int, Choice] = {}
    for goal, squares in best:
        if squares and (end := survey.straightest(position, own.nearest(squares), goal.squares)) not in found:
            label = f"{goal.label}: {position.plan.names[end]}"
            notes = about(position, end, victim=goal.squares != [end])  # or the label has named it
            found[end] = Choice(label, _going(position, piece, end), notes, goal.emoji)
    return list(found.values())


def _going(position: Position, piece: Figure | Token, end: int) -> Action:
    squares = position.plan.squares
    if isinstance(piece, Figure):
        move: moves.MapMove = moves.Walk(piece.tag, squares[end])
    else:
        move = moves.Lead(squares[piece.square], squares[end])
    return play(str(move))


def column_menu(position: Position, subject: str, ends: Iterable[int]) -> Menu:
    """An exact square takes two picks, so that no menu needs a second page."""
    counts = Counter(position.plan.column_of(end) for end in ends)
    choices = [
        Choice(
            tr("Column {letter}", letter=letter),
            step(f"{subject} {letter}"),
            trn("{n} square", "{n} squares", counts[letter]),
        )
        for letter in sorted(counts)
    ]
    return Menu(tr("Or pick an exact square…"), choices)


def down_column(position: Position, letter: str, squares: list[int]) -> list[int]:
    """Those that are in one column, from the top, as the picture has them."""
    return [square for square in reversed(squares) if position.plan.column_of(square) == letter]


def square_menu(position: Position, piece: Figure | Token, ends: list[int]) -> Menu:
    choices = [
        Choice(position.plan.names[end], _going(position, piece, end), about(position, end)) for end in ends
    ]
    return Menu(tr("Move to…"), choices)
