"""The reports that a card asks for. The board offers one while its task is open, and More… has them all."""

from bot.controls import Button, Screen, ask, panel, play, rows_of
from cogs.horde.screens.choices import private
from games.horde.abilities import Reply
from games.horde.board import Board
from games.horde.cards import Card
from games.horde.custom import card_of
from games.horde.moves.battlefield import Disarm, PutCounters
from games.horde.moves.words import EVERY, Named
from games.horde.moves.zones import Ransom
from games.i18n import tr


def on_board(board: Board) -> list[Button]:
    """For the newest task that has one."""
    cards = (card_of(task.card) for task in reversed(board.checklist) if task.card and not task.kind)
    return [button for card in cards if (button := _button(board, card))][:1]


def in_play(board: Board) -> list[Button]:
    """For every card that is in play or has a task open."""
    keys = [*(pack.permanent.card for pack in board.battlefield), *(task.card for task in board.checklist)]
    cards = (card_of(key) for key in keys if key and card_of(key).reply is not Reply.LOSE)
    return [*dict.fromkeys(button for card in cards if (button := _button(board, card)))]


def counters(board: Board, word: str) -> Screen:
    every = (Named(word, EVERY),)
    numbers = [Button(str(n), play(str(PutCounters(every, n)))) for n in range(1, 11)]
    other = [Button(tr("Another number…"), ask("measure counters"))]  # untranslated
    return private(tr("How many more +1/+1 counters does it get?"), *rows_of(numbers), other)


def _button(board: Board, card: Card) -> Button | None:
    match card.reply:
        case Reply.COUNTERS:
            return Button(tr("Add its counters…"), panel(f"grow {card.word}"))
        case Reply.DEAD:
            return Button(tr("Count our dead creatures…"), panel("amount dead"))  # untranslated
        case Reply.DISARM if any(p.card is card and not p.permanent.disarmed for p in board.attackers):
            return Button(tr("We pay: it deals no damage"), play(str(Disarm((Named(card.word),)))))
        case Reply.DRAW if board.library:
            return Button(tr("The Horde draws…"), panel("amount draw"))  # untranslated
        case Reply.LOSE:
            return Button(tr("We lose life…"), panel("amount lose"))  # untranslated
        case Reply.RANSOM if not Ransom.untimely(board):
            return Button(tr("Pay {life} life to counter it", life=Ransom.price(board)), play(str(Ransom())))
        case Reply.TURNED:
            return Button(tr("It takes a creature of ours…"), ask("turned"))
    return None
