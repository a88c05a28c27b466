"""What the survivors must do on their own boards, in words."""

from bot.text import plain
from cogs.horde.wording.terms import card_name, defender
from games.horde.abilities import TaskKind
from games.horde.board import Board, Task
from games.horde.custom import CustomCard, card_of
from games.i18n import tr, trn


def task_line(board: Board, task: Task) -> str:
    whom = "" if task.defender is None else defender(board, task.defender)
    line = f"☐ {task_text(task, whom, late=task.turn not in (None, board.turn))}"
    if wounded(board).get(task.defender) == task:  # the Horde attacks it until it is reported gone
        return " ".join([line, tr("If it dies, tell me in **More…**")])
    return line


def wounded(board: Board) -> dict[int | None, Task]:
    """The latest damage on the checklist to each planeswalker whose loyalty is not tracked, by its number."""
    numbers = {walker.number for walker in board.walkers if walker.loyalty is None}
    return {task.defender: task for task in board.checklist if task.defender in numbers}


def task_text(task: Task, whom: str, *, late: bool = False) -> str:
    """It is `late` once its turn is over."""
    if not task.card:
        return trn(
            "{planeswalker} takes **{n}** damage.",
            "{planeswalker} takes **{n}** damage.",
            task.amount,
            planeswalker=whom,
        )
    kind, name = task.kind or card_of(task.card).task, card_name(task.card)
    if kind in (None, TaskKind.BY_HAND):
        line = f"**{name}:** {_in_its_own_words(task.card)}"
        return line if task.amount == 1 else " ".join([line, trn("({n} time)", "({n} times)", task.amount)])
    return _for_all(kind, name, task.amount, late=late) or _for_one(kind, name, task.amount, whom)


def _in_its_own_words(key: str) -> str:
    card = card_of(key)
    if not isinstance(card, CustomCard):
        return tr(card.todo)
    if card.note:
        return tr("do this by hand: {note}", note=plain(card.note))
    return tr("resolve it by hand, and report what it does.")


def _for_one(kind: TaskKind, card: str, n: int, player: str) -> str:
    places = {"card": card, "player": player}
    match kind:
        case TaskKind.ONE_SACRIFICES:
            return trn(
                "**{card}:** {player} sacrifices {n} creature.",
                "**{card}:** {player} sacrifices {n} creatures.",
                n,
                **places,
            )
        case TaskKind.ONE_DISCARDS:
            return trn(
                "**{card}:** {player} discards {n} card.",
                "**{card}:** {player} discards {n} cards.",
                n,
                **places,
            )
        case TaskKind.ANNIHILATED:
            return trn(
                "**{card}:** {player} sacrifices {n} permanent.",
                "**{card}:** {player} sacrifices {n} permanents.",
                n,
                **places,
            )
        case TaskKind.FLANKED:
            return tr(
                "**{card}:** {player}, its flanking gives your blocker −1/−1. I allow for that.", **places
            )
        case TaskKind.WHAT_TOUGHNESS:
            return tr(
                "**{card}:** {player}, your blocker’s toughness matters here. **Undo** and give it, "
                "or I take the blocker to survive.",
                **places,
            )
    return tr(
        "**{card}:** {player}, can your creature block one with its evasion? If not, **Undo**.", **places
    )


def _for_all(kind: TaskKind, card: str, n: int, *, late: bool) -> str:
    match kind:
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
    return ""
