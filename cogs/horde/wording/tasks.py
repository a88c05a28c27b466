"""What the survivors must do on their own boards, in words."""

from cogs.horde.wording.terms import defender
from games.horde.board import Board, Task
from games.horde.cards import CARDS, TaskKind
from games.i18n import tr, trn


def task_line(board: Board, task: Task) -> str:
    whom = "" if task.defender is None else defender(board, task.defender)
    line = f"☐ {task_text(task, whom, late=task.turn not in (None, board.turn))}"
    if wounded(board).get(task.defender) == task:  # the Horde attacks it until it is reported gone
        return " ".join([line, tr("If it dies, tell me in **More…**")])
    return line


def wounded(board: Board) -> dict[int | None, Task]:
    """The latest damage on the checklist to each planeswalker in play, by its number."""
    numbers = {walker.number for walker in board.walkers}
    return {task.defender: task for task in board.checklist if task.defender in numbers}


def task_text(task: Task, whom: str, *, late: bool = False) -> str:
    """It is `late` once its turn is over."""
    n, card = task.amount, CARDS[task.card].name if task.card else ""
    match CARDS[task.card].task if task.card else None:
        case None:
            return trn(
                "{planeswalker} takes **{n}** damage.",
                "{planeswalker} takes **{n}** damage.",
                n,
                planeswalker=whom,
            )
        case TaskKind.DESTROY_CREATURES:
            return tr("**{card}:** destroy all your creatures, with no regeneration.", card=card)
        case TaskKind.DESTROY_HUMANS:
            return tr("**{card}:** destroy all your Humans.", card=card)
        case TaskKind.DISCARD:
            return trn(
                "**{card}:** each of you discards {n} card.",
                "**{card}:** each of you discards {n} cards.",
                n,
                card=card,
            )
        case TaskKind.GROW_BLACK:
            return tr("**{card}:** your black creatures get +{n}/+{n} as well.", card=card, n=n)
        case TaskKind.ONE_SACRIFICES:
            return trn(
                "**{card}:** {player} sacrifices {n} creature.",
                "**{card}:** {player} sacrifices {n} creatures.",
                n,
                card=card,
                player=whom,
            )
        case TaskKind.SACRIFICE:
            return trn(
                "**{card}:** each of you sacrifices {n} creature.",
                "**{card}:** each of you sacrifices {n} creatures.",
                n,
                card=card,
            )
        case TaskKind.SACRIFICE_NON_ZOMBIE:
            return trn(
                "**{card}:** each of you sacrifices {n} non-Zombie creature.",
                "**{card}:** each of you sacrifices {n} non-Zombie creatures.",
                n,
                card=card,
            )
        case TaskKind.SHRINK_NON_ZOMBIES if late:
            return tr(
                "**{card}:** your non-Zombies had −{n}/−{n} for that turn, so remove any that it killed.",
                card=card,
                n=n,
            )
        case TaskKind.SHRINK_NON_ZOMBIES:
            return tr("**{card}:** your non-Zombies get −{n}/−{n} this turn.", card=card, n=n)
