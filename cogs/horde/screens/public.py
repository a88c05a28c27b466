"""The public board: what the table is asked for, and the controls that everybody shares."""

from bot.controls import Button, Menu, Row, Screen, look, panel, play
from bot.text import plain
from cogs.horde.screens import blocks, checklist, custom, replies, room, steps, undo
from cogs.horde.wording import tips, warnings
from cogs.horde.wording.reports import as_described
from cogs.horde.wording.terms import card_name, card_text
from games.horde.board import Board, Phase, Zone, leavers
from games.horde.moves.survivors import Fog
from games.horde.position import Visible
from games.i18n import tr, trc, trn

NOTES = 150  # the height that the checklist and the spells' texts share
SPELLS = 108  # the most of that which the spells take beside a checklist
CROWD, NOTES_IN_A_CROWD = 8, 88  # with more packs than that, the picture needs the room
CROWD_ATTACKING = 5


def screen(visible: Visible) -> Screen:
    board, last_row = visible.board, [Button(tr("Cards"), look("cards"))]
    if visible.request:
        lines, answers = undo.request(visible, visible.request)
        return room.fitted(lines, [answers, last_row])
    if board.decided:
        question, answers = steps.last_word(visible)
        return room.fitted([question], [answers, last_row])
    if board.questions:
        lines, kinds = custom.question(board)
        return room.fitted(lines, [*kinds, [undo.button(visible), *last_row]], tips.tips("describe"))
    spells, (elsewhere, reply) = _spells(visible), replies.on_board(board)
    alerts = warnings.before_damage(board) if board.attackers else []
    notes = NOTES_IN_A_CROWD if _is_crowded(board) else NOTES
    tasks, tick = checklist.on_board(visible, notes - room.height([*spells, *elsewhere, *alerts]))
    rows = [tick, reply, _reports(board), *_going_on(visible), last_row]
    lines = [*spells, *tasks, *elsewhere, *alerts, *_call(board).splitlines()]
    return room.fitted(lines, [row for row in rows if row], tips.for_board(visible))


def _is_crowded(board: Board) -> bool:
    packs = board.lettered()
    return len(packs) > CROWD or sum(pack.permanent.attacking for pack in packs) > CROWD_ATTACKING


def _reports(board: Board) -> list[Button]:
    """The likeliest first. The picture or the prompt says why one is missing."""
    buttons = []
    if board.phase is Phase.SURVIVORS and board.library:
        buttons.append(Button(tr("Hit the Horde"), panel("amount hit"), emoji="⚔️"))  # untranslated
    if board.stack:
        buttons.append(Button(trc("Magic: counter a spell", "Counter"), panel("counter"), emoji="🚫"))
    if can_block := bool(board.attackers) and not board.fog:
        buttons.append(Button(trc("Magic: block an attacker", "Block"), panel("attackers"), emoji="🛡️"))
    if board.battlefield:  # beside Block and Fog, it has no room for its emoji
        buttons.append(Button(tr("Hit its cards"), panel("verbs"), emoji=None if can_block else "🎯"))
    if can_block and not Fog.untimely(board):
        buttons.append(Button(blocks.fog_label(), play(str(Fog()))))
    return buttons


def _going_on(visible: Visible) -> list[Row]:
    """A lone step shares its row, unless it has the long label of a lethal attack."""
    onward, asides = steps.onward(visible.board), [undo.button(visible), Button(tr("More…"), panel("more"))]
    if isinstance(onward, Menu) or len(onward) > 1 or visible.board.lethal():
        return [onward, asides]
    return [[*onward, *asides]]


def _call(board: Board) -> str:
    """What the table is asked for now."""
    match board.phase:
        case Phase.SURVIVORS if not board.library:
            return tr("**Your turn.** Its library is empty: remove its creatures to win.")
        case Phase.SURVIVORS if board.free_turns_left:
            return trn(
                "**Your turn.** Play, and report what you hit. You have {n} more free turn.",
                "**Your turn.** Play, and report what you hit. You have {n} more free turns.",
                board.free_turns_left,
            )
        case Phase.SURVIVORS:
            return tr("**Your turn.** Play, and report what you hit. The Horde goes next.")
        case Phase.RESPONSES if board.most_sacrifices:
            return tr("**Any response?** If not, how many creatures do you give Syphon Flesh?")
        case Phase.RESPONSES if not board.stack:
            return tr("**No spell is left.** Resolve to go on.")
        case Phase.RESPONSES if steps.will_pause(board):
            return tr("**Any response?** If not, resolve. I then pause for what you do by hand.")
        case Phase.RESPONSES:
            return tr("**Any response?** If not, resolve.")
        case Phase.BEFORE_COMBAT if board.being_resolved:
            return tr("**Do that now,** before it attacks. Report what the Horde gets, then go on.")
        case Phase.BEFORE_COMBAT if not board.creatures:
            return tr("**It has no creature to attack with.** Report anything that you do, then go on.")
        case Phase.BEFORE_COMBAT:
            return tr("**Before combat.** Report anything that you do, then let the Horde attack.")
        case Phase.BLOCKS:
            return _call_for_blocks(board)
    return tr("**The Horde’s end step.** Call to the Grave goes if nobody has a creature. Do you have one?")


def _spells(visible: Visible) -> list[str]:
    """What the spells on the stack do, as far as there is room. The news has one that was just described."""
    board = visible.board
    told = [card for report in visible.recent[-1:] if as_described(report) for card, _ in report.cards]
    texts = {card: card_text(card) for card in board.cards_in(Zone.STACK) if card not in told}
    height = min(SPELLS, NOTES - checklist.least_height(board)) if board.checklist else NOTES
    lines = [f"-# **{card_name(card)}:** {plain(text)}" for card, text in texts.items() if text]
    shown = lines
    for kept in range(len(lines) - 1, -1, -1):
        if room.height(shown) <= height:
            break
        rest = trn(
            "-# **Cards** explains {n} more spell.",
            "-# **Cards** explains {n} more spells.",
            len(lines) - kept,
        )
        shown = [*lines[:kept], rest]
    return shown


def _call_for_blocks(board: Board) -> str:
    if board.fog:
        return tr("**The fog prevents all combat damage.** Report anything else, then finish combat.")
    if not board.attackers:
        return tr("**No attacker is left.** Report anything else, then finish combat.")
    anybody = tr("**Any blocks?** Anybody may block any attacker. Then take the damage.")
    if leavers(board):
        return "\n".join([tr("-# An attack on somebody who has gone still costs you life."), anybody])
    if len(board.survivors) > 1:
        return anybody
    return tr("**Any blocks?** Report them, then take the damage.")
