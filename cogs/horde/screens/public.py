"""The public board: what the table is asked for, and the controls that everybody shares."""

from collections import Counter

from bot.controls import Button, Row, Screen, look, panel, play
from cogs.horde.screens import blocks, checklist, steps, undo
from cogs.horde.wording.terms import card_text, defender
from games.horde.board import Board, Phase, Zone, leavers, unblocked
from games.horde.cards import CARDS
from games.horde.moves.survivors import Done, Fog
from games.horde.position import Visible
from games.i18n import tr, trc, trn

MOST_LETTERS = 8
MOST_EXPLAINED = 6  # cards on the stack; the Cards button has the rest


def screen(visible: Visible) -> Screen:
    board = visible.board
    if board.decided:
        return steps.last_word(visible)
    hit_cards = Button(tr("Hit its cards"), panel("verbs") if board.battlefield else None, emoji="🎯")
    asides = [Button(tr("More…"), panel("more")), undo.button(visible)]
    if board.phase is Phase.BLOCKS:
        asides.insert(0, Button(blocks.fog_label(), None if board.fog else play(str(Fog()))))
    rows: list[Row] = [
        [_likeliest_report(board), hit_cards],
        asides,
        steps.onward(board),
        [Button(tr("Cards"), look("cards"))],
    ]
    if any(task.owed_by for task in board.checklist):
        rows.insert(0, [Button(tr("I have done my part"), play(str(Done())), emoji="☑️")])
    return Screen("\n".join([*checklist.lines(visible), "", _call(board)]).strip(), rows)


def _likeliest_report(board: Board) -> Button:
    if board.phase is Phase.SURVIVORS:
        hit = panel("amount hit")  # untranslated
        return Button(tr("Hit the Horde"), hit if board.library else None, emoji="⚔️")
    if board.phase is Phase.RESPONSES:
        return Button(trc("Magic: counter a spell", "Counter"), panel("counter"), emoji="🚫")
    can_block = board.attackers and not board.fog
    return Button(
        trc("Magic: block an attacker", "Block"), panel("attackers") if can_block else None, emoji="🛡️"
    )


def _call(board: Board) -> str:
    """What the table is asked for now."""
    match board.phase:
        case Phase.SURVIVORS if board.free_turns_left:
            return trn(
                "**Your turn.** Play your own cards, report what hits the Horde, then end it: "
                "you have {n} more free turn.",
                "**Your turn.** Play your own cards, report what hits the Horde, then end it: "
                "you have {n} more free turns.",
                board.free_turns_left,
            )
        case Phase.SURVIVORS:
            return tr(
                "**Your turn.** Play your own cards, report what hits the Horde, then end it: "
                "the Horde goes next."
            )
        case Phase.RESPONSES:
            return _call_for_responses(board)
        case Phase.BEFORE_COMBAT:
            return tr("**Before combat.** Report anything that you do, then let the Horde attack.")
        case Phase.BLOCKS:
            return _call_for_blocks(board)
    return tr("**The Horde’s end step.** Call to the Grave goes if nobody has a creature. Do you have one?")


def _call_for_responses(board: Board) -> str:
    texts = {card: card_text(card) for card in board.cards_in(Zone.STACK)}
    lines = [f"-# **{CARDS[card].name}:** {text}" for card, text in texts.items() if text]
    if board.most_sacrifices:
        call = tr("**Any response?** If not, how many creatures will you sacrifice to Syphon Flesh?")
    else:
        call = tr("**Any response?** If not, resolve.")
    return "\n".join([*lines[:MOST_EXPLAINED], call])


def _call_for_blocks(board: Board) -> str:
    if board.fog:
        return tr("**The fog prevents all combat damage.** Report anything else, then finish combat.")
    if not board.attackers:
        return tr("**No attacker is left.** Report anything else, then finish combat.")
    lines, gone = [], leavers(board)
    for whom, damage in board.threats().items():
        places = {"defender": defender(board, whom), "damage": damage, "attackers": _charging(board, whom)}
        if whom in gone:
            lines.append(tr("{defender} (gone): **{damage}** from {attackers}", **places))
        else:
            lines.append(tr("{defender}: **{damage}** from {attackers}", **places))
    if gone:
        lines.append(tr("-# An attack on somebody who has gone still costs you life."))
    if gone or len(board.survivors) > 1:
        lines.append(tr("**Any blocks?** Anybody may block any attacker. Then go on to damage."))
    else:
        lines.append(tr("**Any blocks?** Report them, then go on to damage."))
    return "\n".join(lines)


def _charging(board: Board, whom: int) -> str:
    """The letters of what attacks one defender unblocked."""
    counts = Counter[str]()
    for pack in unblocked(board, whom):
        counts[pack.letter] += pack.count
    if len(counts) > MOST_LETTERS:
        return trn("{n} attacker", "{n} attackers", counts.total())
    return " ".join(letter if count == 1 else f"{letter}×{count}" for letter, count in counts.items())
