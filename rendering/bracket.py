"""A knockout: its last three rounds as a tree, an earlier round as a grid, or all of it in parts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.i18n import tr, trc
from rendering.canvas import Canvas, Picture
from rendering.standings import titled
from rendering.theme import BONE, DUSK, MIST, SLATE, SLIME, SMALL, STONE, WIDTH, YELLOW

CARD, PITCH, TOP = 80, 96, 150
TREE_ROUNDS = 3


class Tie(NamedTuple):
    names: tuple[str, str] = ("", "")  # "": nobody, or not known yet
    winner: int | None = None  # 0 or 1
    decided: bool = False


def round_name(ties: int) -> str:
    names = {1: trc("round", "Final"), 2: tr("Semi-finals"), 4: tr("Quarter-finals")}
    # Translators: a knockout's round, by how many players are still in.
    return names.get(ties) or tr("Last {players}", players=2 * ties)


def bracket(title: str, rounds: Sequence[Sequence[Tie]]) -> Picture:
    """`rounds` are those drawn so far."""
    latest = rounds[-1]
    if len(latest) > 2 ** (TREE_ROUNDS - 1):
        canvas = _grid(title, latest)
    else:
        canvas = _tree(title, _to_the_final(rounds)[-TREE_ROUNDS:])
    matches = "; ".join(_in_words(tie) for tie in latest if any(tie.names))
    return canvas.picture(f"{title}, {round_name(len(latest))}: {matches}.")


def parts(first_round: int) -> int:
    """How many pictures hold the whole of a bracket that begins with so many ties."""
    sections = first_round // 2 ** (TREE_ROUNDS - 1)
    return sections + 1 if sections > 1 else 1


def part(title: str, rounds: Sequence[Sequence[Tie]], number: int) -> Picture:
    """Part 0 is the last three rounds. Each other part follows eight places through the first three."""
    whole = _to_the_final(rounds)
    if number == 0:
        tree, sections = whole[-TREE_ROUNDS:], 1
    else:
        sections = parts(len(rounds[0])) - 1
        tree = [
            ties[len(ties) * (number - 1) // sections : len(ties) * number // sections]
            for ties in whole[:TREE_ROUNDS]
        ]
    told = [
        f"{round_name(len(ties) * sections)}: {matches}."
        for ties in tree
        if (matches := "; ".join(_in_words(tie) for tie in ties if any(tie.names)))
    ]
    return _tree(title, tree, sections).picture(" ".join([f"{title}.", *told]))


def _to_the_final(rounds: Sequence[Sequence[Tie]]) -> list[Sequence[Tie]]:
    """With the rounds that are still to be drawn."""
    whole = list(rounds)
    while len(whole[-1]) > 1:
        through = [tie.names[tie.winner] if tie.winner is not None else "" for tie in whole[-1]]
        whole.append([Tie(names) for names in zip(through[::2], through[1::2], strict=True)])
    return whole


def _in_words(tie: Tie) -> str:
    first, second = tie.names
    return tr("{first} against {second}", first=first, second=second) if first and second else first or second


def _grid(title: str, ties: Sequence[Tie]) -> Canvas:
    played = [tie for tie in ties if all(tie.names)] or ties  # byes would crowd out the matches
    columns = 2 if len(played) <= 16 else 3
    canvas = titled(title, TOP + 8 + (CARD + 8) * math.ceil(len(played) / columns))
    width = (WIDTH - 12) / columns
    canvas.text(WIDTH / 2, 124, round_name(len(ties)), SMALL, MIST)
    for place, tie in enumerate(played):
        row, column = divmod(place, columns)
        _card(canvas, 12 + width * column, TOP + (CARD + 8) * row + CARD / 2, width - 12, tie)
    return canvas


def _tree(title: str, rounds: Sequence[Sequence[Tie]], sections: int = 1) -> Canvas:
    """`rounds` are one of so many equal sections of the bracket."""
    span = PITCH * len(rounds[0])
    canvas, width = titled(title, TOP + span + 8), (WIDTH + 4) / len(rounds)
    for column, ties in enumerate(rounds):
        left = 12 + width * column
        canvas.text(left + width / 2 - 14, 124, round_name(len(ties) * sections), SMALL, MIST)
        for place, tie in enumerate(ties):
            y = TOP + span * (place + 0.5) / len(ties)
            if column:
                reach = span / len(ties) / 4
                canvas.fill((left - 16, y - reach, left - 12, y + reach), STONE)
                for start, level in ((left - 28, y - reach), (left - 28, y + reach), (left - 16, y)):
                    canvas.fill((start, level - 2, start + 16, level + 2), STONE)
            _card(canvas, left, y, width - 28, tie)
    return canvas


def _card(canvas: Canvas, left: float, y: float, width: float, tie: Tie) -> None:
    live = all(tie.names) and not tie.decided
    canvas.panel((left, y - CARD / 2, left + width, y + CARD / 2), DUSK, SLIME if live else SLATE, width=3)
    for side, name in enumerate(tie.names):
        won, line = tie.winner == side, y - 18 + 36 * side
        if won:
            ink = YELLOW
        elif tie.decided or not name:
            ink = STONE
        else:
            ink = BONE
        canvas.text(left + 12, line, name or "–", SMALL + 2, ink, anchor="lm", fit=width - 44)
        if won:
            canvas.text(left + width - 16, line, "»", SMALL + 4, YELLOW)
