"""What a newcomer is told, once. Each fits two lines of small print, which is the room that boards leave."""

from bot.controls import Tip
from games.horde.abilities import Keyword
from games.horde.board import Board, Phase, Zone
from games.horde.cards import Kind
from games.horde.custom import card_of
from games.horde.position import Visible
from games.i18n import TranslatedDict, mark

TIPS = TranslatedDict(
    {
        "horde.turn": mark("I cannot see your cards. Tell me only what touches the Horde or your life."),
        "horde.undo": mark("**Undo** takes back your last move. Life and planeswalkers are in **More…**"),
        "horde.cast": mark("Tokens are cards in its deck, so it casts them, and you can counter them."),
        "horde.pace": mark("**Casts 1 + tokens**: it casts its top cards until one is not a token."),
        "horde.exile": mark("Its tokens are exiled when milled or killed, so they skip the graveyard."),
        "horde.pause": mark("**Resolve and pause** lets you act once more before it attacks."),
        "horde.attack": mark("It attacks at random. The yellow number under the heart is what you lose."),
        "horde.letters": mark("Cards that are alike share a letter. **Cards** says what each one does."),
        "horde.checklist": mark("I cannot touch your cards: do each ☐ yourself, then tick it off."),
        "horde.flashback": mark("A purple label is a flashback spell, which it will cast in so many turns."),
        "horde.zombies": mark("Soulless One counts your Zombies too. Tell me how many in **More…**"),
        "horde.describe": mark("I ask only once about each card. **Undo** takes back a wrong answer."),
        "horde.hit": mark("It never blocks, so add up all your attackers. `/horde hit` is quicker."),
        "horde.block": mark("Report one blocker at a time. I work out which attackers die."),
        "horde.pick": mark("Tick all that your spell hits, then close the menu to send it."),
    }
)


def tips(*words: str) -> list[Tip]:
    return [Tip(code, TIPS[code]) for code in (f"horde.{word}" for word in words)]


def for_board(visible: Visible) -> list[Tip]:
    board = visible.board
    # A task comes first: a creature that has to be sacrificed must not go on to block.
    words = ["checklist"] if any(task.owed_by for task in board.checklist) else []
    words += _for_phase(board)
    if board.having(Keyword.COUNTS_ZOMBIES):
        words.append("zombies")
    if board.battlefield:
        words.append("letters")
    if board.suspended:
        words.append("flashback")
    if visible.recent:
        words.append("undo")
    if not board.buries_tokens and _has_token(board, Zone.EXILE):
        words.append("exile")
    if board.phase is Phase.SURVIVORS and board.has_mana and board.emblems == 1:
        words.append("pace")
    return tips(*words)


def _for_phase(board: Board) -> list[str]:
    match board.phase:
        case Phase.SURVIVORS:
            return ["turn"]
        case Phase.RESPONSES:
            words = ["cast"] if _has_token(board, Zone.STACK) else []
            return (
                words
                if board.most_sacrifices or any(card_of(each.card).by_hand for each in board.stack)
                else [*words, "pause"]
            )
        case Phase.BLOCKS if board.incoming():
            return ["attack"]
    return []


def _has_token(board: Board, zone: Zone) -> bool:
    return any(card_of(card).kind is Kind.TOKEN for card in board.cards_in(zone))
