"""Reports about cards that are not ours: saying what one is, and giving the Horde a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.game import IllegalMove
from games.horde import refusals, turns
from games.horde.abilities import Keyword
from games.horde.battle import MOST_CREATURES, Battle, changed
from games.horde.board import Board, Phase, Zone
from games.horde.cards import CARDS, Card, Kind
from games.horde.custom import LONGEST_NAME, CustomCard, custom_card, tidy_name
from games.horde.description import Description, read_description
from games.horde.events import Crowded
from games.horde.moves.base import Filing, Reported
from games.horde.moves.words import read_amount
from games.horde.packs import Pack, Permanent, headcount
from games.horde.position import Past
from games.horde.tokens import namesake, token_called

UNNAMED = "Turned creature"  # untranslated: it is saved as a card's name


@dataclass(frozen=True)
class Identify(Reported):
    """`card hill-giant 3/3 red Giant` answers for every copy, wherever it is."""

    verb = "card"
    since = 4
    keeps_case = True

    word: str
    description: str

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        word, *description = words or [""]
        return cls(word.lower(), " ".join(description))

    def cards(self, board: Board) -> tuple[CustomCard, CustomCard]:
        """As it was, and as it is to be. Raises IllegalMove."""
        old = board.called(self.word)
        if not isinstance(old, CustomCard):
            raise IllegalMove(refusals.NOT_CUSTOM())
        new = old.with_description(self.description)
        if new.unanswered:
            raise IllegalMove(refusals.NO_KIND() if new.kind is Kind.UNKNOWN else refusals.NO_SIZE())
        return old, new

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        old, _new = self.cards(board)
        if not old.unanswered:
            raise IllegalMove(refusals.ANSWERED_ALREADY(card=old.bare_name))

    def enact(self, filing: Filing) -> None:
        old, new = self.cards(filing.board)
        filing.file(cards=((new.key, 1),))
        _answer(filing.battle, old, new)


@dataclass(frozen=True)
class Correct(Identify):
    """It changes an answer from now on. What the card has done so far stands."""

    verb = "correct"

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        old, new = self.cards(board)
        if new.key == old.key:
            raise IllegalMove(refusals.NO_CHANGE())
        in_play = any(pack.permanent.card == old.key for pack in board.battlefield)
        if in_play and (new.kind is Kind.SORCERY or new.is_creature != old.is_creature):
            raise IllegalMove(refusals.KIND_IN_PLAY(card=old.bare_name))


@dataclass(frozen=True)
class MakeTokens(Reported):
    """`make 2 eldrazi-scion` for one of the deck's tokens, or `make 1 Wurm: 6/6 green, trample`.

    To describe one of the deck's tokens in this way answers for it.
    """

    verb = "make"
    since = 4
    keeps_case = True

    count: int
    token: str

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        count, *token = words or [""]
        return cls(read_amount(count), " ".join(token))

    def card(self, board: Board) -> Card:
        """Raises IllegalMove."""
        name, colon, description = self.token.partition(":")
        if colon:
            said = replace(read_description(description), kind=Kind.TOKEN)
            return token_called(board, _creature(name, said).name, said)
        card = board.called(name.lower()) or CARDS.get(name.lower())
        if card is None or card.kind is not Kind.TOKEN:
            raise IllegalMove(refusals.NO_SUCH_TOKEN())
        if card.unanswered:
            raise IllegalMove(refusals.ANSWER_FIRST(card=card.bare_name))
        return card

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        self.card(board)

    def enact(self, filing: Filing) -> None:
        card = self.card(filing.board)
        filing.file(cards=((card.key, self.count),))
        if (old := namesake(filing.board, card.name)) and old.unanswered:
            _answer(filing.battle, old, card)
        filing.battle.make(self.count, "", card.key)


@dataclass(frozen=True)
class Turned(Reported):
    """`turned Serra Angel: 4/4 white, flying` rises for the Horde, and is a black Zombie too.

    It is none of the Horde's cards, so when it leaves the battlefield its owner has it back.
    """

    verb = "turned"
    since = 4
    keeps_case = True

    name: str
    description: str

    def words(self) -> Iterable[object]:
        return f"{self.name}:", self.description

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        name, colon, description = " ".join(words).partition(":")
        return cls(name.strip() or UNNAMED, description.strip()) if colon else cls(UNNAMED, name)

    def card(self) -> Card:
        """Raises IllegalMove."""
        said = read_description(self.description)
        types = [*dict.fromkeys([*said.types, "Zombie"])]  # untranslated
        return _creature(self.name, replace(said, colours=f"{said.colours or ''}B", types=types))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        self.card()

    def enact(self, filing: Filing) -> None:
        """It returns at an end step, so one that died in this turn of the Horde's does not attack in it."""
        board, key = filing.board, self.card().key
        filing.file(cards=((key, 1),))
        if headcount(board.creatures) >= MOST_CREATURES:
            filing.battle.tell(Crowded(MOST_CREATURES))
            return
        counters = 1 if board.having(Keyword.BETRAYS) else 0
        risen = Permanent(key, tapped=board.phase is Phase.BEFORE_COMBAT, counters=counters)
        filing.battle.enter([Pack(risen, made=True)])


def likely_answers(card: Card) -> list[Identify]:
    """Answers are without number, so only the plainest are listed."""
    return [Identify(card.word, said) for said in ("creature 2/2", "token 2/2", "spell")]  # untranslated


def _creature(name: str, said: Description) -> CustomCard:
    name = tidy_name(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise IllegalMove(refusals.BAD_CARD_NAME(most=LONGEST_NAME))
    if not said.size:
        raise IllegalMove(refusals.NO_SIZE())
    return custom_card(name, said)


def _answer(battle: Battle, old: Card, new: Card) -> None:
    _rename(battle, old.key, new.key)
    _bury_again(battle, old, new)
    if (pause := battle.board.pause) and pause.word == old.word:
        turns.go_on_revealing(battle, pause.left if new.kind is Kind.TOKEN else pause.left - 1)


def _rename(battle: Battle, old: str, new: str) -> None:
    def key(card: str) -> str:
        return new if card == old else card

    board = battle.board
    plain = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE)
    battle.update(
        **{str(zone): tuple(map(key, board.cards_in(zone))) for zone in plain},
        stack=(),
        suspended=tuple(replace(each, card=key(each.card)) for each in board.suspended),
        checklist=tuple(replace(task, card=key(task.card)) for task in board.checklist),
    )
    battle.cast(replace(spell, card=key(spell.card)) for spell in board.stack)
    in_play = [pack for pack in board.battlefield if pack.permanent.card == old]
    battle.swap(in_play, [changed(pack, card=new) for pack in in_play])


def _bury_again(battle: Battle, old: Card, new: Card) -> None:
    """Copies that were milled before anybody knew them to be tokens, or to have flashback, move on."""
    buried = [card for card in battle.board.graveyard if card == new.key]
    is_exiled = new.kind is Kind.TOKEN and not battle.board.buries_tokens
    if is_exiled or (Keyword.FLASHBACK in new.keywords and Keyword.FLASHBACK not in old.keywords):
        battle.take(buried, Zone.GRAVEYARD)
        battle.put(buried, Zone.GRAVEYARD)
