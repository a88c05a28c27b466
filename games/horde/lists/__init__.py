"""Hordes' lists: reading any, writing one out, and those that come with the bot."""

# untranslated: its words are stored in the names and descriptions of cards

import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import NamedTuple

from games.horde.banlist import fold, words
from games.horde.cards import CARDS, STANDARD_DECK, Card, Kind, hyphenated
from games.horde.custom import LONGEST_NAME, CustomCard, card_of, custom_card, tidy_name
from games.horde.decklist import is_json
from games.horde.decklist.decoding import decode
from games.horde.description import TYPES, Description, read_description
from games.horde.lists.json_lists import read_json, unwrapped
from games.horde.lists.lines import is_named_like_a_token, read_text
from games.horde.lists.records import LeftOut, Listed, Why
from games.horde.spelling import meant

Deck = Mapping[str, int]  # copies, by key

_PUBLISHED = tomllib.loads(files("games.horde").joinpath("hordes.toml").read_text(encoding="utf-8"))
STANDARD, KNUDSON = "standard", "knudson"
SHIPPED: dict[str, Deck] = {STANDARD: STANDARD_DECK} | {
    name: {hyphenated(card): copies for card, copies in deck.items()} for name, deck in _PUBLISHED.items()
}

KEYS_BY_NAME = {
    fold(name + ending): key
    for key, card in CARDS.items()
    for name in (card.name, card.name.partition(",")[0], *card.aliases)
    for ending in (("", "s", " token", " tokens") if card.kind is Kind.TOKEN else ("", "s"))
}


@dataclass(frozen=True, slots=True)
class HordeList:
    deck: dict[str, int]
    left_out: tuple[LeftOut, ...]


class Census(NamedTuple):
    """How many of a deck's cards are of each sort."""

    tokens: int
    automatic: int
    by_hand: int  # wholly or in part
    unanswered: int
    questions: int  # the names among the unanswered


def read_list(data: bytes) -> HordeList:
    r"""Every line is in the deck, is a heading, or is among those left out. Raises Unreadable.

    >>> read_list(b"40 2/2 Zombie tokens\n2 Hill Giant 3/3 red\n1 Overrun").deck
    {'zombie': 40, 'Hill Giant|creature 3/3 red Giant': 2, 'Overrun|': 1}
    """
    text = decode(data)
    lines = (
        read_json(bare)
        if is_json(bare := unwrapped(text))
        else read_text(text, lambda name: fold(name) in KEYS_BY_NAME)
    )
    left_out = [line for line in lines if isinstance(line, LeftOut)]
    deck, others = Counter[str](), defaultdict[str, list[tuple[Listed, Description]]](list)
    for card in (_tidied(line) for line in lines if isinstance(line, Listed)):
        said = read_description(card.description)
        if key := _ours(card.name, said):
            deck[key] += card.count
        elif 0 < len(card.name) <= LONGEST_NAME:
            others[fold(card.name) or card.name].append((card, said))
        else:
            left_out.append(LeftOut(card.line, card.name, Why.LONG_NAME if card.name else Why.UNREAD))
    for namesakes in others.values():
        deck.update(_told_apart(namesakes))
    return HordeList(dict(deck), tuple(sorted(left_out, key=lambda line: line.line)))


def written(deck: Deck) -> str:
    """As `read_list` reads it back."""
    cards = sorted(map(card_of, deck), key=lambda card: (card.kind is not Kind.TOKEN, card.name.casefold()))
    return "\n".join(f"{deck[card.key]} {card.name}{_after_name(card)}" for card in cards)


def census(deck: Deck) -> Census:
    cards = [(card_of(key), copies) for key, copies in deck.items()]
    unanswered = [copies for card, copies in cards if card.unanswered]
    by_hand = sum(
        n for card, n in cards if isinstance(card, CustomCard) and card.task and not card.unanswered
    )
    tokens = sum(copies for card, copies in cards if card.kind is Kind.TOKEN)
    return Census(
        tokens, sum(deck.values()) - by_hand - sum(unanswered), by_hand, sum(unanswered), len(unanswered)
    )


def lookalike(name: str) -> Card | None:
    """The card of ours that a name may be a slip for."""
    spelling = meant(fold(name), KEYS_BY_NAME)
    return CARDS[KEYS_BY_NAME[spelling]] if spelling else None


def with_answers(deck: Deck, known: Iterable[str]) -> dict[str, int]:
    """Its unanswered cards are described as those of the same name are among these keys."""
    answers = {card.word: card.key for card in map(card_of, known) if not card.unanswered}
    return {
        answers.get(card_of(key).word, key) if card_of(key).unanswered else key: n for key, n in deck.items()
    }


def _after_name(card: Card) -> str:
    return f": {card.description}" if isinstance(card, CustomCard) and card.description else ""


def _tidied(card: Listed) -> Listed:
    """`Slivers` are each a Sliver."""
    name = tidy_name(card.name)
    if is_named_like_a_token(name):
        name = " ".join(TYPES[word] for word in words(name))
    if fold(f"{name} token") in KEYS_BY_NAME:
        return replace(card, name=name, description=f"token, {card.description}")
    return replace(card, name=name)


def _ours(name: str, said: Description) -> str | None:
    """A token of ours that is given another size, colour or ability is another token."""
    key = KEYS_BY_NAME.get(fold(name))
    if key is None or CARDS[key].kind is not Kind.TOKEN:
        return key
    is_usual = said.size in (None, CARDS[key].size) and said.colours in (None, CARDS[key].colours)
    return key if is_usual and not (said.keywords or said.lord) else None


def _told_apart(namesakes: Sequence[tuple[Listed, Description]]) -> Counter[str]:
    """Lines that say less go with the first that says more. Tokens from different sets are different."""
    name, kinds = namesakes[0][0].name, dict[tuple[str, str], tuple[Description, int]]()
    for card, said in sorted(namesakes, key=lambda each: (not each[1].size, each[1].kind is Kind.UNKNOWN)):
        printing = card.printing.upper() if said.kind is Kind.TOKEN and not said.size else ""
        look = custom_card(name, said).description, printing
        if kinds and not (said.size or printing):
            look = next(iter(kinds))
        first, count = kinds.get(look, (said, 0))
        kinds[look] = first, count + card.count
    if len(kinds) == 1 and fold(name) not in KEYS_BY_NAME:
        return Counter({custom_card(name, said).key: count for said, count in kinds.values()})
    marks = [
        "{}/{}".format(*said.size) if said.size else printing for (_, printing), (said, _) in kinds.items()
    ]
    if len(set(marks)) < len(marks) or not all(marks):
        marks = [f"no. {number}" for number in range(1, len(marks) + 1)]
    names = (f"{name[: LONGEST_NAME - len(mark) - 3].strip()} ({mark})" for mark in marks)
    return Counter(
        {custom_card(each, said).key: n for each, (said, n) in zip(names, kinds.values(), strict=True)}
    )
