"""The reports that a card asks for. The board offers one while its task is open, and More… has them all."""

from collections.abc import Iterable

from bot.controls import Button, Screen, ask, panel, play, rows_of
from cogs.horde.screens.choices import private
from cogs.horde.screens.prompts import AMOUNTS, MEASURES
from games.horde import checklist
from games.horde.abilities import Reply
from games.horde.board import Board, Zone
from games.horde.cards import Card
from games.horde.custom import card_of
from games.horde.moves.battlefield import Disarm, PutCounters
from games.horde.moves.words import EVERY, Named
from games.horde.moves.zones import Ransom
from games.i18n import tr
from rendering.boards.horde.words import short_name

BY_HAND = "by-hand"  # a panel


def on_board(board: Board) -> tuple[list[str], list[Button]]:
    """The board has room for one card's buttons. Its line says where the others are."""
    tasks = checklist.by_urgency(board.checklist, board)
    if not (buttons := _buttons(board, (task.card for task in tasks if not task.kind))):
        return [], []
    first, *others = buttons
    lines = [tr("-# **More…** has buttons for its other cards.")] if others else []
    if first.action == panel(BY_HAND):
        return lines, [_make_tokens(), Button(tr("Other effects…"), first.action)]
    return lines, [first]


def in_play(board: Board) -> list[Button]:
    """For every card that is being cast, is in play or has a task open."""
    permanents = sorted(board.battlefield, key=lambda pack: not pack.permanent.attacking)
    casting = (key for key in board.cards_in(Zone.STACK) if card_of(key).reply is Reply.RANSOM)
    keys = [*casting, *(pack.permanent.card for pack in permanents), *(task.card for task in board.checklist)]
    return _buttons(board, (key for key in keys if key and card_of(key).reply is not Reply.LOSE))


def by_hand(board: Board, _picked: str) -> Screen:
    """The likeliest reports of what a card does, where the table resolves it."""
    buttons = [_make_tokens()]
    if board.creatures:
        buttons += [Button(MEASURES[key].label(), panel(f"measure {key}")) for key in ("pump", "counters")]
    keys = ["lose", "draw"] if board.library else ["lose"]
    buttons += [Button(tr(AMOUNTS[key].label), panel(f"amount {key}")) for key in keys]
    lines = [tr("What does the card do? Do your own part on your own boards, and tell me the Horde’s.")]
    if board.creatures:
        lines.append(
            tr("-# For a bonus that I do not play, give its creatures +N/+N in each attack, or counters.")
        )
    return private("\n".join(lines), *rows_of([*buttons, Button(tr("More…"), panel("more"))], 2))


def counters(board: Board, word: str) -> Screen:
    every = (Named(word, EVERY),)
    numbers = [Button(str(n), play(str(PutCounters(every, n)))) for n in range(1, 11)]
    other = [Button(tr("Another number…"), ask("measure counters"))]  # untranslated
    return private(tr("How many more +1/+1 counters does it get?"), *rows_of(numbers), other)


def _make_tokens() -> Button:
    return Button(tr("Make tokens…"), panel("tokens"))


def _buttons(board: Board, keys: Iterable[str]) -> list[Button]:
    return [*dict.fromkeys(button for key in keys if key and (button := _button(board, card_of(key))))]


def _button(board: Board, card: Card) -> Button | None:
    if card.by_hand:
        return Button(tr("Resolve a card by hand…"), panel(BY_HAND))
    name = short_name(card.key)
    match card.reply:
        case Reply.COUNTERS:
            return Button(tr("Counters on {card}…", card=name), panel(f"grow {card.word}"))
        case Reply.DEAD:
            return Button(tr("Count our dead creatures…"), panel("amount dead"))  # untranslated
        case Reply.DISARM if any(p.card is card and not p.permanent.disarmed for p in board.attackers):
            return Button(tr("We pay to stop {card}", card=name), play(str(Disarm((Named(card.word),)))))
        case Reply.DRAW if board.library:
            return Button(tr("The Horde draws…"), panel("amount draw"))  # untranslated
        case Reply.LOSE:
            return Button(tr("We lose life…"), panel("amount lose"))  # untranslated
        case Reply.RANSOM if not Ransom.untimely(board):
            label = tr("Pay {life} life: counter {card}", life=Ransom.price(board), card=name)
            return Button(label, play(str(Ransom())))
        case Reply.TURNED:
            return Button(tr("It takes a creature of ours…"), ask("turned"))
    return None
