"""The controls that leave a phase or take a move back, and the warnings that go with them."""

from bot.controls import Action, Button, Choice, Menu, Row, Screen, confirm, play
from bot.refusal import Refusal
from cogs.horde.wording import sentence
from games.horde.board import Board, Phase
from games.horde.moves import advances, could_end, last_step
from games.horde.position import Scene


def onward(board: Board) -> list[Row]:
    """The controls that leave this phase."""
    if board.most_sacrifices:
        choices = []
        for move in advances(board):
            label = f"We sacrifice {move.split()[1]}"
            label = f"{label}, and act before combat" if move.endswith("wait") else label
            choices.append(Choice(label, _step(board, move)))
        return [Menu("Resolve: we sacrifice…", choices)]
    labels = {
        "end": "We have one" if board.phase is Phase.END_STEP else "End turn",
        "end empty": "We have none" if board.phase is Phase.END_STEP else "End, with no creatures",
        "resolve": "Resolve",
        "resolve wait": "Stop before combat",
        "attack": "Let it attack",
        "fight": _taking(board),
    }
    first, *others = advances(board)
    likeliest = Button(labels[first], _step(board, first), "danger" if is_lethal(board) else "primary")
    return [[likeliest, *(Button(labels[move], _step(board, move)) for move in others)]]


def end_of_blocks(board: Board) -> Button:
    alone = len(board.survivors) == 1
    # A panel is not redrawn when a team-mate reports, so it cannot tell whether the damage will be lethal.
    action = confirm("fight") if board.rules_version == 1 and not alone else _step(board, "fight")
    label = "No more blocks: damage" if alone else "We are all done: damage"
    return Button(label, action, "danger" if is_lethal(board) else "secondary")


def is_lethal(board: Board) -> bool:
    return board.incoming() >= board.life


def undo_button(scene: Scene) -> Button:
    if not scene.recent:
        return Button("Undo", None)
    if scene.board.rules_version == 1 and len(scene.board.survivors) > 1:  # it may be a team-mate's
        return Button("Undo", confirm("undo"))
    return Button("Undo", play("undo"))


def last_word(scene: Scene) -> Screen:
    """A finished game cannot be reopened, so a slip must not finish one."""
    board = scene.board
    if board.life > 0:
        standing, yes = "The Horde has nothing left.", Button("Yes, we win", play("finish"), "success")
    else:
        ending = "Yes, a draw" if board.beaten else "Yes, we lose"
        standing, yes = "You have no life left.", Button(ending, play("finish"), "danger")
    text = f"**{standing}** Was this right?\n{sentence(scene.recent[-1])}"
    return Screen(text, [[yes, Button("No, undo it", play("undo"))]])


def warning(scene: Scene, move: str) -> str:
    """What somebody is told before they confirm a move."""
    board, step = scene.board, last_step(scene.recent)
    if move == "undo" and scene.recent:
        return (
            f"In this game, Undo takes back the latest report, whoever made it:\n{sentence(scene.recent[-1])}"
        )
    if move == "back" and step is not None:
        return f"This takes back a step, and any report that depends on it:\n{sentence(scene.recent[step])}"
    if move not in advances(board):
        raise Refusal("The game has moved on. The board shows what comes next.")
    lines = [f"**{board.incoming()}** damage is coming at your {board.life} life."] if move == "fight" else []
    if _ends_unconfirmed(board, move):
        lines.append("⚠️ This may **end the game** for everybody, with no undo.")
    return "\n".join(lines) or "This goes on to the next step."


def typed(board: Board, text: str) -> str:
    """A typed move, unless it is a step that needs a warning."""
    move = " ".join(text.lower().split())
    if move in advances(board) and _ends_unconfirmed(board, move):
        raise Refusal("That may end the game, with no undo. Use the board's button, which asks first.")
    return text


def _taking(board: Board) -> str:
    if is_lethal(board):
        return f"Take {board.incoming()} and lose"
    return f"Take {board.incoming()}" if board.incoming() else "Finish combat"


def _step(board: Board, move: str) -> Action:
    return confirm(move) if _ends_unconfirmed(board, move) else play(move)


def _ends_unconfirmed(board: Board, move: str) -> bool:
    """Version 1 of the rules ends the game on a step at once. Later ones wait for `finish`."""
    return board.rules_version == 1 and move != "finish" and could_end(board, move)
