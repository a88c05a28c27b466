"""The controls that take a move back, and the questions that say first what they will do."""

from collections.abc import Sequence

from bot.controls import Action, Button, Screen, confirm, panel, play
from bot.text import who
from cogs.horde.screens.choices import private
from cogs.horde.screens.steps import moved_on
from cogs.horde.wording.reports import sentence, what_was_done
from games.horde import refusals
from games.horde.board import Board
from games.horde.events import Report
from games.horde.moves.steps import Attack, EndTurn, Fight, Resolve, is_step, last_step
from games.horde.moves.undo import Accept, Back, Decline, Undo, board_asks, latest, needs_consent
from games.horde.position import Request, Visible
from games.i18n import TranslatedDict, mark, shown, tr, trn

MOST_LATER = 3  # reports that a question quotes

_BEFORE = TranslatedDict(
    {
        EndTurn.verb: mark("The whole table goes back into the turn that it ended."),
        Resolve.verb: mark("The whole table goes back to before those spells resolved."),
        Attack.verb: mark("The whole table goes back to before that attack."),
        Fight.verb: mark("The whole table goes back into that combat, before its damage."),
    }
)


def button(visible: Visible) -> Button:
    label, undo = tr("Undo"), str(Undo())
    if not visible.recent:
        return Button(label, None)
    if board_asks(visible.board):
        return Button(label, play(undo))
    after_step = is_step(visible.recent[-1])
    if visible.board.rules_version == 1:  # in a team, the latest report may be a team-mate's
        return Button(label, confirm(undo) if after_step or visible.board.survivors[1:] else play(undo))
    # Everybody presses the same button. Where only some would go past a step, the rules stop those.
    return Button(label, panel("undo") if after_step else play(undo))


def going_back(board: Board) -> Action:
    """In a team, the board asks the others."""
    return play(str(Back())) if needs_consent(board) else confirm(str(Back()))


def request(visible: Visible, asked: Request) -> tuple[list[str], list[Button]]:
    """The board's question, and its answers."""
    struck, *since = visible.recent[asked.place :]
    accept, decline = play(str(Accept())), play(str(Decline()))
    lines = [what_was_done(struck), _BEFORE[struck.verb] if is_step(struck) else _played_again()]
    if is_step(struck) and (later := sum(not is_step(each) for each in since)):
        lines.append(
            trn(
                "-# {n} later report goes back with it, or is dropped if it no longer fits.",
                "-# {n} later reports go back with it, or are dropped if they no longer fit.",
                later,
            )
        )
    if not needs_consent(visible.board):
        answers = [Button(tr("Yes, undo it"), accept, "danger"), Button(tr("No, play on"), decline)]
        return [tr("↩️ **Take this back?**"), *lines], answers
    return (
        [
            tr("↩️ {player} asks to take this back:", player=who(asked.seat)),
            *lines,
            tr("**Does a team-mate agree?**"),
        ],
        [Button(tr("Accept"), accept, "success"), Button(tr("Decline"), decline)],
    )


def question(visible: Visible, seat: int | None) -> Screen:
    """What this survivor's undo would do, and the button that does it."""
    if visible.board.decided:
        raise moved_on()
    place = latest(visible.recent, seat)
    if place is None:
        return private(
            shown(refusals.NOT_YOURS_TO_UNDO()), [Button(tr("Go back a step"), confirm(str(Back())))]
        )
    yes = Button(tr("Yes, undo it"), play(str(Undo(confirmed=True))), "danger")
    return private("\n\n".join([_undoing(visible.recent[place:]), tr("Are you sure?")]), [yes])


def warning(visible: Visible, move: Undo | Back) -> str:
    """What somebody is told before they confirm it."""
    recent, step = visible.recent, last_step(visible.recent)
    if step is not None and (isinstance(move, Back) or is_step(recent[-1])):
        return _undoing(recent[step:])
    if isinstance(move, Undo) and recent:
        heading = tr("In this game, Undo takes back the latest report, whoever made it:")
        return "\n".join([heading, sentence(recent[-1])])
    raise moved_on()


def _played_again() -> str:
    return tr(
        "All that followed is played again. If the Horde would reveal other spells, "
        "**the whole table goes back** to before that."
    )


def _undoing(moves: Sequence[Report]) -> str:
    """What striking out the first of these does to the table."""
    struck, *since = moves
    if not is_step(struck):
        lines = [tr("This takes back your report:"), sentence(struck)]
        if last_step(since) is not None:
            lines.append(_played_again())
        return "\n".join(lines)
    lines = [tr("This **takes back a step**:"), sentence(struck), _BEFORE[struck.verb]]
    if reports := [each for each in since if not is_step(each)]:
        lines.append(tr("What was reported since moves back there too, or goes if it does not fit:"))
        lines += [f"- {sentence(each)}" for each in reports[:MOST_LATER]]
        if rest := reports[MOST_LATER:]:
            lines.append(trn("- And {n} more report.", "- And {n} more reports.", len(rest)))
    return "\n".join(lines)
