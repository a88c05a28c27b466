"""Asking what a card is, and the other screens about cards that are not ours."""

import re
from urllib.parse import quote

from bot.controls import Button, Choice, Menu, Row, Screen, ask, panel, play, rows_of
from bot.refusal import Stale
from bot.text import plain
from cogs.horde.screens.choices import private
from cogs.horde.wording.terms import card_name, card_text
from games.horde.abilities import Keyword
from games.horde.board import Board, Zone
from games.horde.cards import Card, Kind
from games.horde.custom import CustomCard, types_in
from games.horde.description import Description
from games.horde.lists import lookalike
from games.horde.moves.custom import Correct, Identify, MakeTokens
from games.horde.tokens import token_kinds
from games.i18n import tr

SEARCH = "https://scryfall.com/search?q="


def question(board: Board) -> tuple[list[str], list[Row]]:
    """The board's, about the first card that it waits for."""
    card = board.questions[0]
    name = card_name(card.key)
    if card.kind is Kind.TOKEN:
        lines = [tr("❓ **What is the token {card}?** I need its size.", card=name)]
    else:
        lines = [tr("❓ **What is {card}?** I do not know that card.", card=name)]
        if known := lookalike(card.name):
            lines.append(
                tr("-# If you meant **{known}**, correct the list for your next game.", known=known.name)
            )
    if card.key not in board.cards_in(Zone.STACK):
        lines.append(tr("-# It is in the graveyard, which one of the Horde’s cards looks at."))
    rows = _kinds(card)
    if card.kind is Kind.TOKEN:
        rows = [
            [
                _box(tr("Token…"), card, Kind.TOKEN),
                Button(tr("It is no token…"), panel(f"describe {card.word}")),
            ]
        ]
    return [*lines, _look_up(card)], rows


def menu(board: Board, _picked: str) -> Screen:
    """Those that have no answer yet come last, as they will be asked about anyway."""
    cards = sorted(described_here(board), key=lambda card: card.unanswered)
    offered = [Choice(card.name, panel(f"describe {card.word}"), card_text(card.key)) for card in cards]
    text = tr("Which card? A change counts from now on, for every copy.")
    return private(text, Menu(tr("Pick a card"), offered), [Button(tr("Back"), panel("more"))])


def one_card(board: Board, word: str) -> Screen:
    card = called(board, word)
    lines = [f"**{card_name(card.key)}:** {plain(card_text(card.key))}", _look_up(card), tr("What is it?")]
    return private("\n".join(lines), *_kinds(card), [Button(tr("Back"), panel("cards-to-describe"))])


def tokens(board: Board, word: str) -> Screen:
    """First which, and then how many."""
    new = [
        Button(tr("Another kind or number…"), ask(f"tokens {word}".strip())),
        Button(tr("Back"), panel("more")),
    ]
    if word:
        numbers = [Button(str(n), play(str(MakeTokens(n, word)))) for n in range(1, 11)]
        return private(tr("How many does the Horde get?"), *rows_of(numbers), new)
    offered = [
        Choice(card.name, (ask if card.unanswered else panel)(f"tokens {card.word}"), card_text(card.key))
        for card in token_kinds(board)
    ]
    return private(tr("Which tokens does the Horde get?"), Menu(tr("Its own tokens"), offered), new)


def described_here(board: Board) -> list[Card]:
    return [card for card in board.every_card() if isinstance(card, CustomCard)]


def called(board: Board, word: str) -> CustomCard:
    if not isinstance(card := board.called(word), CustomCard):
        raise Stale
    return card


def _look_up(card: Card) -> str:
    name = re.sub(r" \(.*\)$", "", card.name).replace('"', "")
    search = (
        f't:token "{name}"'
        if card.kind is Kind.TOKEN and card.name.count(" ") < 2 and types_in(name)
        else f'!"{name}"'
    )
    return tr("-# [Look it up on Scryfall]({address})", address=SEARCH + quote(search, safe=""))


def _box(label: str, card: Card, kind: Kind) -> Button:
    verb = Identify.verb if card.unanswered else Correct.verb
    return Button(label, ask(f"{verb} {kind} {card.word}"), "primary" if card.kind is kind else "secondary")


def _kinds(card: Card) -> list[Row]:
    """What the list said of it comes first."""
    answer = Identify if card.unanswered else Correct

    def spell(label: str, *keywords: Keyword) -> Button:
        return Button(
            label, play(str(answer(card.word, str(Description(Kind.SORCERY, keywords=[*keywords])))))
        )

    living = [_box(tr("Creature…"), card, Kind.CREATURE), _box(tr("Token…"), card, Kind.TOKEN)]
    if card.kind is Kind.TOKEN:
        living.reverse()
    return [
        [*living, spell(tr("Spell"))],
        [_box(tr("Permanent…"), card, Kind.PERMANENT), spell(tr("Flashback spell"), Keyword.FLASHBACK)],
    ]
