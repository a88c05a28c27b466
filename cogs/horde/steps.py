"""The controls that leave a phase or take a move back, and the warnings that go with them."""

from collections.abc import Sequence

from bot.controls import Action, Button, Choice, Menu, Row, Screen, confirm, panel, play
from bot.refusal import Refusal
from bot.text import counted, who
from cogs.horde.wording import sentence
from games.horde.board import Board, Phase
from games.horde.events import Report
from games.horde.moves import ADVANCES, advances, could_end, last_step
from games.horde.position import Scene
from games.horde.undo import CONFIRMED, latest

MOST_LATER = 3  # reports that a question quotes

_BEFORE = {
    "end": "The whole table goes back into the turn that it ended.",
    "resolve": "The whole table goes back to before those spells resolved.",
    "attack": "The whole table goes back to before that attack.",
    "fight": "The whole table goes back into that combat, before its damage.",
}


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
    if board.rules_version == 1:
        action = _step(board, "fight") if alone else confirm("fight")
    elif alone and not could_end(board, "fight"):
        action = play("fight")
    else:
        action = play("fight", then="fought")
    label = "No more blocks: damage" if alone else "We are all done: damage"
    if is_lethal(board):
        return Button(f"{label}, and lose", action, "danger")
    return Button(label, action)


def after_combat(board: Board) -> Screen:
    """What takes the place of the panel of blocks."""
    if board.decided:
        return Screen(f"⚠️ **{_standing(board)}** Confirm that on the board, or undo it there.", picture=False)
    return Screen("Combat is over. The board shows what comes next.", picture=False)


def is_lethal(board: Board) -> bool:
    return board.incoming() >= board.life


def undo_button(scene: Scene) -> Button:
    if not scene.recent:
        return Button("Undo", None)
    after_step = scene.recent[-1].verb in ADVANCES
    if scene.board.rules_version == 1:  # in a team, the latest report may be a team-mate's
        return Button("Undo", confirm("undo") if after_step or scene.board.survivors[1:] else play("undo"))
    # Everybody presses the same button. Where only some would go past a step, the rules stop those.
    return Button("Undo", panel("undo") if after_step else play("undo"))


def undo_question(scene: Scene, seat: int | None) -> Screen:
    """What this survivor's undo would do, and the button that does it."""
    if scene.board.decided:
        raise Refusal("The game has moved on. The board shows what comes next.")
    place = latest(scene.recent, seat)
    if place is None:
        back = [Button("Go back a step", confirm("back"))]
        return Screen("You can undo only your own recent reports.", [back], picture=False)
    yes = Button("Yes, undo it", play(CONFIRMED), "danger")
    return Screen(f"{_undoing(scene.recent[place:])}\n\nAre you sure?", [[yes]], picture=False)


def last_word(scene: Scene) -> Screen:
    """A finished game cannot be reopened, so a slip must not finish one."""
    board, last = scene.board, scene.recent[-1]
    if board.life > 0:
        yes = Button("Yes, we win", play("finish"), "success")
    else:
        yes = Button("Yes, a draw" if board.beaten else "Yes, we lose", play("finish"), "danger")
    if last.verb in ADVANCES:
        question = f"Was {who(last.seat)} right to go on?"
    else:
        question = f"Was the last report by {who(last.seat)} right?"
    return Screen(f"⚠️ **{_standing(board)}** {question}", [[yes, Button("No, undo it", play("undo"))]])


def warning(scene: Scene, move: str) -> str:
    """What somebody is told before they confirm a move."""
    board, step = scene.board, last_step(scene.recent)
    if move == "undo" and step == len(scene.recent) - 1:
        return _undoing(scene.recent[-1:])
    if move == "undo" and scene.recent:
        return (
            f"In this game, Undo takes back the latest report, whoever made it:\n{sentence(scene.recent[-1])}"
        )
    if move == "back" and step is not None:
        return _undoing(scene.recent[step:])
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


def _standing(board: Board) -> str:
    return "The Horde has nothing left." if board.life > 0 else "You have no life left."


def _undoing(moves: Sequence[Report]) -> str:
    """What striking out the first of these does to the table."""
    struck, *since = moves
    if struck.verb not in ADVANCES:
        lines = ["This strikes out your report:", sentence(struck)]
        if last_step(since) is not None:
            lines.append(
                "The game has gone on since, so all that followed is played again. "
                "If the Horde would reveal other spells, **the whole table goes back** to before that reveal."
            )
        return "\n".join(lines)
    lines = ["This **takes back a step**:", sentence(struck), _BEFORE[struck.verb]]
    if reports := [each for each in since if each.verb not in ADVANCES]:
        lines.append("What was reported since moves back there too, or goes if it does not fit:")
        lines += [f"- {sentence(each)}" for each in reports[:MOST_LATER]]
        if rest := reports[MOST_LATER:]:
            lines.append(f"- And {counted(len(rest), 'more report')}.")
    return "\n".join(lines)


def _taking(board: Board) -> str:
    if is_lethal(board):
        return f"Take {board.incoming()} and lose"
    return f"Take {board.incoming()}" if board.incoming() else "Finish combat"


def _step(board: Board, move: str) -> Action:
    return confirm(move) if _ends_unconfirmed(board, move) else play(move)


def _ends_unconfirmed(board: Board, move: str) -> bool:
    """Version 1 of the rules ends the game on a step at once. Later ones wait for `finish`."""
    return board.rules_version == 1 and move != "finish" and could_end(board, move)
