"""The kinds of token that a game has, and which of them a newly described token is."""

from games.horde.board import Board
from games.horde.cards import CARDS, GIANT, ZOMBIE, Card, Kind
from games.horde.custom import BAR, LONGEST_NAME, custom_card
from games.horde.decklist.habits import PLAYSET
from games.horde.description import Description, read_description
from games.horde.lists.lines import is_named_like_a_token


def token_kinds(board: Board) -> list[Card]:
    """With those that are yet to be described, among which is a list's `30 Sliver`."""
    deck = board.deck()
    return [
        card
        for card in board.every_card()
        if card.kind is Kind.TOKEN
        or (card.kind is Kind.UNKNOWN and deck[card.key] > PLAYSET and is_named_like_a_token(card.name))
    ]


def namesake(board: Board, name: str) -> Card | None:
    """Capitals make no other kind."""
    kinds = [*token_kinds(board), CARDS[ZOMBIE], CARDS[GIANT]]
    return next((card for card in kinds if card.name.casefold() == name.casefold()), None)


def token_called(board: Board, name: str, said: Description) -> Card:
    """One that the game has, if it is alike. If it is not, the new one's name tells them apart."""
    tried, number = name, 1
    while known := namesake(board, tried):
        if known.unanswered:
            return custom_card(known.name, said)
        if _is_alike(known, said):
            return known
        if number == 1:
            name = known.name
        mark = "{}/{}".format(*said.size) if number == 1 and said.size else f"no. {number}"  # untranslated
        tried, number = f"{name[: LONGEST_NAME - len(mark) - 3].strip()} ({mark})", number + 1
    return custom_card(tried, said)


def _is_alike(known: Card, said: Description) -> bool:
    """Colours and types may go unsaid."""
    was = read_description(known.key.partition(BAR)[2])  # our own tokens have no description, and no ability
    return (
        (said.size, set(said.keywords), said.annihilator, said.lord, said.note)
        == (known.size, set(was.keywords), was.annihilator, was.lord, was.note)
        and (said.colours is None or set(said.colours) == set(known.colours))
        and all(known.is_a(each.lower()) for each in said.types)
    )
