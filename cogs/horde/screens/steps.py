"""The controls that leave a phase, and the warnings that go with them."""

from bot.controls import Action, Button, Choice, Menu, Row, confirm, play
from bot.refusal import Refusal
from bot.text import who
from games.horde.board import Board, Phase
from games.horde.custom import card_of
from games.horde.moves.reading import which_of
from games.horde.moves.steps import (
    Attack,
    EndTurn,
    Fight,
    Finish,
    Resolve,
    Step,
    could_end,
    is_step,
    next_steps,
)
from games.horde.moves.undo import Undo
from games.horde.position import Visible
from games.i18n import tr, trc, trn


def onward(board: Board) -> Row:
    """The controls that leave this phase."""
    ways = next_steps(board)
    if will_pause(board):
        ways = [step for step in ways if not (isinstance(step, Resolve) and step.wait)]
    if board.most_sacrifices:
        choices = [Choice(_label(board, step), taking(board, step)) for step in ways]
        return Menu(tr("Resolve: we sacrifice…"), choices)
    first, *others = ways
    likeliest = Button(_label(board, first), taking(board, first), "danger" if board.lethal() else "primary")
    return [likeliest, *(Button(_label(board, step), taking(board, step)) for step in others)]


def will_pause(board: Board) -> bool:
    """Whether the game waits after these spells in any case."""
    return any(card_of(spell.card).by_hand for spell in board.stack)


def taking(board: Board, step: Step) -> Action:
    return confirm(str(step)) if _ends_unconfirmed(board, step) else play(str(step))


def last_word(visible: Visible) -> tuple[str, list[Button]]:
    """A finished game cannot be reopened, so a slip must not finish one."""
    board, last, finish = visible.board, visible.recent[-1], play(str(Finish()))
    if not board.fallen:
        yes = Button(tr("Yes, we win"), finish, "success")
    else:
        yes = Button(tr("Yes, a draw") if board.beaten else tr("Yes, we lose"), finish, "danger")
    if is_step(last):
        question = tr("Was {player} right to go on?", player=who(last.seat))
    else:
        question = tr("Was the last report by {player} right?", player=who(last.seat))
    return f"{standing(board)} {question}", [yes, Button(tr("No, undo it"), play(str(Undo())))]


def standing(board: Board) -> str:
    """How a game that is decided stands."""
    if not board.fallen:
        return tr("⚠️ **The Horde has nothing left.**")
    return tr("⚠️ **You have no life left.**") if board.life <= 0 else tr("⚠️ **You have too much poison.**")


def warning(board: Board, step: Step) -> str:
    """What somebody is told before they confirm it."""
    lines = []
    if isinstance(step, Fight):
        lines.append(
            trn(
                "**{n}** damage is coming at your {life} life.",
                "**{n}** damage is coming at your {life} life.",
                board.incoming(),
                life=board.life,
            )
        )
    if _ends_unconfirmed(board, step):
        lines.append(tr("⚠️ This may **end the game** for everybody, with no undo."))
    return "\n".join(lines) or tr("This goes on to the next step.")


def typed(board: Board, text: str) -> str:
    """A typed move, unless it is a step that needs a warning."""
    step = which_of(next_steps(board), text)
    if step and _ends_unconfirmed(board, step):
        raise Refusal(tr("That may end the game, with no undo. Use the board's button, which asks first."))
    return text


def moved_on() -> Refusal:
    return Refusal(tr("The game has moved on. The board shows what comes next."))


def _label(board: Board, step: Step) -> str:
    match step:
        case EndTurn(no_creatures) if board.phase is Phase.END_STEP:
            # Translators: the answers to whether the survivors have a creature.
            return tr("We have none") if no_creatures else tr("We have one")
        case EndTurn(no_creatures):
            return tr("End, with no creatures") if no_creatures else tr("End turn")
        case Resolve(None, wait):
            return tr("Resolve and pause") if wait else trc("Magic: let spells resolve", "Resolve")
        case Resolve(sacrifices, wait=True):
            return tr("We sacrifice {count}, and act before combat", count=sacrifices)
        case Resolve(sacrifices):
            return tr("We sacrifice {count}", count=sacrifices)
        case Attack():
            return tr("Let it attack") if board.creatures else tr("Go on")
    if not board.incoming() and (poison := board.incoming_poison()):
        if board.lethal():
            return tr("Take {poison} poison and lose", poison=poison)
        return tr("Take {poison} poison", poison=poison)
    if board.lethal():
        return tr("Take {damage} and lose", damage=board.incoming())
    return tr("Take {damage}", damage=board.incoming()) if board.incoming() else tr("Finish combat")


def _ends_unconfirmed(board: Board, step: Step) -> bool:
    return step.can_end_the_game(board) and not isinstance(step, Finish) and could_end(board, step)
